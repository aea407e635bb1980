package org.lexitally.engine.internal.text;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/**
 * A portion of a text, as words and the signs, emoticons and emoji between them. The tokenizer refills this
 * buffer, so that no token is an object.
 */
public final class Tokens {
    static final int WORD = 0;
    static final int SIGN = 1;
    static final int SENTENCE_END = 2;

    private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;
    private static final long GATHER_TOP_BITS = 0x0002040810204081L;

    private static final int KEY_BYTES = 2 * Long.BYTES;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    /** For a form of each length, which bytes of its two longs belong to it. */
    private static final long[] MASKS = masks();

    private static final int START = 0;
    private static final int END = 1;
    /** The first byte of the folded form. */
    private static final int FORM = 2;
    /** The folded form's length, above two bits for the kind. */
    private static final int SHAPE = 3;

    private static final int FIELDS = 4;

    /** The text folded to one byte for each character, and after it the forms of tokens that need more bytes than that. */
    byte[] folded = new byte[1024];

    final Codebook codebook = new Codebook();

    private final PlainText plain;
    private final StringBuilder decoded = new StringBuilder();
    private int[] fields = new int[FIELDS * 128];
    private int size;
    private int otherForms;

    Tokens(PlainText plain) {
        this.plain = plain;
    }

    public int size() {
        return size;
    }

    public boolean isWord(int token) {
        return (fields[FIELDS * token + SHAPE] & 3) == WORD;
    }

    public boolean endsSentence(int token) {
        return (fields[FIELDS * token + SHAPE] & 3) == SENTENCE_END;
    }

    /**
     * Whether the token touches the one before it where a space would matter: {@code :-|} is not {@code : -|}, but
     * {@code quoi?} is {@code quoi ?}, and {@code a,b} is {@code a, b}.
     */
    public boolean isAttached(int token) {
        if (token == 0 || from(token) != to(token - 1)) {
            return false;
        }
        return isWord(token - 1)
                ? !isWord(token) && !isOneOf(token, ",.?!")
                : !(isWord(token) && isOneOf(token - 1, ",."));
    }

    /** Whether an empty line stands before the token, as it does between HTML's paragraphs, cells and list items. */
    public boolean opensParagraph(int token) {
        return token > 0 && plain.hasEmptyLine(to(token - 1), from(token));
    }

    private boolean isOneOf(int token, String signs) {
        return signs.indexOf(sign(token)) >= 0;
    }

    /** The folded token if it is one character, and otherwise 0. */
    public char sign(int token) {
        int length = fields[FIELDS * token + SHAPE] >>> 2;
        // Once the codebook is full, even a comma may take an escape and three bytes.
        return length == 1 || (length == 4 && folded[fields[FIELDS * token + FORM]] == Codebook.ESCAPE)
                ? initial(token)
                : 0;
    }

    /** The first character of the folded token. */
    public char initial(int token) {
        int at = fields[FIELDS * token + FORM];
        return folded[at] == Codebook.ESCAPE ? unescape(at) : codebook.decode(folded[at]);
    }

    /** Where the token starts in the text as written. */
    public int start(int token) {
        return plain.asWritten(from(token), false);
    }

    public int end(int token) {
        return plain.asWritten(to(token), true);
    }

    /** Where the token starts in the plain text. */
    int from(int token) {
        return fields[FIELDS * token + START];
    }

    int to(int token) {
        return fields[FIELDS * token + END];
    }

    /**
     * Half of the token's first 16 bytes, padded with zeros. Two tokens of one tokenizer with equal halves are equal
     * when folded, if one of them {@link #hasWholeKey}.
     */
    public long key(int token, int half) {
        int length = fields[FIELDS * token + SHAPE] >>> 2;
        long bytes = (long) LONGS.get(folded, fields[FIELDS * token + FORM] + half * Long.BYTES);
        return bytes & MASKS[2 * Math.min(length, KEY_BYTES) + half];
    }

    /** Whether the token is shorter than the 16 bytes of its key. A longer token's key never equals that of such a token. */
    public boolean hasWholeKey(int token) {
        return fields[FIELDS * token + SHAPE] >>> 2 < KEY_BYTES;
    }

    /** All of the token's bytes, as a key for one that has no whole {@link #key}. */
    public String longKey(int token) {
        int length = fields[FIELDS * token + SHAPE] >>> 2;
        return new String(folded, fields[FIELDS * token + FORM], length, StandardCharsets.ISO_8859_1);
    }

    /** The folded token, valid until the next call. */
    public CharSequence form(int token) {
        StringBuilder form = decode(token);
        if (hasBrokenWords()) {
            int length = 0;
            for (int i = 0; i < form.length(); i++) {
                if (form.charAt(i) != Dehyphenator.BREAK) {
                    form.setCharAt(length++, form.charAt(i));
                }
            }
            form.setLength(length);
        }
        return form;
    }

    /** For a word that was hyphenated at a line end, its forms without and with that hyphen. Empty for other tokens. */
    public List<String> spellings(int token) {
        String form = hasBrokenWords() ? decode(token).toString() : "";
        return form.indexOf(Dehyphenator.BREAK) < 0 ? List.of() : Dehyphenator.spellings(form);
    }

