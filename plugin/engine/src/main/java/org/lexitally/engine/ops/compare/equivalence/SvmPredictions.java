package org.lexitally.engine.ops.compare.equivalence;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.compare.separability.Separability;

/** What an SVM says of the test rows, in the form in which Language Separability judges a classifier. */
final class SvmPredictions {
    private final int languages;
    private final Settings settings;

    /** For each row, how far it lies on the side of its own language against each other one. */
    private final List<double[]> ownMargins = new ArrayList<>();

    private final List<Integer> winners = new ArrayList<>();

    /** Row i is of language {@code i % languages}. The settings give the threshold and the confidence level. */
    SvmPredictions(LanguageSvm svm, double[][] rows, int languages, Settings settings) {
        this.languages = languages;
        this.settings = settings;
        for (int row = 0; row < rows.length; row++) {
            double[][] margins = svm.margins(rows[row]);
            ownMargins.add(margins[row % languages]);
            winners.add(LanguageSvm.winner(margins));
        }
    }

    /** The table of one pair's AUC. The logistic function makes probabilities of the margins, and keeps their order. */
    MemoryTable pair(int a, int b) {
        var predictions = new MemoryTable(columns(IntStream.of(a, b)));
        for (int first = 0; first < ownMargins.size(); first += languages) {
            double ofA = ownMargins.get(first + a)[b];
            double ofB = ownMargins.get(first + b)[a];
            predictions.add(String.valueOf(a), logistic(ofA), logistic(-ofA));
            predictions.add(String.valueOf(b), logistic(-ofB), logistic(ofB));
        }
        return judge(predictions, Separability.PAIRS);
    }

    private static double logistic(double margin) {
        return 1 / (1 + StrictMath.exp(-margin));
    }

    /** The table of each language's sensitivity, specificity and F1, where a row counts for its winner. */
    MemoryTable classification() {
        var predictions = new MemoryTable(columns(IntStream.range(0, languages)));
        for (int row = 0; row < winners.size(); row++) {
            Object[] cells = new Object[1 + languages];
            Arrays.fill(cells, 0);
            cells[0] = String.valueOf(row % languages);
            cells[1 + winners.get(row)] = 1;
            predictions.add(cells);
        }
        return judge(predictions, Separability.LANGUAGES);
    }

    /** The languages go by their numbers, since a user's label may be anything. */
    private static Columns columns(IntStream languages) {
        return Columns.of(Column.text("language"))
                .plus(new Columns(languages
                        .mapToObj(language -> Column.number("P (language=" + language + ")"))
                        .toList()));
    }

    private MemoryTable judge(MemoryTable predictions, Output table) {
        return Run.of(Separability.OPERATION)
                .with(Separability.PREDICTIONS, predictions)
                .with(Separability.THRESHOLD, settings.get(Separability.THRESHOLD))
                .with(CONFIDENCE, settings.get(CONFIDENCE))
                .execute(table)
                .table(table);
    }
}
