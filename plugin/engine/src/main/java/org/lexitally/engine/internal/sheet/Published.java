package org.lexitally.engine.internal.sheet;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.Header;
import org.lexitally.engine.dictionary.io.Reading;
import org.lexitally.engine.dictionary.io.SheetLayout;

/** The settings for the layouts of published lexicons, which are known by their first row. */
final class Published {
    private static final Reading WHOLE_CELLS = Reading.AUTO.with(Option.LISTS, Choice.NO);
    private static final Reading SCORES = WHOLE_CELLS
            .with(Option.WILDCARDS, Choice.NO)
            .with(Option.ENTRY_COLUMNS, "1")
            .with(Option.LAYOUT, SheetLayout.WIDE);

    /** By a pattern for the first rows, with tabs between their cells. */
    private static final Map<String, Reading> LAYOUTS = Map.of(
            // SentiStrength, which has remarks after the weights.
            "abandon\\*\t-2\t",
            SCORES.with(Option.WILDCARDS, Choice.YES).with(Option.WEIGHT_COLUMNS, "2"),
            // Empath.
            "help\tchore\t",
            Reading.AUTO.with(Option.LAYOUT, SheetLayout.LINES),
            // VADER: an entry, the mean and the deviation of its ratings, and the ratings.
            "[^\t]+\t-?[\\d.,]+\t[\\d.,]+\t\\[-?\\d",
            SCORES.with(Option.WEIGHT_COLUMNS, "2").with(Option.HEADER, Header.NO),
            // VADER's descriptions of emoji.
            "😀\tgrinning face\n",
            WHOLE_CELLS
                    .with(Option.WILDCARDS, Choice.NO)
                    .with(Option.CATEGORY_LISTS, Choice.NO)
                    .with(Option.ENTRY_COLUMNS, "1")
                    .with(Option.CATEGORY_COLUMNS, "2")
                    .with(Option.HEADER, Header.NO),
            // SCL-OPP: an entry, its score, its parts of speech and its frequency.
            "[^\t]+\t-?[01]\\.\\d+\t[A-Z&#^!](?:[+_ ][^\t]+)?\t\\d+\n",
            SCORES.with(Option.WEIGHT_COLUMNS, "2"),
            // NRC VAD with no header.
            "[^\t]+(?:\t[01]\\.\\d{3}){3}\n",
            SCORES.with(Option.WEIGHT_COLUMNS, "2-4"),
            // labMT in Portuguese, whose header lacks a name for the rank.
            "Word\tHavg\tStDev\t",
            SCORES.with(Option.WEIGHT_COLUMNS, "3").with(Option.CATEGORY_NAMES, "Havg"),
            // HurtLex.
            "id\tpos\tcategory\tstereotype\tlemma\tlevel\n",
            WHOLE_CELLS.with(Option.CATEGORY_COLUMNS, "category").with(Option.IGNORE_WEIGHTS, true),
            // The General Inquirer.
            "Entry\tSource\tPositiv\tNegativ\t",
            WHOLE_CELLS.with(Option.LAYOUT, SheetLayout.WIDE),
            // The Grievance Dictionary.
            "\tcategory\tword\t(?:mean|orig_eng)_rating\n1\tdeadline\t",
            WHOLE_CELLS.with(Option.STEMS, Choice.YES));

    private Published() {}

    /** Where the user has given columns their roles, only the settings for spelling. */
    static Reading settings(Sheet sheet, Reading given) {
        String start = sheet.lines.stream()
                .limit(2)
                .map(line -> String.join("\t", line.cells()) + "\n")
                .collect(Collectors.joining());
        Reading known = LAYOUTS.entrySet().stream()
                .filter(layout ->
                        Pattern.compile(layout.getKey()).matcher(start).lookingAt())
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(Reading.AUTO);
        Map<Argument, Proposal> settings = new HashMap<>(known.settings());
        if (given.has(Option.LAYOUT) || given.has(Option.CATEGORY_COLUMNS) || given.has(Option.WEIGHT_COLUMNS)) {
            settings.keySet().retainAll(Set.of(Option.LISTS, Option.CATEGORY_LISTS, Option.WILDCARDS, Option.STEMS));
        }
        return new Reading(settings);
    }
}
