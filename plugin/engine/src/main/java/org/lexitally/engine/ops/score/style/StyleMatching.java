package org.lexitally.engine.ops.score.style;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.TextSettings;

/**
 * Language style matching (LSM): how alike speakers are in their use of function words. Groups and speakers come in
 * order of first appearance.
 */
public final class StyleMatching implements Operation.Job {
    /** Who is compared with whom, within a group. */
    public enum Comparison {
        PAIRS,
        /** Each speaker with the pooled words of the others. */
        REST
    }

    public static final Setting<String> SPEAKER = Setting.column(
                    "speaker", "Speaker column", "Names who wrote or said each text.")
            .guessedBy(Guess::speaker);
    public static final Setting<Boolean> ONE_GROUP =
            Setting.of("one-group", "Groups from", false, "All rows are one group, so there is no group column.");
    public static final Setting<String> GROUP = Setting.column(
                    "group",
                    "Group column",
                    "Names the conversation. Speakers are compared only within it. With none, give --one-group.")
            .guessedAmong((columns, settings) -> settings.get(ONE_GROUP)
                    ? List.of()
                    : Guess.conversation(columns).stream().toList());
    public static final Setting<Comparison> COMPARISON = Setting.of(
            "compare", "Compare", Comparison.PAIRS, "Each two speakers, or each speaker with the rest of the group.");
    public static final Setting<List<String>> CATEGORIES =
            ScoringSettings.CATEGORIES.withHelp("Compare in these categories, in place of the usual function words.");

    public static final Output COMPARISONS =
            Output.table("comparisons", "LSM of each pair or speaker, and the matching in each category.");
    public static final Output GROUPS = Output.table("groups", "the mean LSM of each group's comparisons.");

    public static final Operation OPERATION = Operation.of(StyleMatching::plan)
            .reads(TextSettings.TEXTS, DictionaryTable.INPUT)
            .takes(TextSettings.ALL)
            .takes(SPEAKER, ONE_GROUP, GROUP, COMPARISON, CATEGORIES)
            .writes(COMPARISONS, GROUPS);

    private static final int MOST_SPELLING_WARNINGS = 3;

    @SuppressWarnings("ArrayRecordComponent")
    private record Turn(Row row, double words, double[] counts) {}

    private final InputColumns columns;
    private final Scorer scorer;
    private final List<Scorer.CategoryColumn> categories;
    private final Map<String, Map<String, SpeakerCounts>> groups = new LinkedHashMap<>();
    private long nameless;
    private long missing;

    /** The comparisons have a column for each category, so they can be planned only with the dictionary's rows. */
    private static Operation.Job plan(Context context) {
        var columns = new InputColumns(context);
        context.plan(GROUPS, withLabels(ComparisonWriter.GROUP_COLUMNS, context));
        return DictionaryTable.preview(context)
                .<Operation.Job>map(dictionary -> new StyleMatching(context, columns, dictionary))
                .orElse(neverRun -> {});
    }

    private StyleMatching(Context context, InputColumns columns, Dictionary dictionary) {
        this.columns = columns;
        Scorer.Options options = Scorer.Options.of(context, Unit.COUNT);
        if (context.get(CATEGORIES).isEmpty()) {
            Selection usual = Selection.of(FunctionWords.in(dictionary, context::warn));
            options = new Scorer.Options(options.text(), options.profile(), Unit.COUNT, usual);
        }
        scorer = new Scorer(context.columns(TextSettings.TEXTS), dictionary, options);
        categories = scorer.categoryColumns();
        List<String> names =
                categories.stream().map(Scorer.CategoryColumn::name).toList();
        context.plan(COMPARISONS, withLabels(ComparisonWriter.columns(context.get(COMPARISON), names), context));
    }

    private static Schema withLabels(Columns output, Context context) {
        Columns texts = context.columns(TextSettings.TEXTS);
        return Schema.of(output)
                .labels(texts, context.get(GROUP), "Group")
                .labels(texts, context.get(SPEAKER), "Speaker", "Speaker A", "Speaker B");
    }

    /** Reads the texts once, and holds each speaker's counts. */
    @Override
    public void run(Context context) {
        scorer.score(context.table(TextSettings.TEXTS, 0.9), context.workers(), this::turn, this::add);
        uniteSpellings(context::warn);
        if (nameless > 0) {
            context.warn(Counted.of(nameless, "row has", "rows have") + " no speaker"
                    + (columns.group < 0 ? "" : " or no group") + ", and " + (nameless == 1 ? "was" : "were")
                    + " left out.");
        }
        if (missing > 0) {
            context.warn(Counted.of(missing, "row has no text, and adds", "rows have no text, and add") + " no words.");
        }
        new ComparisonWriter(context.get(COMPARISON), categories.size()).write(groups, context);
        scorer.reportDictionary(context::warn);
    }

    private void uniteSpellings(Consumer<String> warnings) {
        BinaryOperator<SpeakerCounts> pool = (style, more) -> style.plus(1, more);
        Map<String, Map<String, SpeakerCounts>> united = Labels.unite(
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
                        CATEGORIES);
            }
        }
        return new Turn(row, scores[0], counts);
    }

    private void add(Turn turn) {
        String speaker = Labels.read(turn.row, columns.speaker);
        String group = columns.group < 0 ? "" : Labels.read(turn.row, columns.group);
        if (speaker == null || group == null) {
            nameless++;
            return;
        }
        missing += columns.input.text(turn.row) == null ? 1 : 0;
        SpeakerCounts style = groups.computeIfAbsent(group, key -> new LinkedHashMap<>())
                .computeIfAbsent(speaker, key -> new SpeakerCounts(categories.size()));
        if (!Double.isNaN(turn.words)) {
            style.add(turn.words, turn.counts);
        }
        if (turn.words > 0) {
            style.languages.add(scorer.language(turn.row));
        }
    }

    /** The columns of the input. The group's is −1 where all rows are one. */
    private static final class InputColumns {
        private final TextInput input;
        private final int speaker;
        private final int group;

        InputColumns(Context context) {
            Columns table = context.columns(TextSettings.TEXTS);
            input = new TextInput(table, context.settings());
            speaker = Labels.column(table, context.settings().require(SPEAKER), SPEAKER);
            String name = context.get(GROUP);
            if (name.isBlank() && !context.get(ONE_GROUP)) {
                throw new InputException(
                        "No group column is chosen. Choose the one that names each conversation, or say that all rows"
                                + " are one group.",
                        GROUP);
            }
            if (!name.isBlank() && context.get(ONE_GROUP)) {
                throw new InputException(
                        "Name a group column or say that all rows are one group, and not both.", GROUP);
            }
            group = name.isBlank() ? -1 : Labels.column(table, name, GROUP);
            if (speaker == input.textColumn() || speaker == group) {
                throw twoRoles(context.get(SPEAKER), speaker == group ? "groups" : "texts", "speakers", SPEAKER);
            }
            if (group == input.textColumn()) {
                throw twoRoles(table.get(group).name(), "texts", "groups", GROUP);
            }
        }

        private static InputException twoRoles(String column, String one, String other, Argument option) {
            return new InputException(
                    "Column \"" + column + "\" cannot hold both the " + one + " and the " + other + ".", option);
        }
    }
}
