package org.lexitally.engine.ops.compare.separability;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Median;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.chart.RegionPlot.Point;
import org.lexitally.engine.internal.ratings.Labels;

/** The test rows that have a true language and all probabilities, by their true language. */
final class Predictions {
    /** Odds that agree to ten decimals of their logarithm are tied, as 0.3 : 0.1 and 0.6 : 0.2 are. */
    private static final double RESOLUTION = 1e10;

    /** Probabilities this close to their median are all but constant. */
    private static final double FLAT = 0.02;

    /** One row in this many may lie further off, since the others still decide the AUC. */
    private static final int ROWS_PER_OUTLIER = 10;

    /** One row's probabilities, and the language that the classifier chose. */
    @SuppressWarnings("ArrayRecordComponent") // Cases are never compared, and there is one for each row.
    record Case(double[] probabilities, int predicted) {}

    private final int languageColumn;
    private final Probabilities probabilities;
    private final PredictedClass predicted;
    private final ClassLabels classes;
    private final List<List<Case>> byLanguage;
    private final Map<Integer, Set<String>> otherSpellings = new HashMap<>();
    private long unlabelled;
    private long unpredicted;
    private long unplaced;

    Predictions(Columns input, String trueLanguage, Probabilities probabilities) {
        this.probabilities = probabilities;
        languageColumn = Labels.column(input, trueLanguage, Separability.LANGUAGE);
        if (PredictedClass.isPrediction(input.get(languageColumn).name())) {
            throw new InputException(
                    "The column \"" + trueLanguage + "\" holds the classifier's own choice, so every row would"
                            + " count as right. Choose the column that the learner was trained on.",
                    Separability.LANGUAGE);
        }
        classes = new ClassLabels(probabilities.labels());
        predicted = new PredictedClass(input, classes);
        byLanguage = Stream.<List<Case>>generate(ArrayList::new)
                .limit(classes.names.size())
                .toList();
    }

    List<String> languages() {
        return classes.names;
    }

    List<Case> of(int language) {
        return byLanguage.get(language);
    }

    /** Returns the rows as points on these axes, or none where there are no axes. */
    List<Point> read(Table table, @Nullable Components axes, Consumer<String> warnings) {
        List<Point> documents = new ArrayList<>();
        table.read(row -> {
            String label = Labels.read(row, languageColumn);
            Optional<double[]> values = probabilities.read(row);
            if (label == null) {
                unlabelled++;
            } else if (values.isEmpty()) {
                unpredicted++;
            } else {
                int language = add(row, label, values.get());
                if (axes != null && axes.areGiven(row)) {
                    documents.add(axes.point(row, language));
                } else if (axes != null) {
                    unplaced++;
                }
            }
        });
        if (unlabelled > 0) {
            warnings.accept("The results leave out " + Counted.of(unlabelled, "row") + " with no true language.");
        }
        if (unpredicted > 0) {
            warnings.accept("The results leave out " + Counted.of(unpredicted, "row")
                    + " with a missing probability. A predictor gives none where one of its inputs is missing.");
        }
        if (unplaced > 0) {
            warnings.accept("The plot leaves out " + Counted.of(unplaced, "row")
                    + " without both components. The tables count them.");
        }
        return documents;
    }

    /** Returns the index of the row's true language. */
    private int add(Row row, String label, double[] values) {
        int language = classes.find(label).orElseThrow(() -> unknown(row, label));
        if (!languages().get(language).equals(label)) {
            otherSpellings
                    .computeIfAbsent(language, key -> new LinkedHashSet<>())
                    .add(label);
        }
        of(language).add(new Case(values, predicted.of(row, values)));
        return language;
    }

    private InputException unknown(Row row, String label) {
        List<String> candidates =
                classes.candidates(label).stream().map(languages()::get).toList();
        return new InputException(
                row.place() + ": the language \"" + label + "\" "
                        + (candidates.isEmpty()
                                ? "has no probability column. There are columns for " + Suggestion.list(languages())
                                        + ". Spell it as one of those, train the learner on it too, or remove its rows."
                                : "could be any of " + Suggestion.list(candidates) + ". Spell it as one of those."),
                Separability.LANGUAGE);
    }

    /** The labels that count as this language, but differ from its probability column's. */
    Set<String> otherSpellings(int language) {
        return otherSpellings.getOrDefault(language, Set.of());
    }

    /** How well the odds of one language against the other separate the rows of those two. */
    Auc auc(int first, int second) {
        return Auc.of(logOdds(of(first), first, second), logOdds(of(second), first, second));
    }

    /** Whether nearly all rows of both languages get nearly the same probabilities. Each must have a row. */
    boolean isFlat(int first, int second) {
        double[] all = DoubleStream.concat(shares(first, first, second), shares(second, first, second))
                .toArray();
        double median = Median.withDefaults().evaluate(all);
        return IntStream.of(first, second).allMatch(language -> {
            long outliers = shares(language, first, second)
                    .filter(share -> Math.abs(share - median) > FLAT)
                    .count();
            return outliers * ROWS_PER_OUTLIER <= of(language).size();
        });
    }

    /** P(first) / (P(first) + P(second)) for the rows of a language. */
    private DoubleStream shares(int language, int first, int second) {
        return of(language).stream()
                .map(Case::probabilities)
                .mapToDouble(p -> p[first] == p[second] ? 0.5 : p[first] / (p[first] + p[second]));
    }

    /** These order the rows as P(first) / (P(first) + P(second)) does, which rounds to 1 much sooner. */
    private static double[] logOdds(List<Case> cases, int first, int second) {
        return cases.stream()
                .map(Case::probabilities)
                .mapToDouble(p -> p[first] == p[second] ? 0 : StrictMath.log(p[first]) - StrictMath.log(p[second]))
                .map(logOdds -> Math.rint(logOdds * RESOLUTION))
                .toArray();
    }
}
