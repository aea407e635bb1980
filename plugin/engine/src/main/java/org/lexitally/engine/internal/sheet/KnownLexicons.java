package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.Header;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.SheetLayout;

/** The settings for the layouts of published lexicons, which are known by their first row. */
final class KnownLexicons {
    private static final Settings WHOLE_CELLS = Settings.DEFAULTS.with(ReadingSettings.LISTS, Choice.NO);
    private static final Settings SCORES = WHOLE_CELLS
            .with(ReadingSettings.WILDCARDS, Choice.NO)
            .with(ReadingSettings.ENTRY_COLUMNS, List.of("1"))
            .with(ReadingSettings.LAYOUT, SheetLayout.WIDE);

    /** By a pattern for the first rows, with tabs between their cells. */
    private static final Map<String, Settings> LAYOUTS = Map.of(
            // SentiStrength, which has remarks after the weights.
            "abandon\\*\t-2\t",
            SCORES.with(ReadingSettings.WILDCARDS, Choice.YES).with(ReadingSettings.WEIGHT_COLUMNS, List.of("2")),
            // Empath.
            "help\tchore\t",
            Settings.DEFAULTS.with(ReadingSettings.LAYOUT, SheetLayout.LINES),
            // VADER: an entry, the mean and the deviation of its ratings, and the ratings.
            "[^\t]+\t-?[\\d.,]+\t[\\d.,]+\t\\[-?\\d",
            SCORES.with(ReadingSettings.WEIGHT_COLUMNS, List.of("2")).with(ReadingSettings.HEADER, Header.NO),
            // VADER's descriptions of emoji.
            "😀\tgrinning face\n",
            WHOLE_CELLS
                    .with(ReadingSettings.WILDCARDS, Choice.NO)
                    .with(ReadingSettings.CATEGORY_LISTS, Choice.NO)
                    .with(ReadingSettings.ENTRY_COLUMNS, List.of("1"))
                    .with(ReadingSettings.CATEGORY_COLUMNS, List.of("2"))
                    .with(ReadingSettings.HEADER, Header.NO),
            // SCL-OPP: an entry, its score, its parts of speech and its frequency.
            "[^\t]+\t-?[01]\\.\\d+\t[A-Z&#^!](?:[+_ ][^\t]+)?\t\\d+\n",
            SCORES.with(ReadingSettings.WEIGHT_COLUMNS, List.of("2")),
            // NRC VAD with no header.
            "[^\t]+(?:\t[01]\\.\\d{3}){3}\n",
            SCORES.with(ReadingSettings.WEIGHT_COLUMNS, List.of("2-4")),
            // labMT in Portuguese, whose header lacks a name for the rank.
            "Word\tHavg\tStDev\t",
            SCORES.with(ReadingSettings.WEIGHT_COLUMNS, List.of("3"))
                    .with(ReadingSettings.CATEGORY_NAMES, List.of("Havg")),
            // HurtLex.
            "id\tpos\tcategory\tstereotype\tlemma\tlevel\n",
            WHOLE_CELLS
                    .with(ReadingSettings.CATEGORY_COLUMNS, List.of("category"))
                    .with(ReadingSettings.IGNORE_WEIGHTS, true),
            // The General Inquirer.
            "Entry\tSource\tPositiv\tNegativ\t",
            WHOLE_CELLS.with(ReadingSettings.LAYOUT, SheetLayout.WIDE),
            // The Grievance Dictionary.
            "\tcategory\tword\t(?:mean|orig_eng)_rating\n1\tdeadline\t",
            WHOLE_CELLS.with(ReadingSettings.STEMS, Choice.YES));

    private KnownLexicons() {}

    /** The settings for this sheet. Where the user has given its columns their roles, only those for the syntax of entries. */
    static Settings settings(Sheet sheet, Settings given) {
        String start = sheet.lines.stream()
                .limit(2)
                .map(line -> String.join("\t", line.cells()) + "\n")
                .collect(Collectors.joining());
        Settings known = LAYOUTS.entrySet().stream()
                .filter(layout ->
                        Pattern.compile(layout.getKey()).matcher(start).lookingAt())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Settings.DEFAULTS);
        if (Stream.of(ReadingSettings.LAYOUT, ReadingSettings.CATEGORY_COLUMNS, ReadingSettings.WEIGHT_COLUMNS)
                .noneMatch(given::has)) {
            return known;
        }
        return Stream.of(
                        ReadingSettings.LISTS,
                        ReadingSettings.CATEGORY_LISTS,
                        ReadingSettings.WILDCARDS,
                        ReadingSettings.STEMS)
                .filter(known::has)
                .map(setting -> Settings.DEFAULTS.with(setting, known.get(setting)))
                .reduce(Settings.DEFAULTS, Settings::or);
    }
}
