package org.lexitally.engine.ops.compare.equivalence;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.internal.ratings.Ratings;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;

/**
 * The scores that the classifiers get: those of the drawn documents, in the order of the draw. Each document has a row
 * for each language, so row i is of language {@code i % languages.size()}.
 */
final class SplitScores {
    /** In alphabetical order, since the solver's last digits depend on the order of its rows. */
    final List<String> languages;

    final DocumentSplit split;
    private final CategoryRoles roles;
    private final Map<Integer, double[]> byVariable = new HashMap<>();

    /**
     * Marks the categories that cannot be used, and leaves out the documents that lack a score in some language: the
     * languages would otherwise differ in their topics too.
     */
    SplitScores(Ratings ratings, List<String> documents, CategoryRoles roles, int seed, Consumer<String> warnings) {
        this.roles = roles;
        List<String> raters = ratings.pairing.raters.names();
        languages = raters.stream()
                .sorted(Comparator.comparing(Labels::looseForm).thenComparing(Comparator.naturalOrder()))
                .toList();
        split = new DocumentSplit(documents, new MissingScores(ratings, roles).complete(warnings), raters.size(), seed);
        for (int variable : roles.classified()) {
            List<RaterValues> byRater = ratings.byRater(ratings.byRow(variable));
            List<double[]> byLanguage = languages.stream()
                    .map(language -> byRater.get(raters.indexOf(language)).values())
                    .toList();
            double[] values = split.drawn.stream()
                    .flatMapToDouble(document -> byLanguage.stream().mapToDouble(own -> own[document]))
                    .toArray();
            if (Moments.of(Arrays.copyOf(values, trainingRows())).sd() == 0) {
                roles.markUnusable(variable);
            } else {
                byVariable.put(variable, values);
            }
        }
        if (byVariable.isEmpty()) {
            throw new InputException("No category varies among the training documents, so there is nothing to tell the"
                    + " languages by. Check that the dictionary matches the texts.");
        }
    }

    int trainingRows() {
        return split.training * languages.size();
    }

    /** The variables of a scenario. There may be none. */
    List<Integer> variables(Scenario scenario) {
        return scenario.contentOnly ? roles.with(CategoryRoles.Role.CONTENT) : roles.classified();
    }

    /** Each row's z-scores, by the means and SDs of the training side. */
    double[][] standardized(Scenario scenario) {
        List<Integer> variables = variables(scenario);
        List<String> names = variables.stream().map(variable -> "v" + variable).toList();
        Columns columns = Columns.of(Column.text("language"))
                .plus(new Columns(names.stream().map(Column::number).toList()));
        Run.Result fitted = Run.of(Standardizer.OPERATION)
                .with(Standardizer.SCORES, table(columns, variables, 0, trainingRows()))
                .with(Standardizer.SCOPE, scenario.scope)
                .with(StatisticsSettings.VARIABLES, names)
                .execute(Standardizer.STANDARDIZED, Standardizer.TABLE);
        Run.Result applied = Run.of(StandardizerApply.OPERATION)
                .with(
                        Standardizer.SCORES,
                        table(columns, variables, trainingRows(), split.drawn.size() * languages.size()))
                .with(StandardizerApply.TABLE, fitted.table(Standardizer.TABLE))
                .execute();
        return Stream.of(fitted, applied)
                .flatMap(result -> result.table(Standardizer.STANDARDIZED).rows().stream())
                .map(row -> IntStream.rangeClosed(1, names.size())
                        .mapToDouble(row::number)
                        .toArray())
                .toArray(double[][]::new);
    }

    private MemoryTable table(Columns columns, List<Integer> variables, int from, int to) {
        var table = new MemoryTable(columns);
        List<double[]> values = variables.stream().map(byVariable::get).toList();
        for (int row = from; row < to; row++) {
            Object[] cells = new Object[columns.size()];
            cells[0] = String.valueOf(row % languages.size());
            for (int variable = 0; variable < values.size(); variable++) {
                cells[variable + 1] = values.get(variable)[row];
            }
            table.add(cells);
        }
        return table;
    }
}
