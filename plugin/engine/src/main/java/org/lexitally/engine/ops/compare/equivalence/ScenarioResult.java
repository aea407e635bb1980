package org.lexitally.engine.ops.compare.equivalence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.internal.chart.RegionPlot;
import org.lexitally.engine.internal.chart.RegionPlot.Point;

/**
 * One scenario's classifier, trained and judged.
 *
 * @param panel the test documents over the classifier's regions, where it works on two components
 */
record ScenarioResult(
        Scenario scenario,
        List<PairRow> pairs,
        List<LanguageRow> languages,
        @Nullable RegionPlot panel) {

    static final TableLayout<PairRow> AUC_TABLE = new TableLayout<PairRow>()
            .text("Scenario", row -> row.scenario.label)
            .text("Language A", PairRow::a)
            .text("Language B", PairRow::b)
            .number("AUC", row -> row.judged.number("AUC"))
            .number("Lower", row -> row.judged.number("Lower"))
            .number("Upper", row -> row.judged.number("Upper"))
            .text("Verdict", PairRow::verdict)
            .integer("Documents", row -> row.judged.number("n A"))
            .text("Note", row -> row.judged.noteWith(row.note));

    static final TableLayout<LanguageRow> CLASSIFICATION_TABLE = new TableLayout<LanguageRow>()
            .text("Scenario", row -> row.scenario.label)
            .text("Language", LanguageRow::language)
            .integer("n", row -> row.judged.number("n"))
            .integer("Predicted", row -> row.judged.number("Predicted"))
            .number("Sensitivity", row -> row.judged.number("Sensitivity"))
            .number("Specificity", row -> row.judged.number("Specificity"))
            .number("F1", row -> row.judged.number("F1"))
            .text("Note", row -> row.judged.noteWith(row.note));

    private static final String NO_CONTENT = "No category is a content category.";
    private static final String NO_GRAMMAR =
            "No category is known to be grammar, so this repeats the scenario with all categories.";
    private static final String NOTHING_LEARNT = "The classifier learnt nothing, so its choices are arbitrary.";

    /** The steps of the panel's background on each component. */
    private static final int GRID_STEPS = 120;

    /** Language Separability's row for two languages. */
    record PairRow(Scenario scenario, String a, String b, ResultRow judged, String note) {
        @Nullable
        String verdict() {
            return judged.text("Verdict");
        }

        boolean isToldApart() {
            return "separable".equals(verdict()) || "reversed".equals(verdict());
        }

        boolean isUnlearnt() {
            return "learnt nothing".equals(verdict());
        }

        String name() {
            return a + " / " + b;
        }
    }

    /** Language Separability's row for one language. */
    record LanguageRow(Scenario scenario, String language, ResultRow judged, String note) {}

    static ScenarioResult of(Scenario scenario, SplitScores scores, Settings settings) {
        List<String> names = scores.languages;
        List<Integer> variables = scores.variables(scenario);
        if (variables.isEmpty()) {
            List<ResultRow> none = Collections.nCopies(names.size(), ResultRow.ABSENT);
            return new ScenarioResult(
                    scenario,
                    pairs(scenario, names, (a, b) -> ResultRow.ABSENT, NO_CONTENT),
                    languages(scenario, names, none, NO_CONTENT),
                    null);
        }
        double[][] rows = scores.standardized(scenario);
        int training = scores.trainingRows();
        PrincipalComponents components = null;
        if (scenario.linear) {
            components = new PrincipalComponents(Arrays.copyOf(rows, training));
            rows = components.project(rows);
        }
        var svm = new LanguageSvm(Arrays.copyOf(rows, training), names.size(), scenario.linear);
        double[][] test = Arrays.copyOfRange(rows, training, rows.length);
        var predictions = new SvmPredictions(svm, test, names.size(), settings);
        boolean repeats = scenario.contentOnly && variables.equals(scores.variables(Scenario.GRAND_MEAN_ALL));
        String note = repeats ? NO_GRAMMAR : "";
        List<PairRow> pairs = pairs(
                scenario, names, (a, b) -> ResultRow.of(predictions.pair(a, b)).get(0), note);
        boolean unlearnt = pairs.stream().allMatch(PairRow::isUnlearnt);
        return new ScenarioResult(
                scenario,
                pairs,
                languages(
                        scenario, names, ResultRow.of(predictions.classification()), unlearnt ? NOTHING_LEARNT : note),
                components == null || repeats ? null : panel(components, names, test, unlearnt ? null : svm));
    }

    private static List<PairRow> pairs(
            Scenario scenario, List<String> names, BiFunction<Integer, Integer, ResultRow> judge, String note) {
        List<PairRow> pairs = new ArrayList<>();
        for (int a = 0; a < names.size(); a++) {
            for (int b = a + 1; b < names.size(); b++) {
                Cancel.check();
                pairs.add(new PairRow(scenario, names.get(a), names.get(b), judge.apply(a, b), note));
            }
        }
        return pairs;
    }

    private static List<LanguageRow> languages(
            Scenario scenario, List<String> names, List<ResultRow> judged, String note) {
        return IntStream.range(0, names.size())
                .mapToObj(language -> new LanguageRow(scenario, names.get(language), judged.get(language), note))
                .toList();
    }

    /** Without an SVM the panel has no regions. */
    private static RegionPlot panel(
            PrincipalComponents components, List<String> names, double[][] test, @Nullable LanguageSvm svm) {
        List<Point> documents = IntStream.range(0, test.length)
                .mapToObj(row -> new Point(test[row][0], test[row][1], row % names.size()))
                .toList();
        List<Point> grid = new ArrayList<>();
        if (svm != null) {
            double[] ys = steps(documents, Point::y);
            for (double x : steps(documents, Point::x)) {
                Cancel.check();
                for (double y : ys) {
                    grid.add(new Point(x, y, LanguageSvm.winner(svm.margins(new double[] {x, y}))));
                }
            }
        }
        return new RegionPlot(components.title(0), components.title(1), names, documents, grid);
    }

    /** Evenly spaced values over the documents' range and a little beyond. */
    private static double[] steps(List<Point> documents, ToDoubleFunction<Point> axis) {
        DoubleSummaryStatistics values = documents.stream().mapToDouble(axis).summaryStatistics();
        double span = values.getMax() - values.getMin();
        double margin = span > 0 ? span * 0.05 : 1;
        return IntStream.rangeClosed(0, GRID_STEPS)
                .mapToDouble(step -> values.getMin() - margin + (span + 2 * margin) * step / GRID_STEPS)
                .toArray();
    }
}
