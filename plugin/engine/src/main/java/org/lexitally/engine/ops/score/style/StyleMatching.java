package org.lexitally.engine.ops.score.style;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Selection;

/** Language style matching (LSM): how alike speakers are in their use of function words. One instance serves one run. */
public final class StyleMatching {
    /** One row for each group. Its LSM is the mean over its comparisons. */
    public static final Columns GROUP_COLUMNS =
            Columns.of(text("Group"), number("LSM"), integer("Speakers"), integer("WC"));

    private static final int MOST_SPELLING_WARNINGS = 3;

    /** Who is compared with whom, within a group. */
    public enum Comparison {
        PAIRS,
        /** Each speaker with the pooled words of the others. */
        REST
    }

    /**
     * What to compare.
     *
     * @param scoring in the unit count. Unless its selection picks categories, they are the function words.
     * @param group the column that names the conversation, or null where all rows are one
     */
    public record Options(
            Scorer.Options scoring,
            String speaker,
            @Nullable String group,
            Comparison comparison) {}

    /** Groups and speakers come in order of first appearance. The comparisons are worked out as they are read. */
    public record Result(Table comparisons, MemoryTable groups) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Turn(Row row, double words, double[] counts) {}

    private final Roles roles;
    private final Scorer scorer;
    private final List<Scorer.CategoryColumn> categories;
    private final Comparisons comparisons;
    private final Map<String, Map<String, Style>> groups = new LinkedHashMap<>();
    private long nameless;
    private long missing;

    /** The warnings here are about the choice of categories. */
    public StyleMatching(Columns table, Dictionary dictionary, Options options, Consumer<String> warnings) {
        roles = new Roles(table, options);
        Scorer.Options scoring = options.scoring();
        if (scoring.selection().kind() != Selection.Kind.PICKED) {
            Selection usual = Selection.of(FunctionWords.in(dictionary, warnings));
            scoring = new Scorer.Options(scoring.text(), scoring.profile(), scoring.unit(), usual, scoring.stopWords());
        }
        scorer = new Scorer(table, dictionary, scoring);
        categories = scorer.categoryColumns();
        comparisons = new Comparisons(
                options.comparison(),
                categories.stream().map(Scorer.CategoryColumn::name).toList(),
                groups);
    }

    /** Checks all that can be checked before the dictionary is read. */
    public static TextInput check(Columns table, Options options) {
        return new Roles(table, options).input;
    }

    /** Those of the comparisons. */
    public Columns columns() {
        return comparisons.columns();
    }

    /** Reads the table once, and holds each speaker's counts. */
    public Result run(Table table, Workers workers, Consumer<String> warnings) {
        scorer.score(table, workers, this::turn, this::add);
        uniteSpellings(warnings);
        if (nameless > 0) {
            warnings.accept(Counted.of(nameless, "row has", "rows have") + " no speaker"
                    + (roles.group < 0 ? "" : " or no group") + ", and " + (nameless == 1 ? "was" : "were")
                    + " left out.");
        }
        if (missing > 0) {
            warnings.accept(
                    Counted.of(missing, "row has no text, and adds", "rows have no text, and add") + " no words.");
        }
        MemoryTable summary = comparisons.summarize(warnings);
        scorer.reportDictionary(warnings);
        return new Result(comparisons, summary);
    }

    private void uniteSpellings(Consumer<String> warnings) {
        BinaryOperator<Style> pool = (style, more) -> style.plus(1, more);
        Map<String, Map<String, Style>> united = Labels.unite(
                groups,
                (speakers, more) -> {
                    more.forEach((speaker, style) -> speakers.merge(speaker, style, pool));
                    return speakers;
                },
                "group",
                warnings);
        List<String> ofSpeakers = new ArrayList<>();
        groups.clear();
        united.forEach(
                (group, speakers) -> groups.put(group, Labels.unite(speakers, pool, "speaker", ofSpeakers::add)));
        ofSpeakers.stream().distinct().limit(MOST_SPELLING_WARNINGS).forEach(warnings);
    }

    private Turn turn(Row row, double[] scores) {
        double[] counts = new double[categories.size()];
        for (int i = 0; i < counts.length; i++) {
            counts[i] = scores[categories.get(i).column()];
            if (counts[i] < 0) {
                throw new InputException(
                        row.place() + ": the category \"" + categories.get(i).name() + "\" has a negative score, and"
                                + " style matching compares shares of words. Pick categories with no negative weights.",
                        ScoringSettings.CATEGORIES);
            }
        }
        return new Turn(row, scores[0], counts);
    }

    private void add(Turn turn) {
        String speaker = Labels.read(turn.row, roles.speaker);
        String group = roles.group < 0 ? "" : Labels.read(turn.row, roles.group);
        if (speaker == null || group == null) {
            nameless++;
            return;
        }
        missing += roles.input.text(turn.row) == null ? 1 : 0;
        Style style = groups.computeIfAbsent(group, key -> new LinkedHashMap<>())
                .computeIfAbsent(speaker, key -> new Style(categories.size()));
        if (!Double.isNaN(turn.words)) {
            style.add(turn.words, turn.counts);
        }
        if (turn.words > 0) {
            style.languages.add(scorer.language(turn.row));
        }
    }

    /** The columns of the input. The group's is −1 where all rows are one. */
    private static final class Roles {
        private final TextInput input;
        private final int speaker;
        private final int group;

        Roles(Columns table, Options options) {
            input = Scorer.check(table, options.scoring());
            speaker = Labels.column(table, options.speaker(), Option.SPEAKER);
            String name = options.group();
            if (name != null && name.isBlank()) {
                throw new InputException(
                        "No group column is chosen. Choose the one that names each conversation, or say that all rows"
                                + " are one group.",
                        Option.GROUP);
            }
            group = name == null ? -1 : Labels.column(table, name, Option.GROUP);
            if (speaker == input.textColumn() || speaker == group) {
                throw twoRoles(options.speaker(), speaker == group ? "groups" : "texts", "speakers", Option.SPEAKER);
            }
            if (group == input.textColumn()) {
                throw twoRoles(table.get(group).name(), "texts", "groups", Option.GROUP);
            }
        }

        private static InputException twoRoles(String column, String one, String other, Argument option) {
            return new InputException(
                    "Column \"" + column + "\" cannot hold both the " + one + " and the " + other + ".", option);
        }
    }
}
