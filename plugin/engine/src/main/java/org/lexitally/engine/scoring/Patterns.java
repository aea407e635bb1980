package org.lexitally.engine.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Stemmer;
import org.lexitally.engine.text.Tokenizer;
import org.lexitally.engine.text.Tokens;

/**
 * The single tokens of all entries, with their wildcards, and which of them a token of a text fits. A pattern's number
 * is its node in a trie of characters, in which the wildcard is one more character.
 */
final class Patterns {
    private static final char WILDCARD = Tokenizer.WILDCARD;

    /** No character, and the first label of each pattern that is compared with a word's stem. */
    private static final int STEMMED = Character.MAX_VALUE + 1;

    private final Edges trie = new Edges();
    private final BitSet exact = new BitSet();
    /** The nodes that have a wildcard as their child, where that ends a pattern: prefixes such as {@code thank*}. */
    private final BitSet prefixes = new BitSet();

    /** Patterns with any other wildcard are found by their longest fixed piece, in a trie of their own. */
    private final Edges pieces = new Edges();

    private final Map<Integer, List<Glob>> globsByPiece = new HashMap<>();
    private final BitSet globs = new BitSet();

    private record Glob(int pattern, List<String> pieces) {

        boolean fits(String word) {
            String last = pieces.get(pieces.size() - 1);
            int at = word.startsWith(pieces.get(0)) && word.endsWith(last)
                    ? pieces.get(0).length()
                    : -1;
            for (int i = 1; i < pieces.size() - 1 && at >= 0; i++) {
                int found = word.indexOf(pieces.get(i), at);
                at = found < 0 ? -1 : found + pieces.get(i).length();
            }
            return at >= 0 && at <= word.length() - last.length();
        }
    }

    /** Every pattern's number is below this. */
    int bound() {
        return trie.nodes();
    }

    /** Adds a token of an entry, and returns its number. */
    int add(CharSequence token) {
        int node = 0;
        int parent = 0;
        int wildcards = 0;
        for (int i = 0; i < token.length(); i++) {
            parent = node;
            node = trie.add(node, token.charAt(i));
            wildcards += token.charAt(i) == WILDCARD ? 1 : 0;
        }
        if (wildcards == 0) {
            exact.set(node);
        } else if (wildcards == 1 && token.charAt(token.length() - 1) == WILDCARD) {
            prefixes.set(parent);
        } else if (!globs.get(node)) {
            globs.set(node);
            addGlob(new Glob(node, Arrays.asList(token.toString().split(String.valueOf(WILDCARD), -1))));
        }
        return node;
    }

    /** Adds a word of an entry that is a stem, and returns its number. */
    int addStem(CharSequence stem) {
        int node = trie.add(0, STEMMED);
        for (int i = 0; i < stem.length(); i++) {
            node = trie.add(node, stem.charAt(i));
        }
        exact.set(node);
        return node;
    }

    boolean hasStems() {
        return trie.child(0, STEMMED) != 0;
    }

    private void addGlob(Glob glob) {
        int node = 0;
        for (char c : glob.pieces().stream()
                .max(Comparator.comparingInt(String::length))
                .orElseThrow()
                .toCharArray()) {
            node = pieces.add(node, c);
        }
        globsByPiece.computeIfAbsent(node, piece -> new ArrayList<>()).add(glob);
    }

    /**
     * Lists the patterns that the token fits. Wildcards fit only words.
     *
     * @return whether the last of them determines the others, as it does unless one is a glob or a stem
     */
    boolean find(Tokens text, int token, @Nullable Stemmer stemmer, IntList found) {
        found.clear();
        boolean word = text.isWord(token);
        CharSequence form = text.form(token);
        int length = form.length();
        int node = 0;
        for (int i = 0; i == 0 || node != 0; node = trie.child(node, form.charAt(i++))) {
            if (word && prefixes.get(node)) {
                found.add(trie.child(node, WILDCARD));
            }
            if (i == length) {
                if (exact.get(node)) {
                    found.add(node);
                }
                break;
            }
        }
        int withoutGlobs = found.size();
        if (word && !globs.isEmpty()) {
            findGlobs(form.toString(), found);
        }
        if (word && stemmer != null) {
            findStem(stemmer.stem(form.toString()), found);
        }
        return found.size() == withoutGlobs;
    }

    private void findStem(String stem, IntList found) {
        int node = trie.child(0, STEMMED);
        for (int i = 0; i < stem.length() && node != 0; i++) {
            node = trie.child(node, stem.charAt(i));
        }
        if (node != 0 && exact.get(node)) {
            found.add(node);
        }
    }

    private void findGlobs(String word, IntList found) {
        var tried = new BitSet();
        for (int start = 0; start < word.length(); start++) {
            int node = 0;
            for (int i = start; i < word.length() && (node = pieces.child(node, word.charAt(i))) != 0; i++) {
                if (!tried.get(node)) {
                    tried.set(node);
                    for (Glob glob : globsByPiece.getOrDefault(node, List.of())) {
                        if (glob.fits(word)) {
                            found.add(glob.pattern());
                        }
                    }
                }
            }
        }
    }
}
