package org.lexitally.engine.ops.dictionary.explain;

import static org.lexitally.engine.ops.StatisticsSettings.TARGET;

import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.parallel.ParallelCorpus;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/**
 * Finds the entries that make a category disagree across languages, and the words that it lacks. Agreement is ICC(3,1) of
 * the percentages. The texts are read once, and held in memory.
 */
public final class Explainer implements Operation.Job {
    public static final Input TEXTS = Input.of(
            "texts", "Texts", "A parallel corpus, with one row for each target and language.", Input.Trait.ONE_PASS);

    public static final Setting<Integer> SUGGESTIONS = Setting.of(
            "suggestions", "Suggestions", 5, "The most removals, and the most additions, for a category and language.");
    public static final Setting<Double> SMALLEST_GAIN =
            Setting.of("smallest-gain", "Smallest gain", 0.015, "How much an edit must raise the ICC to be listed.");

    /** Each row has the id of the dictionary's row that it names. */
    public static final Output REMOVALS =
            Output.table("removals", "the dictionary's rows that lower a category's ICC.");

    public static final Output ADDITIONS = Output.table("additions", "new rows for the dictionary, which raise it.");
    public static final Output CATEGORIES =
            Output.table("categories", "each category's ICC before and after the edits.");

    public static final Operation OPERATION = Operation.of(Explainer::new)
            .reads(TEXTS, DictionaryTable.INPUT, StopWords.INPUT)
            .takes(TextSettings.ALL)
            .takes(ScoringSettings.CATEGORIES, ScoringSettings.LEAVES, StopWords.DROP_BUILT_IN)
            .takes(TARGET, SUGGESTIONS, SMALLEST_GAIN)
            .writes(REMOVALS, ADDITIONS, CATEGORIES);

    private static final int MOST_SUGGESTIONS = 100;

    private final Scorer.Options options;
    private final TextInput input;
    private final int target;

    private Explainer(Context context) {
        Columns texts = context.columns(TEXTS);
        options = Scorer.Options.of(context, Unit.COUNT);
        input = Scorer.check(texts, options);
        target = ParallelCorpus.targetColumn(texts, input, context.settings());
        Refusals.within(context.settings(), SUGGESTIONS, 1, MOST_SUGGESTIONS);
        Refusals.share(context.settings(), SMALLEST_GAIN);
        context.plan(REMOVALS, EditTables.EDIT_COLUMNS);
        context.plan(ADDITIONS, EditTables.EDIT_COLUMNS);
        context.plan(CATEGORIES, EditTables.CATEGORY_COLUMNS);
    }

    @Override
    public void run(Context context) {
        var dictionary = new IndexedDictionary(DictionaryTable.read(context), options);
        var corpus = new ParallelCorpus(context.table(TEXTS, 0.1), input, target, context::warn);
        var search = new EditSearch(
                dictionary, corpus, context.settings(), context.workers(), context.progress(0.75), context::warn);
        var tables = new EditTables(search, new EditSelection(search));
        tables.writeEdits(context);
        context.write(CATEGORIES, tables::categories);
        tables.warn(context::warn);
    }
}
