package org.lexitally.engine.text;

import java.util.stream.IntStream;

/** The kinds of sign that are counted, in the order and under the names of LIWC-22's columns. */
public enum Punctuation {
    PERIOD("Period"),
    COMMA("Comma"),
    QUESTION_MARK("QMark"),
    EXCLAMATION_MARK("Exclam"),
    APOSTROPHE("Apostro"),
    OTHER("OtherP"),
    EMOJI("Emoji");

    private static final Punctuation[] ASCII =
            IntStream.range(0, 0x80).mapToObj(c -> classify((char) c)).toArray(Punctuation[]::new);

    private final String column;

    Punctuation(String column) {
        this.column = column;
    }

    public String column() {
        return column;
    }

    /** The kind of a folded sign. */
    static Punctuation of(char sign) {
        return sign < 0x80 ? ASCII[sign] : classify(sign);
    }

    private static Punctuation classify(char sign) {
        return switch (sign) {
            case '.', '…', '。', '｡', '।', '۔' -> PERIOD;
            case ',', '、', '،' -> COMMA;
            case '?', '؟' -> QUESTION_MARK;
            case '!' -> EXCLAMATION_MARK;
            case '\'' -> APOSTROPHE;
            default -> OTHER;
        };
    }

    boolean canEndSentence() {
        return this == PERIOD || this == QUESTION_MARK || this == EXCLAMATION_MARK;
    }
}
