package org.lexitally.engine.ops.score.style;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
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
    public static final Setting<Integer> PARTNERS = Setting.of(
            "shuffled-partners",
            "Shuffled partners",
            100,
            "The baseline compares each speaker with up to so many speakers of other groups. Give 0 for none.");
    public static final Setting<Integer> SEED = Setting.of("seed", "Seed", 1, "Of the draw of shuffled partners.");
    public static final Setting<Boolean> TURNS = Setting.of(
            "turns",
            "Match from turn to turn",
            false,
            "Add reciprocal LSM (rLSM) of adjacent turns. A group's rows must be in the order in which they were said.");

    public static final Output COMPARISONS = Output.table(
            "comparisons", "LSM of each pair or speaker, the matching in each category, and the baseline.");
    public static final Output GROUPS =
            Output.table("groups", "the mean LSM and baseline of each group's comparisons.");

    public static final Operation OPERATION = Operation.of(StyleMatching::plan)
            .reads(TextSettings.TEXTS, DictionaryTable.INPUT)
            .takes(TextSettings.ALL)
            .takes(SPEAKER, ONE_GROUP, GROUP, COMPARISON, CATEGORIES, PARTNERS, SEED, TURNS)
            .writes(COMPARISONS, GROUPS)
            .givesMethods();

    private static final int MOST_SPELLING_WARNINGS = 3;
    private static final int MOST_PARTNERS = 10_000;

    @SuppressWarnings("ArrayRecordComponent")
    private record Turn(Row row, double words, double[] counts) {}

    private final InputColumns columns;
    private final Scorer scorer;
    private final List<Scorer.CategoryColumn> categories;
    private final Map<String, Map<String, Speaker>> groups = new LinkedHashMap<>();
    private final boolean keepsTurns;
    private long rows;
    private long nameless;
    private long missing;

    /** The comparisons have a column for each category, so they can be planned only with the dictionary's rows. */
    private static Operation.Job plan(Context context) {
        var columns = new InputColumns(context);
        Refusals.within(context.settings(), PARTNERS, 0, MOST_PARTNERS);
        context.publish(Methods.PARAGRAPH, () -> "");
        context.plan(GROUPS, withLabels(ComparisonWriter.groupColumns(context.settings()), context));
        return DictionaryTable.preview(context)
                .<Operation.Job>map(dictionary -> new StyleMatching(context, columns, dictionary))
                .orElse(neverRun -> {});
    }

    private StyleMatching(Context context, InputColumns columns, Dictionary dictionary) {
        this.columns = columns;
        keepsTurns = context.get(TURNS);
        Scorer.Options options = Scorer.Options.of(context, Unit.COUNT);
        if (context.get(CATEGORIES).isEmpty()) {
            Selection usual = Selection.of(FunctionWords.in(dictionary, context::warn));
            options = new Scorer.Options(options.text(), options.profile(), Unit.COUNT, usual);
        }
        scorer = new Scorer(context.columns(TextSettings.TEXTS), dictionary, options);
        categories = scorer.categoryColumns();
        context.plan(COMPARISONS, withLabels(ComparisonWriter.columns(context.settings(), categoryNames()), context));
    }

    private static Schema withLabels(Columns output, Context context) {
        Columns texts = context.columns(TextSettings.TEXTS);
        return Schema.of(output)
                .labels(texts, context.get(GROUP), "Group")
                .labels(texts, context.get(SPEAKER), "Speaker", "Speaker A", "Speaker B");
    }

    /** Reads the texts once, and holds each speaker's counts. Matching from turn to turn holds each row's too. */
    @Override
    public void run(Context context) {
        scorer.score(context.table(TextSettings.TEXTS, 0.7), context.workers(), this::turn, this::add);
        List<Conversation> conversations = uniteSpellings(context::warn);
        if (nameless > 0) {
            context.warn(Counted.of(nameless, "row has", "rows have") + " no speaker"
                    + (columns.group < 0 ? "" : " or no group") + ", and " + (nameless == 1 ? "was" : "were")
                    + " left out.");
        }
        if (missing > 0) {
            context.warn(Counted.of(missing, "row has no text, and adds", "rows have no text, and add") + " no words.");
        }
        var writer = new ComparisonWriter(conversations, categories.size(), context.settings());
        writer.write(context, context.progress(0.3), scorer.lacksCategories());
        scorer.reportDictionary(context::warn);
        Set<String> roles = writer.roles();
        context.publish(
                Methods.PARAGRAPH,
                () -> StyleMethods.of(scorer.methods(Map.of()), context.settings(), categoryNames(), roles)
                        .text());
    }

    private List<String> categoryNames() {
        return categories.stream().map(Scorer.CategoryColumn::name).toList();
    }

    private List<Conversation> uniteSpellings(Consumer<String> warnings) {
        Map<String, Map<String, Speaker>> united = Labels.unite(
                groups,
                (speakers, more) -> {
                    more.forEach((name, speaker) -> speakers.merge(name, speaker, Speaker::unite));
                    return speakers;
                },
                "group",
                warnings);
        groups.clear();
        List<String> ofSpeakers = new ArrayList<>();
        List<Conversation> conversations = new ArrayList<>();
        united.forEach((group, spellings) -> {
            Cancel.check();
            Map<String, Speaker> speakers = Labels.unite(spellings, Speaker::unite, "speaker", ofSpeakers::add);
            conversations.add(new Conversation(group, speakers.values(), categories.size()));
        });
        ofSpeakers.stream().distinct().limit(MOST_SPELLING_WARNINGS).forEach(warnings);
        return conversations;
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
        String name = Labels.read(turn.row, columns.speaker);
        String group = columns.group < 0 ? "" : Labels.read(turn.row, columns.group);
        if (name == null || group == null) {
            nameless++;
            return;
        }
        missing += columns.input.text(turn.row) == null ? 1 : 0;
        Speaker speaker = groups.computeIfAbsent(group, key -> new LinkedHashMap<>())
                .computeIfAbsent(name, key -> new Speaker(name, categories.size()));
        if (!Double.isNaN(turn.words)) {
            speaker.counts.add(turn.words, turn.counts);
        }
        if (turn.words > 0) {
            speaker.counts.addLanguage(scorer.language(turn.row), turn.words);
            if (keepsTurns) {
                speaker.utterances.add(new Speaker.Utterance(rows++, turn.words, turn.counts));
            }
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
                throw Refusals.twoRoles(
                        context.get(SPEAKER), speaker == group ? "groups" : "texts", "speakers", SPEAKER);
            }
            if (group == input.textColumn()) {
                throw Refusals.twoRoles(table.get(group).name(), "texts", "groups", GROUP);
            }
        }
    }
}
