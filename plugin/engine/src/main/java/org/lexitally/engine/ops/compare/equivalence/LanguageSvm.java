package org.lexitally.engine.ops.compare.equivalence;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;
import org.lexitally.engine.api.Cancel;

/**
 * LIBSVM's classifier with the defaults of R's {@code e1071::svm}: one SVM for each pair of languages, a cost of 1, and
 * a gamma of 1 over the number of variables.
 *
 * <p>It gives decision values and no probabilities. LIBSVM would fit those by cross-validation on rows, which puts the
 * translations of a document on both sides, and draws from one random generator that all threads share.
 */
final class LanguageSvm {
    /** Decision values are rounded to eight decimals, so that rounding error decides no vote and no AUC. */
    private static final double RESOLUTION = 1e8;

    private static final int CACHE_MEGABYTES = 64;

    static {
        // LIBSVM reports to standard output every thousand steps. The reports are dropped, and serve to notice a
        // cancel.
        svm.svm_set_print_string_function(report -> Cancel.check());
    }

    private final int languages;

    /** A row's decision value for each pair, in the order (0, 1), (0, 2), …, (1, 2), …. */
    private final UnaryOperator<double[]> decisions;

    /** Row i is of language {@code i % languages}. */
    LanguageSvm(double[][] rows, int languages, boolean linear) {
        this.languages = languages;
        var problem = new svm_problem();
        problem.l = rows.length;
        problem.x = Stream.of(rows).map(LanguageSvm::nodes).toArray(svm_node[][]::new);
        problem.y = IntStream.range(0, rows.length)
                .mapToDouble(row -> row % languages)
                .toArray();
        var parameters = new svm_parameter();
        parameters.svm_type = svm_parameter.C_SVC;
        parameters.kernel_type = linear ? svm_parameter.LINEAR : svm_parameter.RBF;
        parameters.C = 1;
        parameters.gamma = 1.0 / rows[0].length;
        parameters.eps = 0.001;
        parameters.shrinking = 1;
        parameters.cache_size = CACHE_MEGABYTES;
        svm_model model = svm.svm_train(problem, parameters);
        UnaryOperator<double[]> ofModel = row -> {
            Cancel.check();
            double[] values = new double[languages * (languages - 1) / 2];
            svm.svm_predict_values(model, nodes(row), values);
            return values;
        };
        decisions = linear ? asPlane(ofModel) : ofModel;
    }

    private static svm_node[] nodes(double[] row) {
        var nodes = new svm_node[row.length];
        for (int i = 0; i < row.length; i++) {
            nodes[i] = new svm_node();
            nodes[i].index = i + 1;
            nodes[i].value = row[i];
        }
        return nodes;
    }

    /** LIBSVM sums over all support vectors for each row. Three points fix a linear function of two components. */
    private static UnaryOperator<double[]> asPlane(UnaryOperator<double[]> linear) {
        double[] origin = linear.apply(new double[] {0, 0});
        double[] right = linear.apply(new double[] {1, 0});
        double[] up = linear.apply(new double[] {0, 1});
        return row -> {
            double[] values = new double[origin.length];
            Arrays.setAll(values, i -> origin[i] + row[0] * (right[i] - origin[i]) + row[1] * (up[i] - origin[i]));
            return values;
        };
    }

    /** At {@code [a][b]}, how far the row lies on the side of language a in the SVM of a and b. */
    double[][] margins(double[] row) {
        double[] values = decisions.apply(row);
        double[][] margins = new double[languages][languages];
        int pair = 0;
        for (int a = 0; a < languages; a++) {
            for (int b = a + 1; b < languages; b++) {
                margins[a][b] = Math.rint(values[pair++] * RESOLUTION) / RESOLUTION;
                margins[b][a] = -margins[a][b];
            }
        }
        return margins;
    }

    /** The language that wins the most pairs, or the first of those that win as many. */
    static int winner(double[][] margins) {
        int winner = 0;
        int most = 0;
        for (int language = 0; language < margins.length; language++) {
            int wins = 0;
            for (double margin : margins[language]) {
                wins += margin > 0 ? 1 : 0;
            }
            if (wins > most) {
                winner = language;
                most = wins;
            }
        }
        return winner;
    }
}
