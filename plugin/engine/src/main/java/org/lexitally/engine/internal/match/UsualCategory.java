package org.lexitally.engine.internal.match;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.text.Folding;

/** The categories that published measures are made of, by the names that LIWC's and the built-in dictionary give them. */
public enum UsualCategory {
    PRONOUNS("pronouns", "(total )?pronouns?"),
    PERSONAL("personal pronouns", "ppron|personal pronouns?|pronouns? > personal"),
    IMPERSONAL("impersonal pronouns", "ipron|impersonal pronouns?|pronouns? > impersonal"),
    ARTICLES("articles", "articles?"),
    PREPOSITIONS("prepositions", "preps?|prepositions?"),
    CONJUNCTIONS("conjunctions", "conj|conjunctions?"),
    AUXILIARIES("auxiliary verbs", "auxverbs?|auxiliary|auxiliaries|auxiliary verbs?"),
    ADVERBS("adverbs", "(common )?adverbs?"),
    NEGATIONS("negations", "negate|negations?"),
    QUANTIFIERS("quantifiers", "quant|quantifiers?"),
    COGNITIVE_PROCESSES("cognitive processes", "cogproc|cogmech|cognitive (process|processes|mechanisms)"),
    COGNITION("cognition", "cognition");

    private final String label;
    private final Pattern path;

    UsualCategory(String label, String endings) {
        this.label = label;
        path = Pattern.compile("(.* > )?(" + endings + ")");
    }

    /** The paths of each one that the dictionary has. */
    public static Map<UsualCategory, List<String>> in(Dictionary dictionary) {
        List<String> paths = Category.allOf(dictionary.outline()).stream()
                .map(Category::toString)
                .toList();
        Map<UsualCategory, List<String>> found = new EnumMap<>(UsualCategory.class);
        for (UsualCategory kind : values()) {
            List<String> own = paths.stream().filter(kind::names).toList();
            if (!own.isEmpty()) {
                found.put(kind, own);
            }
        }
        return found;
    }

    static boolean namesFunctionWords(String category) {
        return EnumSet.complementOf(EnumSet.of(COGNITIVE_PROCESSES, COGNITION)).stream()
                .anyMatch(kind -> kind.names(category));
    }

    /** What a message calls it. */
    public String label() {
        return label;
    }

    private boolean names(String category) {
        return path.matcher(Folding.caseless(category)).matches();
    }
}
