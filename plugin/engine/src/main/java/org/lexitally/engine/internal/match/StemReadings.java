package org.lexitally.engine.internal.match;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lexitally.engine.internal.text.EntryReader.Piece;
import org.lexitally.engine.internal.text.Stemmer;

/**
 * Stems the entries that are declared as stems but are whole words, such as {@code worry}, whose stem is {@code worri}.
 * One entry does not show which it is: a stemmer also cuts some stems again, and makes {@code wand} (wall) of the German
 * stem {@code wander}. So a dictionary that is plainly a stemmer's output is left as it is.
 */
final class StemReadings {
    /** Short words are their own stems in any list. */
    private static final int SHORTEST_WORD = 5;

    private static final int FEWEST_WORDS = 50;

    /** A stemmer leaves about half of a list of words unchanged, and about nine in ten of a list of stems. */
    private static final double LEAST_UNCHANGED = 0.8;

    private final Stemmer stemmer;
    private final Map<String, Set<String>> wordsOfDictionary = new HashMap<>();
    private final Map<String, Boolean> stemmed = new HashMap<>();

    StemReadings(Stemmer stemmer) {
        this.stemmer = stemmer;
    }

    void add(String dictionary, List<Piece> entry) {
        Set<String> words = wordsOfDictionary.computeIfAbsent(dictionary, name -> new HashSet<>());
        entry.stream()
                .filter(piece -> isStem(piece) && piece.form().length() >= SHORTEST_WORD)
                .forEach(piece -> words.add(piece.form()));
    }

    /** Whether the stemmer would cut a word of this entry. */
    boolean changes(List<Piece> entry) {
        return !stems(entry).equals(entry);
    }

    /** Whether the dictionary is a stemmer's output, to be asked once all entries are added. */
    boolean isStemmed(String dictionary) {
        return stemmed.computeIfAbsent(dictionary, name -> {
            Set<String> words = wordsOfDictionary.getOrDefault(name, Set.of());
            long unchanged = words.stream()
                    .filter(word -> stemmer.stem(word).equals(word))
                    .count();
            return words.size() >= FEWEST_WORDS && unchanged >= LEAST_UNCHANGED * words.size();
        });
    }

    List<Piece> stems(List<Piece> entry) {
        return entry.stream()
                .map(piece -> isStem(piece) ? piece.spelt(stemmer.stem(piece.form())) : piece)
                .toList();
    }

    private static boolean isStem(Piece piece) {
        return piece.word() && piece.wildcards() == 0;
    }
}
