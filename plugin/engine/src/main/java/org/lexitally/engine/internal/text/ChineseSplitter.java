package org.lexitally.engine.internal.text;

import com.ibm.icu.impl.ICUBinary;
import com.ibm.icu.util.BytesTrie;
import com.ibm.icu.util.CharsTrie;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Splits a run of the usual Chinese characters into the words that ICU's word iterator gives, several times as fast. Both
 * take the sequence of words from ICU's list whose costs have the least sum. This one remembers its recent steps through
 * that list, and leaves out what only Japanese and unusual spellings need. For one thread.
 */
final class ChineseSplitter implements IntUnaryOperator {
    private static final int LONGEST_WORD = 20;

    /** The cost of a character that is no word of the list. */
    private static final int UNLISTED = 255;

    private static final int SLOT_BITS = 17;

    /** A step holds the trie's next state above these bits, which are the word's cost and two flags. */
    private static final int STATE_SHIFT = 16;

    private static final int IS_WORD = 1 << 15;
    private static final int GOES_ON = 1 << 14;
    private static final int COST = GOES_ON - 1;

    private static final String WORDS = wordList();

    private final CharsTrie trie = new CharsTrie(WORDS, 0);
    private final long root = trie.getState64();

    /** Pairs of a state with a character, and the step that they make. A new pair replaces the one in its slot. */
    private final long[] recent = new long[2 << SLOT_BITS];

    private int[] leastCost = new int[0];
    private int[] wordStart = new int[0];
    private int[] wordEnd = new int[0];

    /** Splits so many characters from {@code start} on. */
    void split(char[] chars, int start, int length) {
        if (leastCost.length <= length) {
            leastCost = new int[2 * length + 1];
            wordStart = new int[leastCost.length];
            wordEnd = new int[leastCost.length];
        }
        Arrays.fill(leastCost, 1, length + 1, Integer.MAX_VALUE);
        for (int from = 0; from < length; from++) {
            long step = step(root, chars[start + from]);
            offer(from, from + 1, (step & IS_WORD) == 0 ? UNLISTED : (int) step & COST);
            int last = Math.min(length, from + LONGEST_WORD);
            for (int to = from + 1; to < last && (step & GOES_ON) != 0; ) {
                step = step(step >> STATE_SHIFT, chars[start + to++]);
                if ((step & IS_WORD) != 0) {
                    offer(from, to, (int) step & COST);
                }
            }
        }
        for (int to = length; to > 0; to = wordStart[to]) {
            wordEnd[wordStart[to]] = to;
        }
    }

    /** Where the word ends that starts here. Both places count from the start of the run. */
    @Override
    public int applyAsInt(int from) {
        return wordEnd[from];
    }

    private void offer(int from, int to, int cost) {
        if (leastCost[from] + cost < leastCost[to]) {
            leastCost[to] = leastCost[from] + cost;
            wordStart[to] = from;
        }
    }

    private long step(long state, char c) {
        long key = state << Character.SIZE | c;
        int slot = 2 * (int) ((key * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
        if (recent[slot] != key) {
            recent[slot] = key;
            recent[slot + 1] = walk(state, c);
        }
        return recent[slot + 1];
    }

    private long walk(long state, char c) {
        BytesTrie.Result result = trie.resetToState64(state).next(c);
        long word = result.hasValue() ? IS_WORD | trie.getValue() : 0;
        return result.hasNext() ? trie.getState64() << STATE_SHIFT | GOES_ON | word : word;
    }

    /** After ICU's header, the file has a table whose first number is the trie's offset and whose fourth is its end. */
    private static String wordList() {
        ByteBuffer bytes = ICUBinary.getRequiredData("brkitr/cjdict.dict");
        try {
            ICUBinary.readHeader(bytes, 'D' << 24 | 'i' << 16 | 'c' << 8 | 't', null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int table = bytes.position();
        return bytes.limit(table + bytes.getInt(table + 3 * Integer.BYTES))
                .position(table + bytes.getInt(table))
                .asCharBuffer()
                .toString();
    }
}
