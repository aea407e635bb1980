package org.lexitally.engine.ops.compare.equivalence;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;
import static org.lexitally.engine.ops.StatisticsSettings.RATER;
import static org.lexitally.engine.ops.StatisticsSettings.TARGET;
import static org.lexitally.engine.ops.StatisticsSettings.VARIABLES;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Pipeline;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.internal.ratings.Hierarchy;
import org.lexitally.engine.internal.ratings.LongForm;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.ops.compare.separability.Separability;

/**
 * Whether the scores of several languages can be pooled, from translations of the same documents. The ICCs answer that
 * for each category, and classifiers try to tell the languages apart by all categories together.
 */
public final class Equivalence implements Operation.Job {
    /** The tables beside the AUCs. */
    public enum Detail {
        CLASSIFICATION,
        CATEGORIES,
        SPLIT
    }

    public static final Input SCORES =
            Input.of("scores", "Scores", "One row for each document and language.", Input.Trait.NUMBERS);

    /** Tells parent categories from their subcategories, where the columns do not. */
    public static final Input DICTIONARY = DictionaryTable.INPUT.as(Input.Trait.OPTIONAL);

    public static final Setting<List<String>> GRAMMAR = Setting.columns(
            "grammar",
            "Grammar categories",
            "What the content scenarios leave out. Default: grammar and informal language, by their names in the"
                    + " built-in dictionary and in LIWC.");

    /** The default is the paper's: below it, a category is not reliable enough for a study in several languages. */
    public static final Setting<Double> LOWEST_ICC =
            Setting.of("lowest-icc", "Lowest ICC", 0.5, "A category with a lower ICC cannot be pooled.");

    public static final Setting<Integer> SEED =
            Setting.of("seed", "Seed", 1, "The same seed splits the same documents in the same way.");
    public static final Setting<Detail> DETAIL =
            Setting.of("detail", "Second table", Detail.CLASSIFICATION, "What the table of details holds.");

    public static final Output AUCS =
            Output.table("auc", "each scenario's AUC and verdict for each pair of languages.");
    public static final Output CLASSIFICATION =
            Output.table("classification", "each scenario's sensitivity, specificity and F1 for each language.");
    public static final Output CATEGORIES =
            Output.table("categories", "whether each category can be pooled, with its ICCs.");
    public static final Output SPLIT =
            Output.table("split", "which documents trained and which tested the classifiers.");
    public static final Output DETAILS = Output.table("details", "one of the tables beside the AUCs.");
    public static final Output PLOT =
            Output.of("plot", Output.Kind.PLOT, "Also draw the test documents on two components here, as PNG or SVG.");
    public static final Output PAGE =
            Output.page("Also write the answer in words, with tables and figure, here as HTML.");

    public static final Operation OPERATION = Operation.of(Equivalence::new)
            .reads(SCORES, DICTIONARY)
            .takes(TARGET, RATER.withHelp("The column that names the language."))
            .takes(VARIABLES.withHelp("The categories. Default: the scores but descriptors such as WC."))
            .takes(GRAMMAR, LOWEST_ICC, Separability.THRESHOLD, SEED, CONFIDENCE)
            .givesMethods()
            .writes(AUCS, CLASSIFICATION, CATEGORIES, SPLIT, PLOT, PAGE);

    public static final Operation WITH_ONE_DETAIL = OPERATION.withOneOf(
            Map.of(Detail.CLASSIFICATION, CLASSIFICATION, Detail.CATEGORIES, CATEGORIES, Detail.SPLIT, SPLIT),
            DETAIL,
            DETAILS);

    private final LongForm form;
    private final CategoryRoles roles;

    private Equivalence(Context context) {
        Settings settings = context.settings();
        Columns input = Content.of(context.table(SCORES));
        String target = settings.require(TARGET);
        String rater = settings.require(RATER);
        form = LongForm.of(input, target, rater);
        roles = new CategoryRoles(input, form, settings, context::warn);
        check(settings);
        context.plan(
                AUCS, Schema.of(ScenarioResult.AUC_TABLE.columns()).labels(input, rater, "Language A", "Language B"));
        context.plan(
                CLASSIFICATION,
                Schema.of(ScenarioResult.CLASSIFICATION_TABLE.columns()).labels(input, rater, "Language"));
        context.plan(CATEGORIES, PoolingAdvice.TABLE.columns());
        context.plan(SPLIT, Schema.of(DocumentSplit.COLUMNS).labels(input, target, "Document"));
    }

    /** The operations that use these settings run late, so a mistake in them is refused here. */
    private static void check(Settings settings) {
        Separability.threshold(settings);
        Confidence.check(settings.get(CONFIDENCE));
        Refusals.share(settings, LOWEST_ICC);
    }

    @Override
    public void run(Context context) {
        Variables variables = roles.variables;
        variables.note().ifPresent(context::note);
        variables.report(context::warn);
        variables.reportStandardized(context::warn);
        Dictionary dictionary = Hierarchy.dictionary(context, DICTIONARY);
        SplitScores scores;
        List<PoolingAdvice> advice;
        var reader = new Pairing.Reader(form.target, form.rater, Ratings.MOST_RATERS);
        try (Ratings ratings =
                Ratings.read(context.table(SCORES, 0.1), reader, variables.size(), variables::read, context::warn)) {
            ratings.reportCrowd(true, context::warn);
            roles.assign(variables.rated(ratings, context::warn), dictionary);
            scores = new SplitScores(
                    ratings, reader.targetNames(ratings.pairing), roles, context.get(SEED), context::warn);
            advice = PoolingAdvice.of(context.table(SCORES, 0.1), ratings, roles, context);
        }
        context.note(roles.summary());
        context.note(scores.split.summary());
        MethodsParagraph methods = EquivalenceMethods.of(scores, roles, context.settings());
        methods.publish(context);
        context.write(CATEGORIES, () -> PoolingAdvice.TABLE.table(advice));
        context.write(SPLIT, scores.split::table);
        if (Stream.of(AUCS, CLASSIFICATION, DETAILS, PLOT, PAGE).anyMatch(context::wants)) {
            List<ScenarioResult> results = classify(scores, context);
            context.write(AUCS, () -> ScenarioResult.AUC_TABLE.table(rows(results, ScenarioResult::pairs)));
            context.write(
                    CLASSIFICATION,
                    () -> ScenarioResult.CLASSIFICATION_TABLE.table(rows(results, ScenarioResult::languages)));
            context.drawAndShow(
                    PLOT,
                    () -> ScenarioFigure.draw(results),
                    PAGE,
                    figure -> new EquivalencePage(advice, results, scores, roles)
                            .html(figure, methods, context.settings()));
        }
    }

    private static List<ScenarioResult> classify(SplitScores scores, Context context) {
        Progress progress = context.progress(0.75);
        var finished = new AtomicInteger();
        return Pipeline.map(context.workers(), List.of(Scenario.values()), scenario -> {
            ScenarioResult result = ScenarioResult.of(scenario, scores, context.settings());
            progress.reached((double) finished.incrementAndGet() / Scenario.values().length);
            return result;
        });
    }

    private static <T> List<T> rows(List<ScenarioResult> results, Function<ScenarioResult, List<T>> ofOne) {
        return results.stream().map(ofOne).flatMap(List::stream).toList();
    }
}
