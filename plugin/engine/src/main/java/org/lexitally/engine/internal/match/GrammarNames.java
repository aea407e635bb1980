package org.lexitally.engine.internal.match;

import java.util.Set;

/** Tells the categories of grammar and informal language from those of content. */
public final class GrammarNames {
    /** Their names in the built-in dictionary and in LIWC 2007, 2015 and 22, in lower case. */
    public static final Set<String> ALL = Set.of("""
            function pronoun personal impersonal i we you shehe they article preposition conjunction auxiliary adverb
            negation interrogative quantifier number
            linguistic funct ppron ipron det prep preps auxverb conj negate
            grammar othergram verb adj adjective compare comparison interrog quant quantity
            informal conversation swear netspeak assent nonfl nonflu nonfluency filler""".split("\\s+"));

    private GrammarNames() {}
}
