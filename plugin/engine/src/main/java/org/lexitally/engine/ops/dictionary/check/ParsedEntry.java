package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.text.EntryReader;
import org.lexitally.engine.internal.text.Tokenizer;

/** An entry as the matcher reads it. */
final class ParsedEntry {
    /** A letter that no dictionary has. */
    private static final char ANY_LETTER = 'ʬ';

    private final Entry row;
    private final String text;
    private final String key;
    private int words;
    private int wildcards;
    private boolean alone = true;

    private ParsedEntry(Entry row, EntryReader reader) {
        this.row = row;
        String written = String.valueOf(row.text());
        var folded = new StringBuilder();
        for (EntryReader.Piece piece : reader.read(written)) {
            folded.append(piece.attached() || folded.isEmpty() ? "" : " ").append(piece.form());
            words += piece.word() ? 1 : 0;
            wildcards += piece.wildcards();
        }
        key = folded.toString();
        // The keys lie in memory in the order in which they are checked, and the rows' own strings do not.
        text = key.equals(written) ? key : written;
    }

    /** The rows of one language that have an entry. */
    static List<ParsedEntry> of(List<Entry> rows, EntryReader reader) {
        List<ParsedEntry> parsed = new ArrayList<>(rows.size());
        Map<String, ParsedEntry> byKey = new HashMap<>(2 * rows.size());
        for (Entry row : rows) {
            Cancel.check();
            if (row.text() != null) {
                var entry = new ParsedEntry(row, reader);
                ParsedEntry earlier = byKey.putIfAbsent(entry.key, entry);
                if (earlier != null) {
                    earlier.alone = false;
                    entry.alone = false;
                }
                parsed.add(entry);
            }
        }
        return parsed;
    }

    Entry row() {
        return row;
    }

    String text() {
        return text;
    }

    /** The same for all spellings that match alike. */
    String key() {
        return key;
    }

    int words() {
        return words;
    }

    int wildcards() {
        return wildcards;
    }

    /** Whether no other row of its language has its key. Most rows are so, and need not be grouped with others. */
    boolean isAlone() {
        return alone;
    }

    /** A text that this entry matches, and that no narrower entry does. */
    String example() {
        return wildcards == 0
                ? text.replace("\\*", "*")
                : key.replace(Tokenizer.WILDCARD, ANY_LETTER).replace(Tokenizer.ANY_ONE, ANY_LETTER);
    }

    /** The same for the rows of one entry, in whichever category. */
    List<?> identity() {
        Cancel.check();
        return Arrays.asList(row.dictionary(), key, row.match(), row.condition());
    }
}
