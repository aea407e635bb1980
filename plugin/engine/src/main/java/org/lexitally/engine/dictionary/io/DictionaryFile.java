package org.lexitally.engine.dictionary.io;

import java.util.Collection;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.file.ZipArchive;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.sheet.DictionaryBuilder;
import org.lexitally.engine.internal.sheet.ReadAttempt;
import org.lexitally.engine.internal.sheet.SheetReader;
import org.lexitally.engine.text.Language;

/**
 * A dictionary file in any {@link Format}.
 *
 * @param language that of the entries which the file gives none
 * @param settings any of the {@link ReadingSettings}
 */
public record DictionaryFile(TextFile file, @Nullable Language language, Settings settings) {
    static final int MOST_CHARACTERS = 200_000_000;

    public DictionaryFile {
        SeparatedText.chosen(settings.get(ReadingSettings.SEPARATOR));
    }

    /** Reads it as one of these files, which each keep their own name in the Dictionary column. */
    public Dictionary readAmong(Collection<DictionaryFile> files, Consumer<String> warnings) {
        // Two files of one name would merge into one dictionary, and their entries would compete.
        return read(files.stream().anyMatch(this::sharesNameWith) ? file.name() : name(), warnings);
    }

    public static Dictionary read(TextFile file, Origin origin, Consumer<String> warnings) {
        return new DictionaryFile(file, origin.language(), Settings.DEFAULTS).read(origin.dictionary(), warnings);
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

    /** In lower case, without its dot, and without a .gz or .zst after it. */
    public static String extension(String path) {
        String name = unpacked(path);
        return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT) : "";
    }

    private static String unpacked(String path) {
        int folder = Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\'));
        return TextFile.unpacked(path.substring(folder + 1));
    }

    /** Reads it under this name for the Dictionary column. */
    public Dictionary read(String dictionary, Consumer<String> warnings) {
        var origin = new Origin(dictionary, language);
        Settings decided = ReadingSettings.decided(settings);
        if (ZipArchive.isZip(file)) {
            var workbook = new Workbook(file);
            return ReadAttempt.readOrAsk(file.name(), decided, attempt -> workbook.read(origin, attempt), warnings);
        }
        String text = text();
        return ReadAttempt.readOrAsk(
                file.name(),
                decided,
                attempt -> parse(text, new DictionaryBuilder(file.name(), origin, attempt)),
                warnings);
    }

    private String text() {
        String name = file.name();
        String text = file.start(MOST_CHARACTERS + 1);
        if (text.length() > MOST_CHARACTERS) {
            throw new InputException(name + " has more than " + Counted.of(MOST_CHARACTERS, "character")
                    + ", which is the limit for a dictionary.");
        }
        // Old Windows programs end a file with Ctrl-Z, and a file that was saved twice may have a second byte order
        // mark.
        return text.substring(text.startsWith("\ufeff") ? 1 : 0, text.length() - (text.endsWith("\u001a") ? 1 : 0));
    }

    private static Dictionary parse(String text, DictionaryBuilder builder) {
        String name = builder.name;
        return switch (builder.settings.has(ReadingSettings.FORMAT)
                ? builder.settings.get(ReadingSettings.FORMAT)
                : Format.of(name, text)) {
            case DIC -> DicParser.parse(text, builder);
            case CAT -> OutlineParser.parse(text, builder);
            case XML -> XmlParser.parse(text, builder);
            case LC3 -> Lc3Parser.parse(text, builder);
            case YAML -> TreeReader.read(YamlTrees.parse(name, text), builder);
            case JSON -> TreeReader.read(JsonTrees.parse(name, text), builder);
            case TABLE, AUTO ->
                SheetReader.read(
                        SeparatedText.sheet(name, text, builder.settings),
                        extension(name).equals("dicx") ? builder.asLiwc() : builder);
        };
    }
}
