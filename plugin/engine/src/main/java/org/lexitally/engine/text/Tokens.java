package org.lexitally.engine.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Some whole sentences of a text, as words and the signs, emoticons and emoji between them. The tokenizer refills this
 * buffer, so that no token is an object.
 */
public final class Tokens {
    /** How many characters of a token {@link #packed} can give. */
    public static final int PACKED_LENGTH = 16;

    static final byte WORD = 0;
    static final byte SIGN = 1;
    static final byte SENTENCE_END = 2;

    /** Folded characters are kept in bytes, since only a byte array can be read four characters at a time. */
    static final VarHandle CHARS = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int PARTS = PACKED_LENGTH / 4;
    private static final long[] MASKS = masks();

    byte[] folded = new byte[1024];

    private byte[] kinds = new byte[128];
    private int[] starts = new int[128];
    private int[] ends = new int[128];
    /** Token {@code i} is the bytes from {@code limits[i]} to {@code limits[i + 1]}. */
    private int[] limits = new int[129];

    private int size;

    Tokens() {}

    public int size() {
        return size;
    }

    public boolean isWord(int token) {
        return kinds[token] == WORD;
    }

    public boolean endsSentence(int token) {
        return kinds[token] == SENTENCE_END;
    }

    /** Whether the token touches the one before it, and one of the two is not a word: {@code :-|} but not {@code : -}. */
    public boolean isAttached(int token) {
        return token > 0 && starts[token] == ends[token - 1] && !(isWord(token) && isWord(token - 1));
    }

    /** Where the token starts in the text as written. */
    public int start(int token) {
        return starts[token];
    }

    public int end(int token) {
        return ends[token];
    }

    /** The length of the folded token. */
    public int length(int token) {
        return (limits[token + 1] - limits[token]) >> 1;
    }

    /** A character of the folded token. */
    public char charAt(int token, int index) {
        return (char) CHARS.get(folded, limits[token] + 2 * index);
    }

    /** Characters {@code 4 × part} to {@code 4 × part + 3} of a short folded token, lowest first, padded with zeros. */
    public long packed(int token, int part) {
        return (long) LONGS.get(folded, limits[token] + 8 * part) & MASKS[length(token) * PARTS + part];
    }

    public String folded(int token) {
        return new String(folded, limits[token], limits[token + 1] - limits[token], StandardCharsets.UTF_16LE);
    }

    void clear() {
        size = 0;
    }

    /** The byte at which the next token's folded form starts. */
    int limit() {
        return limits[size];
    }

    /** Makes room for this many more folded characters. */
    void reserve(int characters) {
        long needed = limit() + 2L * (characters + PACKED_LENGTH);
        if (needed > folded.length) {
            folded = Arrays.copyOf(folded, Math.toIntExact(needed + needed / 8));
        }
    }

    /** Adds a token whose folded form is already in place, up to the byte {@code limit}. */
    void add(byte kind, int start, int end, int limit) {
        if (size == kinds.length) {
            grow();
        }
        kinds[size] = kind;
        starts[size] = start;
        ends[size] = end;
        limits[++size] = limit;
    }

    void add(byte kind, int start, int end, CharSequence form) {
        int limit = limit();
        for (int i = 0; i < form.length(); i++, limit += 2) {
            CHARS.set(folded, limit, form.charAt(i));
        }
        add(kind, start, end, limit);
    }

    private void grow() {
        kinds = Arrays.copyOf(kinds, 2 * size);
        starts = Arrays.copyOf(starts, 2 * size);
        ends = Arrays.copyOf(ends, 2 * size);
        limits = Arrays.copyOf(limits, 2 * size + 1);
    }

    private static long[] masks() {
        long[] masks = new long[(PACKED_LENGTH + 1) * PARTS];
        for (int i = 0; i < masks.length; i++) {
            int characters = i / PARTS - 4 * (i % PARTS);
            masks[i] = characters >= 4 ? -1 : (1L << (16 * Math.max(0, characters))) - 1;
        }
        return masks;
    }
}
