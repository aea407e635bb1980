package org.lexitally.engine.internal.match;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.negation.Cue;
import org.lexitally.engine.internal.text.EntryReader;

/** The cues of one language, compiled into the patterns of its dictionary, so that one look-up of a word serves both. */
final class CueTrie {
    /** A label that no pattern has. */
    private static final int GAP = 1 << 30;

    /** Of cues that fold alike, the first in this order holds, so that the order of a table's rows never decides. */
    private static final Comparator<Cue> PRECEDENCE =
            Comparator.comparing(Cue::role).thenComparing(Cue::text);

    final TrieEdges edges = new TrieEdges();

    private final @Nullable Cue[] cueOfNode;
    private final int[] gapOfNode;

    /** The patterns that follow another in some cue. */
    private final BitSet continuing = new BitSet();

    /** For each node, the {@link Matcher#bit}s of the patterns that can come next, or all where a gap can. */
    private final Map<Integer, Long> followers = new HashMap<>();

    /** The pattern of the question mark, which changes a sentence's score as a cue does. */
    final int question;

    CueTrie(List<Cue> cues, EntryReader reader, Patterns patterns) {
        question = patterns.add("?", false);
        Map<Integer, Cue> byNode = new HashMap<>();
        for (Cue cue : cues.stream().sorted(PRECEDENCE).toList()) {
            int node = 0;
            for (String part : cue.parts()) {
                node = node == 0 ? 0 : add(node, GAP);
                for (EntryReader.Piece piece : reader.asText(part)) {
                    node = add(node, patterns.add(piece.form(), false));
                }
            }
            byNode.putIfAbsent(node, cue);
        }
        cueOfNode = new Cue[edges.nodes()];
        gapOfNode = IntStream.range(0, edges.nodes())
                .map(node -> edges.child(node, GAP))
                .toArray();
        byNode.forEach((node, cue) -> cueOfNode[node] = cue);
    }

    private int add(int node, int label) {
        followers.merge(node, label == GAP ? -1L : Matcher.bit(label), (some, more) -> some | more);
        if (node != 0 && label != GAP) {
            continuing.set(label);
        }
        return edges.add(node, label);
    }

    /** The cue that ends at this node, if one does. */
    @Nullable
    Cue cue(int node) {
        return cueOfNode[node];
    }

    /** The node after a gap that follows this one, or 0. */
    int gap(int node) {
        return gapOfNode[node];
    }

    long followers(int node) {
        return followers.getOrDefault(node, 0L);
    }

    boolean continues(int pattern) {
        return continuing.get(pattern);
    }
}
