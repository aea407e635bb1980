package org.lexitally.engine.formats;

import java.util.Collection;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.sheet.Draft;
import org.lexitally.engine.sheet.Reading;
import org.lexitally.engine.sheet.SheetReader;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.text.Language;

/**
 * A dictionary file in any {@link Format}.
 *
 * @param language that of the entries which the file gives none
 */
public record DictionaryFile(TextFile file, @Nullable Language language, Options options) {
    static final int MOST_CHARACTERS = 200_000_000;

    /**
     * The settings that overrule what would be worked out from a file.
     *
     * @param separator of a table's cells, or empty
     * @param keepUndeclared whether a .dic file's undeclared id is a category, and not an error
     */
    public record Options(Format format, String separator, boolean keepUndeclared, Reading reading) {
        public static final Options AUTO = new Options(Format.AUTO, "", false, Reading.AUTO);

        public Options {
            SeparatedText.chosen(separator);
        }
    }

    /** Reads it as one of these files, which each keep their own name in the Dictionary column. */
    public Dictionary readAmong(Collection<DictionaryFile> files, Consumer<String> warnings) {
        // Two files of one name would merge into one dictionary, and their entries would compete.
        return read(files.stream().anyMatch(this::sharesNameWith) ? file.name() : name(), warnings);
    }

    public static Dictionary read(TextFile file, Origin origin, Consumer<String> warnings) {
        return new DictionaryFile(file, origin.language(), Options.AUTO).read(origin.dictionary(), warnings);
    }

    private boolean sharesNameWith(DictionaryFile other) {
        return other.name().equals(name())
                && !other.file.name().equals(file.name())
                && (other.language == null || language == null || other.language.equals(language));
    }

    /** The name that a file gives its dictionary: its own, without the folder and the extension. */
    private String name() {
        String name = unpacked(file.name());
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    static String extension(String path) {
        String name = unpacked(path);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    private static String unpacked(String path) {
        int folder = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
        return path.substring(folder + 1, path.length() - (TextFile.isGzip(path) ? ".gz".length() : 0));
    }

    private Dictionary read(String dictionary, Consumer<String> warnings) {
        String name = file.name();
        String text = file.start(MOST_CHARACTERS + 1);
        if (text.length() > MOST_CHARACTERS) {
            throw new InputException(name + " has more than " + Counted.of(MOST_CHARACTERS, "character")
                    + ", which is the limit for a dictionary.");
        }
        // Old Windows programs end a file with Ctrl-Z, and a file that was saved twice may have a second byte order
        // mark.
        text = text.substring(text.startsWith("\ufeff") ? 1 : 0, text.length() - (text.endsWith("\u001a") ? 1 : 0));
        var origin = new Origin(dictionary, language);
        var draft = new Draft(name, origin, options.reading(), warnings);
        return switch (options.format() == Format.AUTO ? Format.of(name, text) : options.format()) {
            case DIC -> DicParser.parse(text, draft, options.keepUndeclared());
            case CAT -> OutlineParser.parse(text, draft);
            case XML -> TreeReader.categories(XmlTrees.parse(name, text), draft);
            case LC3 -> Lc3Parser.parse(text, draft);
            case YAML -> TreeReader.read(YamlTrees.parse(name, text), draft);
            case JSON -> TreeReader.read(JsonTrees.parse(name, text), draft);
            case TABLE, AUTO ->
                SheetReader.read(
                        SeparatedText.sheet(name, text, options.separator()),
                        extension(name).equals("dicx") ? draft.asLiwc() : draft);
        };
    }
}
