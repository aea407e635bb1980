package org.lexitally.benchmarks.validation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** The scorer's columns for some texts, and the statistics that compare such columns. */
public record Measures(Map<String, double[]> columns) {

    static Measures score(Evidence.Texts texts, Dictionary dictionary, Unit unit) {
        var table = new MemoryTable(Columns.of(Column.text("text"), Column.text("language")));
        texts.texts().forEach(text -> table.add(text, texts.language()));
        var input = new TextInput.Options("text", "language", "", false);
        var scorer = new Scorer(
                table.columns(), dictionary, new Scorer.Options(input, Profile.STANDARD, unit, Selection.ALL));
        List<double[]> rows = new ArrayList<>();
        scorer.score(table, Workers.CALLER_ONLY, (row, scores) -> scores.clone(), rows::add);
        scorer.report(System.err::println);
        Map<String, double[]> columns = new LinkedHashMap<>();
        for (String name : scorer.columns().names()) {
            int column = columns.size();
            columns.put(name, rows.stream().mapToDouble(row -> row[column]).toArray());
        }
        return new Measures(columns);
    }

    double[] get(String column) {
        return Objects.requireNonNull(columns.get(column), column);
    }

    /** ICC(3,1), with one array of scores for each rater. */
    static double icc(List<double[]> raters) {
        return first(agreement(raters).table(Agreement.COEFFICIENTS), "ICC");
    }

    public static double pearson(double[] first, double[] second) {
        return first(agreement(List.of(first, second)).table(Agreement.PAIRS), "r");
    }

    private static Run.Result agreement(List<double[]> raters) {
        var table = new MemoryTable(Columns.of(Column.text("target"), Column.text("rater"), Column.number("score")));
        for (int rater = 0; rater < raters.size(); rater++) {
            for (int target = 0; target < raters.get(rater).length; target++) {
                table.add("text " + target, "rater " + rater, raters.get(rater)[target]);
            }
        }
        Run.Result result = Run.of(Agreement.OPERATION)
                .with(Agreement.SCORES, table)
                .with(StatisticsSettings.VARIABLES, List.of("score"))
                .execute(Agreement.COEFFICIENTS, Agreement.PAIRS);
        result.warnings().forEach(System.err::println);
        return result;
    }

    private static double first(MemoryTable table, String column) {
        return table.rows().get(0).number(table.columns().find(column).orElseThrow());
    }
}
