package org.lexitally.engine.internal.match;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.lexitally.engine.internal.text.Tokens;

/**
 * Remembers each token's form, so that a word which was seen before costs one probe, whatever the dictionary's size.
 * The key is the folded characters themselves, and never only their hash. Keys are stored in order of first sight, so
 * frequent words lie together in the processor's cache and rarely collide. For one thread.
 */
final class WordCache {
    private static final int SLOTS_PER_WORD = 4;
    /** The cache doubles up to this many words (9 MB), and then starts again whenever it is full. */
    private static final int MOST_WORDS = 1 << 18;

    /** The words that are too long for a key, such as German compounds, start again once they have this many bytes. */
    private static final int MOST_LONG_BYTES = 1 << 18;

    private final Map<String, Integer> formOfLongWord = new HashMap<>();
    private int longBytes;

    private final Forms forms;
    /** Words count from 1. An empty slot holds 0, and the key of word 0 is that of no token. */
    private int[] slots = new int[SLOTS_PER_WORD << 9];

    private long[] keys = new long[2 << 9];
    private int[] formOfWord = new int[1 << 9];
    private int words = 1;

    WordCache(Forms forms) {
        this.forms = forms;
    }

    /** Puts each token's form into {@code found}. */
    void lookUp(Tokens tokens, int[] found) {
        for (int token = lookUpFirstSlots(tokens, 0, found);
                token < tokens.size();
                token = lookUpFirstSlots(tokens, token + 1, found)) {
            found[token] = tokens.hasWholeKey(token) ? probe(tokens, token) : longWord(tokens, token);
        }
    }

    /** Goes on while each token is in the slot that its hash names, and returns where it stops. For speed, it calls nothing. */
    private int lookUpFirstSlots(Tokens tokens, int from, int[] found) {
        for (int token = from; token < tokens.size(); token++) {
            long low = tokens.key(token, 0);
            long high = tokens.key(token, 1);
            int word = slots[firstSlot(low, high)];
            if (((keys[2 * word + 1] ^ high) | (keys[2 * word] ^ low)) != 0) {
                return token;
            }
            found[token] = formOfWord[word];
        }
        return tokens.size();
    }

    private int firstSlot(long low, long high) {
        long hash = low * 0x9e3779b97f4a7c15L + high * 0xc2b2ae3d27d4eb4fL;
        return (int) (hash >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }

    /** The slot that has this key, or the empty one where it belongs. */
    private int slot(long low, long high) {
        int slot = firstSlot(low, high);
        while (slots[slot] != 0 && (keys[2 * slots[slot]] != low || keys[2 * slots[slot] + 1] != high)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private int probe(Tokens tokens, int token) {
        long low = tokens.key(token, 0);
        long high = tokens.key(token, 1);
        int slot = slot(low, high);
        if (slots[slot] != 0) {
            return formOfWord[slots[slot]];
        }
        int form = forms.of(tokens, token);
        slots[slot] = words;
        keys[2 * words] = low;
        keys[2 * words + 1] = high;
        formOfWord[words++] = form;
        if (words == formOfWord.length) {
            makeRoom();
        }
        return form;
    }

    private int longWord(Tokens tokens, int token) {
        String key = tokens.longKey(token);
        Integer form = formOfLongWord.get(key);
        if (form == null) {
            form = forms.of(tokens, token);
            formOfLongWord.put(key, form);
            longBytes += key.length();
            if (longBytes > MOST_LONG_BYTES) {
                formOfLongWord.clear();
                longBytes = 0;
            }
        }
        return form;
    }

    private void makeRoom() {
        if (words == MOST_WORDS) {
            Arrays.fill(slots, 0);
            words = 1;
            return;
        }
        keys = Arrays.copyOf(keys, 2 * keys.length);
        formOfWord = Arrays.copyOf(formOfWord, 2 * words);
        slots = new int[2 * slots.length];
        for (int word = 1; word < words; word++) {
            slots[slot(keys[2 * word], keys[2 * word + 1])] = word;
        }
    }
}
