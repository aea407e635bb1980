package org.lexitally.engine.scoring;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.negation.Cue;
import org.lexitally.engine.negation.Scopes;
import org.lexitally.engine.text.Tokens;

/** Finds the cues in a portion, from left to right. At each place the one with the most tokens wins. For one thread. */
final class CueFinder {
    /** The most words in a gap, as in "ne le lui a pas". */
    private static final int WIDEST_GAP = 4;

    final Scopes scopes;

    private final CueTrie trie;
    private final Tokens tokens;
    private final Forms forms;

    /** For each form that has been seen, the nodes of the trie that it leads to from the root. */
    private int[][] openings = new int[64][];

    private int[] formOfToken = {};

    private @Nullable Cue best;
    private int bestSize;
    private int bestGapStart;
    private int bestGapEnd;
    private int bestEnd;

    CueFinder(CueTrie trie, Tokens tokens, Forms forms) {
        this.trie = trie;
        this.tokens = tokens;
        this.forms = forms;
        scopes = new Scopes(tokens, token -> isAlone(token, Cue::negates));
    }

    /** Fills the scopes for the portion whose tokens have these forms. */
    void read(int[] formsOfPortion) {
        formOfToken = formsOfPortion;
        if (openings.length < forms.count()) {
            openings = Arrays.copyOf(openings, 2 * forms.count());
        }
        scopes.clear();
        boolean acting = false;
        for (int token = 0; token < tokens.size(); token++) {
            bestSize = 0;
            for (int node : openings(token)) {
                reach(node, token + 1, 1, -1, -1);
            }
            Cue cue = best;
            if (bestSize > 0 && cue != null) {
                scopes.add(cue, token, bestGapStart, bestGapEnd, bestEnd);
                acting |= cue.acts();
                token = bestEnd - 1;
            }
        }
        if (acting) {
            scopes.resolve();
        }
    }

    private int[] openings(int token) {
        int form = formOfToken[token];
        if (openings[form] == null) {
            openings[form] = IntStream.of(forms.patterns(form))
                    .map(pattern -> trie.edges.child(0, pattern))
                    .filter(node -> node != 0)
                    .toArray();
        }
        return openings[form];
    }

    /** Whether the token by itself is a cue of this kind. */
    private boolean isAlone(int token, Predicate<Cue> kind) {
        for (int node : openings(token)) {
            Cue cue = trie.cue(node);
            if (cue != null && kind.test(cue)) {
                return true;
            }
        }
        return false;
    }

    /** Takes the cue at a node, to which so many tokens before {@code next} have led, and those beyond it. */
    private void reach(int node, int next, int size, int gapStart, int gapEnd) {
        Cue cue = trie.cue(node);
        if (cue != null && size > bestSize) {
            best = cue;
            bestSize = size;
            bestGapStart = gapStart < 0 ? next : gapStart;
            bestGapEnd = gapStart < 0 ? next : gapEnd;
            bestEnd = next;
        }
        if (trie.goesOn(node) && next < tokens.size()) {
            step(node, next, size, gapStart, gapEnd);
            int gap = trie.edges.child(node, CueTrie.GAP);
            if (gap != 0) {
                cross(gap, next, size);
            }
        }
    }

    /** Returns whether some cue goes on with this token. */
    private boolean step(int node, int token, int size, int gapStart, int gapEnd) {
        boolean any = false;
        for (int pattern : forms.patterns(formOfToken[token])) {
            int child = trie.edges.child(node, pattern);
            if (child != 0) {
                any = true;
                reach(child, token + 1, size + 1, gapStart, gapEnd);
            }
        }
        return any;
    }

    /** A gap closes as soon as it can, and within its clause. */
    private void cross(int node, int start, int size) {
        int words = 0;
        for (int token = start; token < Math.min(tokens.size(), start + 3 * WIDEST_GAP); token++) {
            if (step(node, token, size, start, token) || scopes.isBoundary(token) || isAlone(token, Cue::endsClause)) {
                return;
            }
            if (tokens.isWord(token) && ++words > WIDEST_GAP) {
                return;
            }
        }
    }
}
