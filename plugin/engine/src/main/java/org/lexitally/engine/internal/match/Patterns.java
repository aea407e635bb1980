package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.Tokenizer;

/**
 * The single tokens of all entries, with their wildcards, and which of them a token of a text fits. A pattern's number
 * is its node in a trie of characters, in which the wildcard is one more character.
 */
final class Patterns {
    private static final char WILDCARD = Tokenizer.WILDCARD;

    /** A label that is no character. It starts each pattern that is compared with a word's stem. */
    private static final int STEMMED = Character.MAX_VALUE + 1;

    private final TrieEdges trie = new TrieEdges();
    private final BitSet exact = new BitSet();
    /** The nodes that have a wildcard as their child, where that ends a pattern: prefixes such as {@code thank*}. */
    private final BitSet prefixes = new BitSet();

    /** Patterns with any other wildcard are found by their longest fixed piece, in a trie of their own. */
    private final TrieEdges pieces = new TrieEdges();

    private final Map<Integer, List<Glob>> globsByPiece = new HashMap<>();
    private final BitSet piecesWithGlobs = new BitSet();
    private final BitSet globs = new BitSet();

    /** The nodes that a pattern in a script without spaces passes through. Each is a pattern too, with no rule. */
    private final BitSet beginnings = new BitSet();

    /** Adds a token of an entry, and returns its number. */
    int add(String token, boolean unspaced) {
        int last = token.length() - 1;
        int star = token.indexOf(WILDCARD);
        boolean glob = (star >= 0 && star < last) || token.indexOf(Tokenizer.ANY_ONE) >= 0;
        int node = 0;
        int parent = 0;
        for (int i = 0; i <= last; i++) {
            if (unspaced && !glob && i > 0 && i != star) {
                beginnings.set(node);
                exact.set(node);
            }
            parent = node;
            node = trie.add(node, token.charAt(i));
        }
        if (!glob) {
            (star < 0 ? exact : prefixes).set(star < 0 ? node : parent);
        } else if (!globs.get(node)) {
            globs.set(node);
            addGlob(new Glob(node, token));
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
        for (char c : glob.longestFixed().toCharArray()) {
            node = pieces.add(node, c);
        }
        piecesWithGlobs.set(node);
        globsByPiece.computeIfAbsent(node, piece -> new ArrayList<>()).add(glob);
    }

    /**
     * Adds to {@code found} the patterns that a folded token fits. Wildcards fit only words.
     *
     * @return whether the last of them determines the others, as it does unless one is a glob or a stem
     */
    boolean find(CharSequence form, boolean word, @Nullable Stemmer stemmer, IntList found) {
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

    /** The node after this character, or 0. */
    int child(int node, char c) {
        return trie.child(node, c);
    }

    /** Whether a pattern in a script without spaces goes on from this node, maybe in the next word. */
    boolean isBeginning(int node) {
        return beginnings.get(node);
    }

    boolean isExact(int node) {
        return exact.get(node);
    }

    /** The pattern that is this node and then a star, or 0. */
    int starred(int node) {
        return prefixes.get(node) ? trie.child(node, WILDCARD) : 0;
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
        tryGlobs(0, word, found);
        var tried = new BitSet();
        for (int start = 0; start < word.length(); start++) {
            int node = 0;
            for (int i = start; i < word.length() && (node = pieces.child(node, word.charAt(i))) != 0; i++) {
                if (piecesWithGlobs.get(node) && !tried.get(node)) {
                    tried.set(node);
                    tryGlobs(node, word, found);
                }
            }
        }
    }

    private void tryGlobs(int piece, String word, IntList found) {
        for (Glob glob : globsByPiece.getOrDefault(piece, List.of())) {
            if (glob.fits(word)) {
                found.add(glob.pattern);
            }
        }
    }
}
