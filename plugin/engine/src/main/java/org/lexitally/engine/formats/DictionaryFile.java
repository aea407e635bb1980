package org.lexitally.engine.formats;

import java.util.Locale;
import java.util.function.Consumer;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.file.CsvTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Suggestion;

/** Reads a dictionary file in whichever format it has: LIWC's .dic or .dicx, or the dictionary table as CSV. */
public final class DictionaryFile {
    private static final int MOST_CHARACTERS = 200_000_000;

    private DictionaryFile() {}

    /** The name that a file gives its dictionary: its own, without the extension. */
    public static String nameOf(String fileName) {
        int dot = fileName.lastIndexOf('.');
        return dot > 0 ? fileName.substring(0, dot) : fileName;
    }

    public static Dictionary read(TextFile file, Origin origin, Consumer<String> warnings) {
        String text = file.start(MOST_CHARACTERS + 1);
        if (text.length() > MOST_CHARACTERS) {
            throw new InputException(file.name() + " has more than " + MOST_CHARACTERS
                    + " characters, which is the limit for a dictionary.");
        }
        Dictionary dictionary = DicParser.recognizes(text)
                ? DicParser.parse(file.name(), text, origin, warnings)
                : readTable(file, text, origin, warnings);
        if (dictionary.entries().stream().allMatch(entry -> entry.text() == null)) {
            throw new InputException(file.name() + " has no entries.");
        }
        if (origin.language() != null
                && dictionary.entries().stream()
                        .anyMatch(entry -> !origin.language().equals(entry.language()))) {
            warnings.accept(file.name() + " has a Language column, so only its rows with no language become "
                    + origin.language() + ".");
        }
        return dictionary;
    }

    private static Dictionary readTable(TextFile file, String text, Origin origin, Consumer<String> warnings) {
        CsvTable table = CsvTable.open(
                file,
                columns -> DictionaryTable.recognizes(columns) || DicxParser.recognizes(columns),
                CsvTable.ShortRows.ARE_PADDED,
                warnings);
        String name = file.name().toLowerCase(Locale.ROOT);
        if (DicxParser.recognizes(table.columns())) {
            return DicxParser.parse(table, origin, warnings);
        }
        if (!DictionaryTable.recognizes(table.columns())) {
            if (name.endsWith(".dic")) {
                return DicParser.parse(file.name(), text, origin, warnings);
            }
            if (name.endsWith(".dicx")
                    && table.columns().find(DictionaryTable.ENTRY).orElse(-1) == 0) {
                return DicxParser.parse(table, origin, warnings);
            }
            throw new InputException(file.name() + " is not a LIWC .dic file, which opens with a % line, nor a .dicx"
                    + " file, which has a column DicTerm, nor a table with the columns Category and Entry. Its first"
                    + " row is " + Suggestion.list(table.columns().names()) + ".");
        }
        return DictionaryTable.read(table, origin, warnings);
    }
}
