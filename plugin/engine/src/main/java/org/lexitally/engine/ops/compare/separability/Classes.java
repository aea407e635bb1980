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
final class Classes {
    /** Ever looser ways for a label to be a name. The first that fits any name decides. */
    private static final List<BiPredicate<String, String>> LIKENESSES = List.of(
            String::equals,
            (label, name) -> Folding.caseless(label).equals(Folding.caseless(name)),
            asLanguages(Language::equals),
            asLanguages((label, name) -> label.isWiderThan(name) || name.isWiderThan(label)));

    private final List<String> names;
    private final Map<String, List<Integer>> meanings = new HashMap<>();

    Classes(List<String> names) {
        this.names = List.copyOf(names);
    }

    private static BiPredicate<String, String> asLanguages(BiPredicate<Language, Language> likeness) {
        return (label, name) -> Language.parse(label)
                .flatMap(first -> Language.parse(name).filter(second -> likeness.test(first, second)))
                .isPresent();
    }

    List<String> names() {
        return names;
    }

    /** The places in {@link #names} that the label may mean. Several make it ambiguous. */
    List<Integer> meanings(String label) {
        return meanings.computeIfAbsent(
                label,
                key -> LIKENESSES.stream()
                        .map(likeness -> IntStream.range(0, names.size())
                                .filter(i -> likeness.test(label, names.get(i)))
                                .boxed()
                                .toList())
                        .filter(found -> !found.isEmpty())
                        .findFirst()
                        .orElse(List.of()));
    }

    /** The one class that the label means, if there is just one. */
    Optional<Integer> find(String label) {
        List<Integer> found = meanings(label);
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
