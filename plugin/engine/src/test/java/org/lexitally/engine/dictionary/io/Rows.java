package org.lexitally.engine.dictionary.io;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.ops.dictionary.read.DictionaryReader;
import org.lexitally.engine.ops.dictionary.read.TableToDictionary;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter;

/** A dictionary's rows as a test writes them: {@code en joy: glad 2.0}. */
public final class Rows {
    private Rows() {}

    public static List<String> of(Dictionary dictionary) {
        return dictionary.entries().stream()
                .map(e -> (e.language() == null ? "" : e.language() + " ") + e.category() + ": " + e.text()
                        + (e.weight() == 1 ? "" : " " + e.weight())
                        + (e.condition() == null ? "" : " [" + e.condition() + "]"))
                .toList();
    }

    /** Of a file in which / ends a line and → is a tab. */
    public static List<String> of(String name, String lines) {
        return of(Typed.read(name, text(lines)));
    }

    public static String text(String lines) {
        return lines.replace(" / ", "\n").replace('→', '\t');
    }

    public static Dictionary read(TextFile file, String language, Settings settings) {
        Run.Result result = Run.of(DictionaryReader.OPERATION)
                .with(
                        DictionaryReader.FILES,
                        List.of(new DictionaryReader.Source(file.name(), file.opener(), settings)))
                .with(DictionaryReader.LANGUAGE, language)
                .with(TextFile.ENCODING, file.encoding().name())
                .execute();
        return DictionaryTable.read(result.table(DictionaryTable.OUTPUT), warning -> {});
    }

    public static Dictionary read(Table table, Settings settings) {
        Run.Result result = Run.of(TableToDictionary.OPERATION)
                .with(TableToDictionary.TABLE, table)
                .with(settings)
                .execute();
        return DictionaryTable.read(result.table(DictionaryTable.OUTPUT), warning -> {});
    }

    /** The text of the dictionary in a format. */
    public static String written(
            Dictionary dictionary, DictionaryWriter.Target target, boolean acceptChanges, Consumer<String> warnings) {
        Run.Result result = Run.of(DictionaryWriter.OPERATION)
                .with(DictionaryTable.INPUT, DictionaryTable.of(dictionary))
                .with(DictionaryWriter.FORMAT, target)
                .with(DictionaryWriter.ACCEPT_CHANGES, acceptChanges)
                .execute();
        result.warnings().forEach(warnings);
        return result.text(DictionaryWriter.TEXT);
    }

    /** A dictionary, and the advice that it took to read it, as in {@code LAYOUT=lines HEADER=yes}. */
    public record Answered(Dictionary dictionary, String advice) {}

    /** Follows the advice of one refusal, if there is one. */
    public static Answered followingAdvice(Function<Settings, Dictionary> reader) {
        try {
            return new Answered(reader.apply(Settings.DEFAULTS), "");
        } catch (InputException refusal) {
            if (refusal.advice().isEmpty()) {
                throw refusal;
            }
            // As a user types them, with commas between several.
            Settings advised = ReadingSettings.advised(refusal.advice().stream()
                    .map(setting -> new Proposal(
                            setting.argument(), List.of(setting.value().split(",", -1))))
                    .toList());
            return new Answered(
                    reader.apply(advised),
                    refusal.advice().stream()
                            .map(setting -> setting.argument()
                                            .key()
                                            .replace("dictionary-", "")
                                            .replace('-', '_')
                                            .toUpperCase(Locale.ROOT)
                                    + "=" + setting.value())
                            .collect(Collectors.joining(" ")));
        }
    }

    public static Answered followingAdvice(String name, String lines) {
        return followingAdvice(settings -> read(Typed.file(name, text(lines)), "", settings));
    }
}
