package org.lexitally.engine.scoring;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lexitally.engine.text.Tokens;

/**
 * Gives each token its {@link Form}. A cache keyed by the folded characters themselves stands before the pattern trie,
 * so a word that was seen before costs one probe, whatever the dictionary's size. For one thread.
 */
final class Forms {
    private static final int KEY_LONGS = Tokens.PACKED_LENGTH / 4;
    /** The cache doubles up to this size (9 MB), and then starts again whenever it is half full. */
    private static final int MOST_SLOTS = 1 << 18;

    private final Matcher matcher;
    private final Contest contest;
    private final Form unmatched = Form.unmatched();
    private final Form[] byLastPattern;
    private final Map<List<Integer>, Form> byAllPatterns = new HashMap<>();
    private final IntList patterns = new IntList();
    private final IntList ranks = new IntList();
    private long place;

    private long[] keys = new long[KEY_LONGS << 10];
    private Form[] cached = new Form[1 << 10];
    private int used;

    Forms(Matcher matcher, int slotCount) {
        this.matcher = matcher;
        contest = new Contest(matcher, slotCount);
        byLastPattern = new Form[matcher.patterns.bound()];
    }

    Form of(Tokens tokens, int token) {
        if (tokens.length(token) > Tokens.PACKED_LENGTH) {
            return find(tokens, token);
        }
        long a = tokens.packed(token, 0);
        long b = tokens.packed(token, 1);
        long c = tokens.packed(token, 2);
        long d = tokens.packed(token, 3);
        int slot = slot(a, b, c, d);
        Form form = cached[slot];
        if (form == null) {
            form = find(tokens, token);
            put(slot, a, b, c, d, form);
            if (2 * used > cached.length) {
                makeRoom();
            }
        }
        return form;
    }

    /** The slot that holds this key, or the empty one where it belongs. No token packs to zero. */
    private int slot(long a, long b, long c, long d) {
        int mask = cached.length - 1;
        long hash =
                a * 0x9e3779b97f4a7c15L + b * 0xc2b2ae3d27d4eb4fL + c * 0x165667b19e3779f9L + d * 0xd6e8feb86659fd93L;
        for (int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask)); ; slot = (slot + 1) & mask) {
            int at = slot * KEY_LONGS;
            if (((keys[at] ^ a) | (keys[at + 1] ^ b) | (keys[at + 2] ^ c) | (keys[at + 3] ^ d)) == 0 || keys[at] == 0) {
                return slot;
            }
        }
    }

    private void put(int slot, long a, long b, long c, long d, Form form) {
        int at = slot * KEY_LONGS;
        keys[at] = a;
        keys[at + 1] = b;
        keys[at + 2] = c;
        keys[at + 3] = d;
        cached[slot] = form;
        used++;
    }

    private void makeRoom() {
        used = 0;
        if (cached.length == MOST_SLOTS) {
            Arrays.fill(keys, 0);
            Arrays.fill(cached, null);
            return;
        }
        long[] oldKeys = keys;
        Form[] old = cached;
        keys = new long[2 * oldKeys.length];
        cached = new Form[2 * old.length];
        for (int i = 0, at = 0; i < old.length; i++, at += KEY_LONGS) {
            if (old[i] != null) {
                int slot = slot(oldKeys[at], oldKeys[at + 1], oldKeys[at + 2], oldKeys[at + 3]);
                put(slot, oldKeys[at], oldKeys[at + 1], oldKeys[at + 2], oldKeys[at + 3], old[i]);
            }
        }
    }

    private Form find(Tokens tokens, int token) {
        boolean lastDecides = matcher.patterns.find(tokens, token, patterns);
        if (patterns.size() == 0) {
            return unmatched;
        }
        if (!lastDecides) {
            return byAllPatterns.computeIfAbsent(
                    Arrays.stream(patterns.toArray()).boxed().toList(), key -> make(true));
        }
        int last = patterns.get(patterns.size() - 1);
        if (byLastPattern[last] == null) {
            byLastPattern[last] = make(tokens.isWord(token));
        }
        return byLastPattern[last];
    }

    private Form make(boolean word) {
        long opens = 0;
        long continues = 0;
        ranks.clear();
        for (int i = 0; i < patterns.size(); i++) {
            continues |= matcher.continuationBit(patterns.get(i));
            int node = matcher.phrases.child(0, Phrase.step(patterns.get(i), false));
            if (node != 0) {
                opens |= matcher.continuations(node);
                for (int rank = matcher.firstRank(node); rank >= 0; rank = matcher.nextRank(rank)) {
                    if (matcher.rules[rank].context == null) {
                        ranks.add(rank);
                    }
                }
            }
        }
        int matched = contest.decide(ranks, place++);
        return new Form(
                patterns.toArray(), opens, continues, contest.slots.toArray(), contest.weights(), word ? matched : 0);
    }
}
