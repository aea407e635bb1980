package org.lexitally.engine.separability;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Suggestion;

/** The test rows that have a true language and all probabilities, by their true language. */
final class Predictions {
    /** Odds that agree to ten decimals of their logarithm are tied, as 0.3 : 0.1 and 0.6 : 0.2 are. */
    private static final double RESOLUTION = 1e10;

    /** A range of the odds of about 2%, which is half a percentage point of probability. */
    private static final double FLAT = 0.02;

    /** One row's probabilities, and the language that the classifier chose. */
    @SuppressWarnings("ArrayRecordComponent") // Cases are never compared, and there is one for each row.
    record Case(double[] probabilities, int predicted) {}

    private final Classes classes;
    private final List<List<Case>> byLanguage;
    private final Set<String> respelt = new LinkedHashSet<>();

    Predictions(Classes classes) {
        this.classes = classes;
        byLanguage = Stream.<List<Case>>generate(ArrayList::new)
                .limit(classes.names().size())
                .toList();
    }

    List<String> languages() {
        return classes.names();
    }

    List<Case> of(int language) {
        return byLanguage.get(language);
    }

    /** Returns the index of the row's true language. */
    int add(Row row, String label, Case prediction) {
        Optional<Integer> language = classes.find(label);
        if (language.isEmpty()) {
            throw unknown(row, label);
        }
        String name = languages().get(language.get());
        if (!name.equals(label)) {
            respelt.add(label + " as " + name);
        }
        of(language.get()).add(prediction);
        return language.get();
    }

    private InputException unknown(Row row, String label) {
        List<String> meanings =
                classes.meanings(label).stream().map(languages()::get).toList();
        return new InputException(
                row.place() + ": the language \"" + label + "\" "
                        + (meanings.isEmpty()
                                ? "has no probability column. There are columns for " + Suggestion.list(languages())
                                        + ". Spell it as one of those, train the learner on it too, or remove its rows."
                                : "could be any of " + Suggestion.list(meanings) + ". Spell it as one of those."),
                Option.CLASS_COLUMN);
    }

    void report(Consumer<String> warnings) {
        if (!respelt.isEmpty()) {
            warnings.accept("To fit the probability columns, " + Counted.of(respelt.size(), "label was", "labels were")
                    + " read in another spelling: " + Suggestion.list(respelt) + ".");
        }
    }

    /** How well the odds of one language against the other separate the rows of those two. */
    Auc auc(int first, int second) {
        return Auc.of(logOdds(of(first), first, second), logOdds(of(second), first, second));
    }

    /** Whether the rows of two languages all get nearly the same odds, so that rounding decides their order. */
    boolean isFlat(int first, int second) {
        DoubleSummaryStatistics odds = Stream.of(first, second)
                .flatMapToDouble(language -> DoubleStream.of(logOdds(of(language), first, second)))
                .summaryStatistics();
        return !of(first).isEmpty() && !of(second).isEmpty() && odds.getMax() - odds.getMin() < FLAT * RESOLUTION;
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
