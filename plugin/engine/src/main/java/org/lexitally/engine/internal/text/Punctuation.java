package org.lexitally.engine.internal.text;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.text.Profile;

/** The kinds of sign that are counted, in the order and under the names of LIWC's columns. */
public enum Punctuation {
    PERIOD("Period"),
    COMMA("Comma"),
    COLON("Colon"),
    SEMICOLON("SemiC"),
    QUESTION_MARK("QMark"),
    EXCLAMATION_MARK("Exclam"),
    DASH("Dash"),
    QUOTE("Quote"),
    APOSTROPHE("Apostro"),
    PARENTHESIS("Parenth"),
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
            case ':' -> COLON;
            case ';', '؛' -> SEMICOLON;
            case '-', '‒', '–', '—', '―' -> DASH;
            case '"' -> QUOTE;
            case '(', ')' -> PARENTHESIS;
            default -> OTHER;
        };
    }

    boolean canEndSentence() {
        return this == PERIOD || this == QUESTION_MARK || this == EXCLAMATION_MARK;
    }

    /** The kinds that have a column in this profile. Any other sign counts as {@link #OTHER}. */
    public static List<Punctuation> countedBy(Profile profile) {
        return profile == Profile.STANDARD
                ? List.of(PERIOD, COMMA, QUESTION_MARK, EXCLAMATION_MARK, APOSTROPHE, OTHER, EMOJI)
                : Stream.of(values()).filter(kind -> kind != EMOJI).toList();
    }
}
