package org.lexitally.engine.internal.match;

import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lexitally.engine.internal.negation.Cue;
import org.lexitally.engine.internal.negation.CueRole;
import org.lexitally.engine.internal.negation.Scopes;
import org.lexitally.engine.internal.text.Tokens;

/** Finds the cues in a portion, from left to right. At each place the one with the most tokens wins. For one thread. */
final class CueFinder {
    /** The most words in a gap, as in "ne le lui a pas". */
    private static final int WIDEST_GAP = 4;

    private static final int[] NONE = {};
    private static final int UNREAD = -1;

    /** Each form has three masks. A cue of several tokens needs one form's OPENS to share a bit with the next one's CONTINUES. */
    private static final int OPENS = 0;

    private static final int CONTINUES = 1;

    /** The mask that says whether the form is a cue by itself, and whether that cue {@link Cue#acts}. */
    private static final int ALONE = 2;

    private static final int MASKS = 3;
    private static final long IS_CUE = 1;
    private static final long ACTS = 2;

    final Scopes scopes;

    private final CueTrie trie;
    private final Tokens tokens;
    private final Forms forms;

    /** For each form, the nodes of the trie that it leads to from the root. */
    private int[][] openings = new int[64][];

    /** For each form, those of its patterns that can go on with a cue. */
    private int[][] continuations = new int[64][];

    private long[] masks = new long[MASKS * 64];
    private int knownForms;
    private int[] starts = {};
    private int startCount = UNREAD;

    private int[] formOfToken = {};

    private int bestNode;
    private int bestSize;
    private int bestGapStart;
    private int bestGapEnd;
    private int bestEnd;

    CueFinder(CueTrie trie, Tokens tokens, Forms forms) {
        this.trie = trie;
        this.tokens = tokens;
        this.forms = forms;
        scopes = new Scopes(tokens, token -> isAlone(token, CueRole::negates));
    }

    /** Turns to the portion whose tokens have these forms. */
    void start(int[] formsOfPortion) {
        formOfToken = formsOfPortion;
        startCount = UNREAD;
    }

    /** Fills the scopes unless that is done, and returns whether the portion may have a cue that acts. */
    boolean read() {
        if (startCount != UNREAD) {
            return startCount > 0;
        }
        while (knownForms < forms.count()) {
            describeForm(knownForms++);
        }
        scopes.clear();
        startCount = listStarts();
        int free = 0;
        for (int i = 0; i < startCount; i++) {
            free = starts[i] < free ? free : addLongestCue(starts[i]);
        }
        scopes.resolve();
        return startCount > 0;
    }

    /**
     * Lists the tokens at which a cue may start, with no branch that a processor could mispredict. Many texts have only
     * pronouns and conjunctions, which do nothing by themselves, and then the list is empty.
     */
    private int listStarts() {
        if (starts.length <= tokens.size()) {
            starts = new int[2 * tokens.size()];
        }
        int count = 0;
        long acting = 0;
        for (int token = 0; token < tokens.size(); token++) {
            int at = MASKS * formOfToken[token];
            long longer = masks[at + OPENS] & masks[MASKS * formOfToken[token + 1] + CONTINUES];
            long any = longer | masks[at + ALONE];
            acting |= longer | (masks[at + ALONE] & ACTS);
            starts[count] = token;
            count += (int) ((any | -any) >>> (Long.SIZE - 1));
        }
        return acting == 0 ? 0 : count;
    }

    /** Adds the cue that starts here, if one does, and returns where it ends. */
    private int addLongestCue(int token) {
        bestSize = 0;
        for (int node : openings[formOfToken[token]]) {
            extend(node, token + 1, 1, -1, -1);
        }
        Cue cue = bestSize == 0 ? null : trie.cue(bestNode);
        if (cue == null) {
            return token;
        }
        scopes.add(cue, token, bestGapStart, bestGapEnd, bestEnd);
        return bestEnd;
    }

    private void describeForm(int form) {
        if (form == openings.length) {
            openings = Arrays.copyOf(openings, 2 * form);
            continuations = Arrays.copyOf(continuations, 2 * form);
            masks = Arrays.copyOf(masks, 2 * MASKS * form);
        }
        openings[form] = shared(IntStream.of(forms.patterns(form))
                .map(pattern -> trie.edges.child(0, pattern))
                .filter(node -> node != 0));
        continuations[form] = shared(IntStream.of(forms.patterns(form)).filter(trie::continues));
        masks[MASKS * form + ALONE] = forms.fits(form, trie.question) ? ACTS : 0;
        for (int node : openings[form]) {
            Cue cue = trie.cue(node);
            masks[MASKS * form + OPENS] |= trie.followers(node);
            masks[MASKS * form + ALONE] |= cue == null ? 0 : cue.acts() ? ACTS : IS_CUE;
        }
        masks[MASKS * form + CONTINUES] = Forms.ANY_TOKEN;
        for (int pattern : continuations[form]) {
            masks[MASKS * form + CONTINUES] |= Matcher.bit(pattern);
        }
    }

    /** Most forms have none, and one empty array stays in the processor's cache. */
    private static int[] shared(IntStream values) {
        int[] array = values.toArray();
        return array.length == 0 ? NONE : array;
    }

    /** Whether the token by itself is a cue of this kind. */
    private boolean isAlone(int token, Predicate<CueRole> kind) {
        for (int node : openings[formOfToken[token]]) {
            Cue cue = trie.cue(node);
            if (cue != null && kind.test(cue.role())) {
                return true;
            }
        }
        return false;
    }

    /** Keeps the cue at this node if it is the longest so far, and tries longer ones. It has {@code size} tokens. */
    private void extend(int node, int next, int size, int gapStart, int gapEnd) {
        if (trie.cue(node) != null && size > bestSize) {
            bestNode = node;
            bestSize = size;
            bestGapStart = gapStart < 0 ? next : gapStart;
            bestGapEnd = gapStart < 0 ? next : gapEnd;
            bestEnd = next;
        }
        if (next < tokens.size()) {
            step(node, next, size, gapStart, gapEnd);
            int gap = trie.gap(node);
            if (gap != 0) {
                crossGap(gap, next, size);
            }
        }
    }

    /** Returns whether some cue goes on with this token. */
    private boolean step(int node, int token, int size, int gapStart, int gapEnd) {
        boolean any = false;
        for (int pattern : continuations[formOfToken[token]]) {
            int child = trie.edges.child(node, pattern);
            if (child != 0) {
                any = true;
                extend(child, token + 1, size + 1, gapStart, gapEnd);
            }
        }
        return any;
    }

    /** Looks for the part of a cue after its gap. It takes the nearest one, within the clause. */
    private void crossGap(int node, int start, int size) {
        int words = 0;
        for (int token = start; token < Math.min(tokens.size(), start + 3 * WIDEST_GAP); token++) {
            if (step(node, token, size, start, token)
                    || scopes.isBoundary(token)
                    || isAlone(token, CueRole::endsClause)) {
                return;
            }
            if (tokens.isWord(token) && ++words > WIDEST_GAP) {
                return;
            }
        }
    }
}
