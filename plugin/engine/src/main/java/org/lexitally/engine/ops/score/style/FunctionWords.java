package org.lexitally.engine.ops.score.style;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.Folding;

/** The nine categories of language style matching, by the names that LIWC's and the built-in dictionary give them. */
enum FunctionWords {
    PERSONAL("personal pronouns", "ppron|personal pronouns?|pronouns? > personal"),
    IMPERSONAL("impersonal pronouns", "ipron|impersonal pronouns?|pronouns? > impersonal"),
    ARTICLES("articles", "articles?"),
    PREPOSITIONS("prepositions", "preps?|prepositions?"),
    CONJUNCTIONS("conjunctions", "conj|conjunctions?"),
    AUXILIARIES("auxiliary verbs", "auxverbs?|auxiliary|auxiliaries|auxiliary verbs?"),
    ADVERBS("adverbs", "(common )?adverbs?"),
    NEGATIONS("negations", "negate|negations?"),
    QUANTIFIERS("quantifiers", "quant|quantifiers?");

    private final String label;
    private final Pattern path;

    FunctionWords(String label, String endings) {
        this.label = label;
        path = Pattern.compile("(.* > )?(" + endings + ")");
    }

    /** The paths of those that the dictionary has. A warning names the others. */
    static List<String> in(Dictionary dictionary, Consumer<String> warnings) {
        List<String> paths = dictionary.outline().stream()
                .map(Entry::category)
                .distinct()
                .flatMap(category -> category.lineage().stream())
                .distinct()
                .map(Category::toString)
                .toList();
        List<String> found = new ArrayList<>();
        List<String> absent = new ArrayList<>();
        for (FunctionWords kind : values()) {
            if (!found.addAll(paths.stream().filter(kind::names).toList())) {
                absent.add(kind.label);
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

    private boolean names(String category) {
        return path.matcher(Folding.caseless(category)).matches();
    }
}
