package org.lexitally.engine.internal.match;

/**
 * One entry, as it competes with the others that match at a place. Its rules win or lose together. There may be
 * millions, so it keeps only what that needs of its {@link Phrase}.
 */
final class CompiledEntry {
    /** The scope of an entry that competes only within each of its categories. */
    static final int NO_SCOPE = -1;

    /** Where its phrase ends in the {@link PhraseTrie}. */
    final int node;

    /** The number of the dictionary in which only one entry wins at a place, or {@link #NO_SCOPE}. */
    final int scope;

    /** What tells it from other entries with the same phrase. Many entries share this string. */
    final String variant;

    /** The key of its phrase. With the variant it settles the last ties. */
    private final String key;

    /** Whether it is another way to read an entry, and so loses a tie with one that is spelt as the text is. */
    private final boolean isReading;

    /** Higher for an exact entry, and in LIWC2015 higher still for one with a wildcard. */
    private final byte rank;

    private final int fixedCharacters;

    /** How many of its tokens are no words. */
    private final int signs;

    /** How many words of context the entry needs in order to match at all. It is settled while its rows are added. */
    private int neededContext = Integer.MAX_VALUE;

    CompiledEntry(Phrase phrase, int node, String key, String variant, int scope, boolean wildcardsWin) {
        this(phrase, node, key, variant, scope, wildcardsWin, false);
    }

    private CompiledEntry(
            Phrase phrase, int node, String key, String variant, int scope, boolean wildcardsWin, boolean isReading) {
        rank = (byte) (phrase.wild && wildcardsWin ? 2 : phrase.exact ? 1 : 0);
        fixedCharacters = phrase.fixedCharacters;
        signs = phrase.steps.length - phrase.words;
        this.node = node;
        this.key = key;
        this.variant = variant;
        this.scope = scope;
        this.isReading = isReading;
    }

    /** Takes note of one of its rows. */
    void matchesWith(int wordsOfContext) {
        neededContext = Math.min(neededContext, wordsOfContext);
    }

    /** The same entry as another phrase that a text may have for it. */
    CompiledEntry readAs(Phrase other, int otherNode, boolean wildcardsWin) {
        var reading = new CompiledEntry(other, otherNode, key, variant + " " + other.key, scope, wildcardsWin, true);
        reading.matchesWith(neededContext);
        return reading;
    }

    /**
     * The order of precedence: most words, most context, rank, most fixed characters, alphabetical. The arguments
     * are the tokens that each match takes, which in a script without spaces may be more than its phrase has.
     */
    boolean beats(int tokens, CompiledEntry other, int otherTokens) {
        int order = (otherTokens - other.signs) - (tokens - signs);
        order = order != 0 ? order : other.neededContext - neededContext;
        order = order != 0 ? order : other.rank - rank;
        order = order != 0 ? order : other.fixedCharacters - fixedCharacters;
        order = order != 0 ? order : Boolean.compare(isReading, other.isReading);
        return (order != 0 ? order : alphabetically(other)) < 0;
    }

    private int alphabetically(CompiledEntry other) {
        return key.equals(other.key)
                ? variant.compareTo(other.variant)
                : (key + variant).compareTo(other.key + other.variant);
    }
}
