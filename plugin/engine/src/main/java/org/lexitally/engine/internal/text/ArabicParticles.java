package org.lexitally.engine.internal.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Arabic writes a conjunction, a preposition and the article, in that order, as one word with what follows: وبالقلق is
 * "and with the anxiety". Many words only start with the same letters, so a particle goes only if enough is left.
 */
final class ArabicParticles {
    /** "And" and "so". */
    private static final String CONJUNCTIONS = "وف";

    /** "With", "like" and "for". */
    private static final String PREPOSITIONS = "بكل";

    /** Before a word with no article, the others are mostly its own first letter, as in فريق (team) and كتاب (book). */
    private static final String WITHOUT_ARTICLE = "وبل";

    private static final String ARTICLE = "ال";
    private static final String FOR_THE = "لل";

    private static final int FEWEST_LETTERS = 3;
    private static final int FEWEST_AFTER_ARTICLE = 2;

    private ArabicParticles() {}

    static boolean mayOpen(char letter) {
        return letter == ARTICLE.charAt(0) || CONJUNCTIONS.indexOf(letter) >= 0 || PREPOSITIONS.indexOf(letter) >= 0;
    }

    /** What is left of a folded word after each of its particles. */
    static List<String> removed(String word) {
        List<String> rests = new ArrayList<>();
        String rest = remove(PREPOSITIONS, remove(CONJUNCTIONS, word, rests), rests);
        if (hasArticle(rest)) {
            rests.add(rest.substring(ARTICLE.length()));
        }
        return rests;
    }

    /** Takes one of these letters off the word if it is a particle, and adds and returns the rest. */
    private static String remove(String particles, String word, List<String> rests) {
        char first = word.charAt(0);
        if (particles.indexOf(first) < 0) {
            return word;
        }
        // After "for", the article loses its first letter.
        String rest = word.startsWith(FOR_THE) ? ARTICLE + word.substring(FOR_THE.length()) : word.substring(1);
        boolean definite = hasArticle(rest)
                || (CONJUNCTIONS.indexOf(first) >= 0 && (rest.startsWith(ARTICLE, 1) || rest.startsWith(FOR_THE)));
        if (rest.length() < FEWEST_LETTERS || !(definite || WITHOUT_ARTICLE.indexOf(first) >= 0)) {
            return word;
        }
        rests.add(rest);
        return rest;
    }

    private static boolean hasArticle(String word) {
        return word.startsWith(ARTICLE) && word.length() >= ARTICLE.length() + FEWEST_AFTER_ARTICLE;
    }
}
