package org.lexitally.engine.internal.match;

import java.util.Arrays;
import java.util.BitSet;

/** The trie of phrases while it grows. A {@link Matcher} takes over its parts. */
final class PhraseTrie {
    final TrieEdges edges = new TrieEdges();

    /** The patterns that stand after the first token of some phrase. */
    final BitSet continuing = new BitSet();

    private long[] continuations = new long[64];

    /** Adds a phrase, and returns the node where it ends. Equal phrases have the same one. */
    int add(Phrase phrase) {
        int node = 0;
        for (int step : phrase.steps) {
            if (node != 0) {
                if (node >= continuations.length) {
                    continuations = Arrays.copyOf(continuations, 2 * node);
                }
                continuations[node] |= Matcher.bit(Phrase.pattern(step));
                continuing.set(Phrase.pattern(step));
            }
            node = edges.add(node, step);
        }
        return node;
    }

    /** For each of so many nodes, the {@link Matcher#bit}s of the patterns that can come next. */
    long[] continuations(int nodes) {
        return Arrays.copyOf(continuations, nodes);
    }
}
