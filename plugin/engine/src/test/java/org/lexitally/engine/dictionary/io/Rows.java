package org.lexitally.engine.dictionary.io;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.text.Language;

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

    public static Dictionary read(TextFile file, String language, Reading reading) {
        return new DictionaryFile(file, Language.parse(language).orElse(null), reading)
                .readAmong(List.of(), warning -> {});
    }

    /** A dictionary, and the advice that it took to read it, as in {@code LAYOUT=lines HEADER=yes}. */
    public record Answered(Dictionary dictionary, String advice) {}

    /** Follows the advice of one refusal, if there is one. */
    public static Answered followingAdvice(Function<Reading, Dictionary> reader) {
        try {
            return new Answered(reader.apply(Reading.AUTO), "");
        } catch (InputException refusal) {
            if (refusal.advice().isEmpty()) {
                throw refusal;
            }
            Reading advised = Reading.AUTO;
            for (Proposal setting : refusal.advice()) {
                advised = advised.with(setting.argument(), setting.value());
            }
            return new Answered(
                    reader.apply(advised),
                    refusal.advice().stream()
                            .map(setting -> setting.argument() + "=" + setting.value())
                            .collect(Collectors.joining(" ")));
        }
    }

    public static Answered followingAdvice(String name, String lines) {
        return followingAdvice(reading -> read(Typed.file(name, text(lines)), "", reading));
    }
}
