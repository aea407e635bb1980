package org.lexitally.engine.ops.compare.separability;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Suggestion;

/** The test rows that have a true language and all probabilities, by their true language. */
final class Predictions {
    /** Odds that agree to ten decimals of their logarithm are tied, as 0.3 : 0.1 and 0.6 : 0.2 are. */
    private static final double RESOLUTION = 1e10;

    /** Probabilities this close to their median are all but constant. */
    private static final double FLAT = 0.02;

    /** One row in so many may stray from that, and the rest still decide the AUC. */
    private static final int STRAY = 10;

    /** One row's probabilities, and the language that the classifier chose. */
    @SuppressWarnings("ArrayRecordComponent") // Cases are never compared, and there is one for each row.
    record Case(double[] probabilities, int predicted) {}

    private final Classes classes;
    private final List<List<Case>> byLanguage;
    private final Map<Integer, Set<String>> otherSpellings = new HashMap<>();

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
        if (!languages().get(language.get()).equals(label)) {
            otherSpellings
                    .computeIfAbsent(language.get(), key -> new LinkedHashSet<>())
                    .add(label);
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
                .sorted()
                .toArray();
        double median = (all[all.length / 2] + all[(all.length - 1) / 2]) / 2;
        return IntStream.of(first, second).allMatch(language -> {
            long strays = shares(language, first, second)
                    .filter(share -> Math.abs(share - median) > FLAT)
                    .count();
            return strays * STRAY <= of(language).size();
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
