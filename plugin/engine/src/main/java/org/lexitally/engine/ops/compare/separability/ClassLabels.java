package org.lexitally.engine.ops.compare.separability;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.text.Language;

/** The languages that the classifier knows, and which of them a label means. */
final class ClassLabels {
    /** Ways to compare a label with a name, from strict to loose. The first that finds any name decides. */
    private static final List<BiPredicate<String, String>> COMPARISONS = List.of(
            String::equals,
            (label, name) -> Folding.caseless(label).equals(Folding.caseless(name)),
            asLanguages(Language::equals),
            asLanguages((label, name) -> label.isWiderThan(name) || name.isWiderThan(label)));

    final List<String> names;
    private final Map<String, List<Integer>> candidates = new HashMap<>();

    ClassLabels(List<String> names) {
        this.names = List.copyOf(names);
    }

    private static BiPredicate<String, String> asLanguages(BiPredicate<Language, Language> comparison) {
        return (label, name) -> Language.parse(label)
                .flatMap(first -> Language.parse(name).filter(second -> comparison.test(first, second)))
                .isPresent();
    }

    /** The places in {@link #names} that the label may mean. Several make it ambiguous. */
    List<Integer> candidates(String label) {
        return candidates.computeIfAbsent(
                label,
                key -> COMPARISONS.stream()
                        .map(comparison -> IntStream.range(0, names.size())
                                .filter(i -> comparison.test(label, names.get(i)))
                                .boxed()
                                .toList())
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElse(List.of()));
    }

    /** The one class that the label means, if there is just one. */
    Optional<Integer> find(String label) {
        List<Integer> found = candidates(label);
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
