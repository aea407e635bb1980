package org.lexitally.engine.internal.text;

/**
 * Spells folded characters as single bytes, so that most words fit in two longs. The first characters that a
 * tokenizer meets get a byte each, and keep it. Any later one takes {@link #ESCAPE} and three more.
 */
final class Codebook {
    static final byte NONE = 0;
    static final byte ESCAPE = 1;

    /** A bit above the byte in {@link #plain}, for the {@link PlainText#TRIGGERS}. */
    static final char TRIGGER = 0x100;

    /** For each plain letter or digit as it is written, the byte of its folded form, once it has been met. */
    final char[] plain = new char[Character.MAX_VALUE + 1];

    private final byte[] bytes = new byte[Character.MAX_VALUE + 1];
    private final char[] characters = new char[256];
    private int used = ESCAPE + 1;

    Codebook() {
        PlainText.TRIGGERS.chars().forEach(c -> plain[c] = TRIGGER);
    }

    /** Chinese would use up all bytes on its first lines, so only scripts with few letters get them. */
    byte encode(char folded) {
        if (bytes[folded] == NONE && used < characters.length && folded < 0x2e80) {
            characters[used] = folded;
            bytes[folded] = (byte) used++;
        }
        return bytes[folded];
    }

    char decode(byte code) {
        return characters[code & 0xff];
    }
}