    boolean hasBrokenWords() {
        return plain.hasBrokenWords();
    }

    private StringBuilder decode(int token) {
        decoded.setLength(0);
        int at = fields[FIELDS * token + FORM];
        for (int end = at + (fields[FIELDS * token + SHAPE] >>> 2); at < end; at++) {
            if (folded[at] != Codebook.ESCAPE) {
                decoded.append(codebook.decode(folded[at]));
            } else {
                decoded.append(unescape(at));
                at += 3;
            }
        }
        return decoded;
    }

    public String folded(int token) {
        return form(token).toString();
    }

    /** Empties the buffer for a portion of a text of this length. */
    void clear(int textLength) {
        size = 0;
        otherForms = textLength + 1;
        reserve(0);
    }

    /** Drops all but the last tokens. Their forms stay where they are. */
    void keepLast(int count) {
        System.arraycopy(fields, FIELDS * (size - count), fields, 0, FIELDS * count);
        size = count;
    }

    /** A bit for each of the 64 bytes from here that is zero, found eight bytes at a time. */
    long zeros(int from) {
        long zeros = 0;
        for (int i = 0; i < Long.SIZE; i += Long.BYTES) {
            long bytes = (long) LONGS.get(folded, from + i);
            long topBitIfZero = ~(((bytes & LOW_BITS) + LOW_BITS) | bytes | LOW_BITS);
            zeros |= ((topBitIfZero * GATHER_TOP_BITS) >>> 56) << i;
        }
        return zeros;
    }

    /** Adds a token whose folded form is the first {@code length} bytes at its place in the folded text. */
    void add(int kind, int start, int end, int length) {
        add(kind, start, end, start, length);
    }

    void add(int kind, int start, int end, CharSequence form) {
        reserve(4L * form.length());
        int first = otherForms;
        for (int i = 0; i < form.length(); i++) {
            char c = form.charAt(i);
            byte code = codebook.encode(c);
            if (code == Codebook.NONE) {
                escape(c);
            } else {
                folded[otherForms++] = code;
            }
        }
        add(kind, start, end, first, otherForms - first);
    }

    /** Adds a word that is its own folded form, and has no character that the codebook would give a byte. */
    void addEscaped(char[] text, int start, int end) {
        reserve(4L * (end - start));
        int first = otherForms;
        for (int at = start; at < end; at++) {
            escape(text[at]);
        }
        add(WORD, start, end, first, otherForms - first);
    }

    /** Seven bits at a time, since no byte of a form may be zero. */
    private void escape(char c) {
        int bits = c >> 14 | (c >> 7 & 0x7f) << 8 | (c & 0x7f) << 16;
        INTS.set(folded, otherForms, (bits | 0x808080) << 8 | Codebook.ESCAPE);
        otherForms += Integer.BYTES;
    }

    private char unescape(int at) {
        return (char) ((folded[at + 1] & 0x7f) << 14 | (folded[at + 2] & 0x7f) << 7 | (folded[at + 3] & 0x7f));
    }

    /**
     * Adds and counts the words from {@code start} on, for as long as a space follows each, and returns where it stops.
     * For speed, it calls nothing that is not inlined.
     *
     * @param stops has a bit for each of the 64 characters from {@code block} on that is no plain letter
     */
    int addPlainWords(char[] chars, int start, int block, long stops, TextCounts counts) {
        makeRoom(Long.SIZE);
        int[] into = fields;
        int token = size;
        int big = 0;
        int at = start;
        for (long left = stops; left != 0; left &= left - 1) {
            int stop = block + Long.numberOfTrailingZeros(left);
            if (stop == at || chars[stop] > ' ') {
                break;
            }
            set(into, token++, WORD, at, stop, at, stop - at);
            big += TextCounts.big(stop - at);
            at = stop + 1;
        }
        counts.addWords(token - size, big);
        size = token;
        return at;
    }

    private void add(int kind, int start, int end, int form, int length) {
        makeRoom(1);
        set(fields, size++, kind, start, end, form, length);
    }

    private static void set(int[] into, int token, int kind, int start, int end, int form, int length) {
        int at = FIELDS * token;
        into[at + SHAPE] = length << 2 | kind;
        into[at + FORM] = form;
        into[at + END] = end;
        into[at + START] = start;
    }

    private void makeRoom(int tokens) {
        if (FIELDS * (size + tokens) > fields.length) {
            fields = Arrays.copyOf(fields, 2 * fields.length);
        }
    }

    private void reserve(long bytes) {
        long needed = otherForms + bytes + Long.SIZE;
        if (needed > folded.length) {
            folded = Arrays.copyOf(folded, Math.toIntExact(needed + needed / 8));
        }
    }

    private static long[] masks() {
        long[] masks = new long[2 * (KEY_BYTES + 1)];
        for (int i = 0; i < masks.length; i++) {
            int bytes = i / 2 - Long.BYTES * (i % 2);
            masks[i] = bytes >= Long.BYTES ? -1 : (1L << (Byte.SIZE * Math.max(0, bytes))) - 1;
        }
        return masks;
    }
}
