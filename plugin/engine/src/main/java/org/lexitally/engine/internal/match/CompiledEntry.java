package org.lexitally.engine.internal.match;

/** One entry, as it competes with the others that match at a place. Its rules win or lose together. */
final class CompiledEntry {
    /** The scope of an entry that competes only within each of its categories. */
    static final int NO_SCOPE = -1;

    final Phrase phrase;
    /** The number of the dictionary in which only one entry wins at a place, or {@link #NO_SCOPE}. */
    final int scope;

    /** Tells the entry from all others, and settles the last ties. */
    private final String key;
    /** How many words of context the entry needs in order to match at all. */
    private final int neededContext;

    /** Higher for an exact entry, and in LIWC2015 higher still for one with a wildcard. */
    private final int rank;

    CompiledEntry(String key, Phrase phrase, int scope, int neededContext, boolean wildcardsWin) {
        rank = phrase.wild && wildcardsWin ? 2 : phrase.exact ? 1 : 0;
        this.key = key;
        this.phrase = phrase;
        this.scope = scope;
        this.neededContext = neededContext;
    }

    /**
     * The order of precedence: most words, most context, rank, most fixed characters, alphabetical. The arguments
     * are the tokens that each match takes, which in a script without spaces may be more than its phrase has.
     */
    boolean beats(int tokens, CompiledEntry other, int otherTokens) {
        int order = other.words(otherTokens) - words(tokens);
        order = order != 0 ? order : other.neededContext - neededContext;
        order = order != 0 ? order : other.rank - rank;
        order = order != 0 ? order : other.phrase.fixedCharacters - phrase.fixedCharacters;
        return (order != 0 ? order : key.compareTo(other.key)) < 0;
    }

    private int words(int tokens) {
        return phrase.words + tokens - phrase.steps.length;
    }
}
