package org.lexitally.engine.ops.score.style;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.match.UsualCategory;

/** The nine categories of language style matching. */
final class FunctionWords {
    private static final List<UsualCategory> NINE = List.of(
            UsualCategory.PERSONAL,
            UsualCategory.IMPERSONAL,
            UsualCategory.ARTICLES,
            UsualCategory.PREPOSITIONS,
            UsualCategory.CONJUNCTIONS,
            UsualCategory.AUXILIARIES,
            UsualCategory.ADVERBS,
            UsualCategory.NEGATIONS,
            UsualCategory.QUANTIFIERS);

    private FunctionWords() {}

    /** The paths of those that the dictionary has. A warning names the others. */
    static List<String> in(Dictionary dictionary, Consumer<String> warnings) {
        Map<UsualCategory, List<String>> paths = UsualCategory.in(dictionary);
        List<String> found = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (UsualCategory kind : NINE) {
            if (!found.addAll(paths.getOrDefault(kind, List.of()))) {
                absent.add(kind.label());
            }
        }
        if (found.isEmpty()) {
            throw new InputException(
                    "The dictionary has no function-word category under a usual name, such as \"article\" or \"ppron\"."
                            + " Pick the categories to compare, or connect Built-in Dictionary.",
                    StyleMatching.CATEGORIES);
        }
        if (!absent.isEmpty()) {
            warnings.accept("Of the nine usual categories, the dictionary lacks " + Suggestion.list(absent)
                    + ". LSM is the mean of the others.");
        }
        return found;
    }
}
