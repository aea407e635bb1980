package org.lexitally.engine.ops.dictionary.check;

import java.util.Arrays;
import java.util.List;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.text.EntryReader;
import org.lexitally.engine.internal.text.Tokenizer;

/**
 * An entry as the matcher reads it.
 *
 * @param key the same for all spellings that match alike
 * @param example a text that this entry matches, and that no narrower entry does
 */
record ParsedEntry(Entry row, String key, String example, int words, int wildcards) {
    /** A letter that no dictionary has. */
    private static final char ANY_LETTER = 'ʬ';

    static ParsedEntry of(Entry row, EntryReader reader) {
        String text = String.valueOf(row.text());
        var key = new StringBuilder();
        int words = 0;
        int wildcards = 0;
        for (EntryReader.Piece piece : reader.read(text)) {
            key.append(piece.attached() || key.isEmpty() ? "" : " ").append(piece.form());
            words += piece.word() ? 1 : 0;
            wildcards += piece.wildcards();
        }
        String folded = key.toString();
        String example = wildcards == 0
                ? text.replace("\\*", "*")
                : folded.replace(Tokenizer.WILDCARD, ANY_LETTER).replace(Tokenizer.ANY_ONE, ANY_LETTER);
        return new ParsedEntry(row, folded, example, words, wildcards);
    }

    String text() {
        return String.valueOf(row.text());
    }

    /** The same for the rows of one entry, in whichever category. */
    List<?> identity() {
        Cancel.check();
        return Arrays.asList(row.dictionary(), key, row.match(), row.condition());
    }
}
