package org.lexitally.engine.text;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;

/** The language that a new node takes for all rows, where it needs one and its table has no column of them. */
public final class LanguageGuess {
    private static final int ROWS = 1_000;

    /** Of the texts that show a language. The detector misjudges one or two posts in a hundred. */
    private static final double LEAST_SHARE = 0.98;

    private LanguageGuess() {}

    /**
     * The language of the first texts, if the mistake is that none is given and they are evidently in one: at least half
     * show a language, and nearly all of those the same.
     *
     * @param doubts is told unless all rows were read, and no text seems to be in another language
     */
    public static Optional<Language> answering(
            InputException mistake, Settings settings, Table texts, Consumer<String> doubts) {
        if (!mistake.argument().equals(Optional.of(TextSettings.LANGUAGE))
                || !settings.get(TextSettings.LANGUAGE).isBlank()
                || !settings.get(TextSettings.LANGUAGE_COLUMN).isEmpty()) {
            return Optional.empty();
        }
        int column = texts.columns().require(settings.get(TextSettings.TEXT_COLUMN), TextSettings.TEXT_COLUMN);
        List<Row> rows = texts.first(ROWS);
        var detector = new LanguageDetector(List.of(), TextSettings.LANGUAGE);
        Map<Language, Long> counts = rows.stream()
                .flatMap(row -> detector.detect(row.trimmed(column)).stream())
                .collect(Collectors.groupingBy(LanguageDetector.Detection::language, Collectors.counting()));
        long shown = counts.values().stream().mapToLong(Long::longValue).sum();
        long written =
                rows.stream().filter(row -> !row.trimmed(column).isEmpty()).count();
        Optional<Language> common = counts.keySet().stream()
                .filter(language -> 2 * shown >= written)
                .filter(language -> counts.getOrDefault(language, 0L) >= LEAST_SHARE * shown)
                .findFirst();
        if (common.isPresent() && (counts.size() > 1 || rows.size() == ROWS)) {
            long agreeing = counts.getOrDefault(common.get(), 0L);
            doubts.accept("The language of all rows was guessed to be \"" + common.get() + "\": " + agreeing
                    + " of the first " + Counted.of(rows.size(), "text") + " seem to be in it, and "
                    + (shown - agreeing)
                    + " in another.");
        }
        return common;
    }
}
