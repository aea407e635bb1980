package org.lexitally.engine.scoring;

/** One entry, as it competes with the others that match at a place. Its rules win or lose together. */
final class Candidate {
    /** The scope of an entry that competes only within each of its categories. */
    static final int NO_SCOPE = -1;

    final Phrase phrase;
    /** The number of the dictionary in which only one entry wins at a place, or {@link #NO_SCOPE}. */
    final int scope;

    /** Tells the entry from all others, and settles the last ties. */
    private final String key;
    /** How many words of context the entry needs in order to match at all. */
    private final int neededContext;

    Candidate(String key, Phrase phrase, int scope, int neededContext) {
        this.key = key;
        this.phrase = phrase;
        this.scope = scope;
        this.neededContext = neededContext;
    }

    /** The order of precedence: most words, most context, exact, most fixed characters, alphabetical. */
    boolean beats(Candidate other) {
        int order = other.phrase.words - phrase.words;
        order = order != 0 ? order : other.neededContext - neededContext;
        order = order != 0 ? order : Boolean.compare(other.phrase.exact, phrase.exact);
        order = order != 0 ? order : other.phrase.fixedCharacters - phrase.fixedCharacters;
        return (order != 0 ? order : key.compareTo(other.key)) < 0;
    }
}
