package org.lexitally.engine.internal.match;

import java.util.Set;
import org.lexitally.engine.internal.text.Folding;

/** Tells the categories of grammar and informal language from those of content. */
public final class GrammarNames {
    /** Their names in the built-in dictionary and in LIWC 2007, 2015 and 22, beside those of a {@link UsualCategory}. */
    private static final Set<String> OTHERS = Set.of("""
            function personal impersonal i we you shehe they interrogative number linguistic funct det
            grammar othergram verb adj adjective compare comparison interrog quantity
            informal conversation swear netspeak assent nonfl nonflu nonfluency filler""".split("\\s+"));

    private GrammarNames() {}

    /** Whether this is the name of such a category, in any case. */
    public static boolean has(String name) {
        return OTHERS.contains(Folding.caseless(name)) || UsualCategory.namesFunctionWords(name);
    }
}
