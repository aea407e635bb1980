package org.lexitally.engine.ops.text.segment;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.text.Cuts;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextSplitters;
import org.lexitally.engine.internal.text.WordOffsets;

/** Splits each text into segments, which take its place in copies of its row. For one thread. */
public final class Segmenter {
    private static final Columns COLUMNS = Columns.of(
            Column.text("Source Row"), Column.integer("Segment"), Column.integer("Start"), Column.integer("End"));

    /** Each text gives this many rows, however short it is. */
    private static final int MOST_PARTS = 10_000;

    /** What a segment is. */
    public enum Kind {
        /** As the scorer counts them for WPS. */
        SENTENCES,
        /** What stands between empty lines. */
        PARAGRAPHS,
        LINES,
        /** So many words, and then the rest. */
        WORDS,
        /** So many parts, with equal numbers of words. */
        PARTS,
        /** What stands between the delimiters. */
        PIECES
    }

    /**
     * How to split.
     *
     * @param number of words for {@link Kind#WORDS}, of parts for {@link Kind#PARTS}
     * @param delimiter for {@link Kind#PIECES}, compared character by character
     */
    public record Options(Kind kind, int number, String delimiter) {}

    /**
     * A stretch of a text, without the spaces around it.
     *
     * @param number counts from 1 in its text
     * @param text null for the one segment of a missing text
     */
    public record Segment(
            int number, int start, int end, @Nullable String text) {
        /** The values of the new columns after Source Row, with NaN for a missing one. */
        public double[] place() {
            return text == null ? new double[] {Double.NaN, Double.NaN, Double.NaN} : new double[] {number, start, end};
        }
    }

    private final Options options;
    private final TextInput input;
    private final TextSplitters tokenizers;
    private final Columns columns;
    private final WordOffsets words = new WordOffsets();
    private long texts;
    private long missing;
    private long tooShort;
    private long severalLines;
    private long divided;

    public Segmenter(Columns table, TextInput input, Options options) {
        this.options = options;
        this.input = input;
        tokenizers = new TextSplitters(input);
        columns = COLUMNS.distinctFrom(table);
        int number = options.number();
        if (options.kind() == Kind.WORDS && number < 1) {
            throw new InputException("A segment cannot have " + number + " words. Give 1 or more.", Option.SEGMENTS);
        }
        if (options.kind() == Kind.PARTS && (number < 1 || number > MOST_PARTS)) {
            throw new InputException(
                    "A text cannot have " + number + " parts. Give 1 to " + MOST_PARTS + ".", Option.SEGMENTS);
        }
        if (options.kind() == Kind.PIECES && options.delimiter().isEmpty()) {
            throw new InputException("The delimiter is empty. Type what stands between the pieces.", Option.DELIMITER);
        }
    }

    /** The new columns, which go after the input's. */
    public Columns columns() {
        return columns;
    }

    /** The input's column in which each segment takes the place of its text. */
    public int textColumn() {
        return input.textColumn();
    }

    /** Gives at least one segment, so that no row is lost. */
    public void split(Row row, Consumer<Segment> segments) {
        String text = input.text(row);
        if (text == null) {
            missing++;
            segments.accept(new Segment(1, 0, 0, null));
            return;
        }
        texts++;
        var cutter = new Cutter(text, segments);
        switch (options.kind()) {
            case PARAGRAPHS -> atLineBreaks(cutter, 2);
            case LINES -> atLineBreaks(cutter, 1);
            case PIECES -> atDelimiters(cutter);
            case SENTENCES, WORDS, PARTS -> {
                words.read(tokenizers.of(row), text);
                betweenWords(cutter);
            }
        }
        cutter.finish();
    }

    private void atLineBreaks(Cutter cutter, int breaksInARow) {
        String text = cutter.text;
        boolean begun = false;
        boolean wrapped = false;
        int breaks = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (Cuts.isLineBreak(c)) {
                breaks += c == '\u2029' ? 2 : text.startsWith("\r\n", at) ? 0 : 1;
            } else if (!Cuts.isBlank(c)) {
                if (begun && breaks >= breaksInARow) {
                    cutter.cut(at, at);
                }
                wrapped |= begun && breaks > 0;
                begun = true;
                breaks = 0;
            }
        }
        severalLines += wrapped && cutter.number == 1 ? 1 : 0;
    }

    private void atDelimiters(Cutter cutter) {
        String delimiter = options.delimiter();
        for (int at = cutter.text.indexOf(delimiter); at >= 0; at = cutter.text.indexOf(delimiter, cutter.from)) {
            cutter.cut(at, at + delimiter.length());
        }
    }

    private void betweenWords(Cutter cutter) {
        long size = options.number();
        for (int word = 1; word < words.size(); word++) {
            long due =
                    switch (options.kind()) {
                        case PARTS -> 1 + word * size / words.size();
                        case WORDS -> 1 + word / size;
                        default -> cutter.number + (words.opensSentence(word) ? 1 : 0);
                    };
            if (due > cutter.number && !Cuts.isJoined(words, word)) {
                int at = Cuts.before(words, word);
                do {
                    cutter.cut(at, at);
                } while (options.kind() == Kind.PARTS && cutter.number < due);
            }
        }
    }

    public void report(Consumer<String> warnings) {
        if (missing > 0) {
            warnings.accept(Counted.of(
                            missing, "row has no text, so its segment is", "rows have no text, so their segments are")
                    + " missing.");
        }
        if (tooShort > 0) {
            warnings.accept(Counted.of(tooShort, "text has", "texts have") + " too few words for " + options.number()
                    + " parts, so some parts are empty.");
        }
        if (severalLines > 0) {
            warnings.accept(
                    Counted.of(severalLines, "text has", "texts have")
                            + " several lines but no empty line, and stayed whole. If each line is a paragraph, split into lines.");
        }
        if (options.kind() == Kind.PIECES && texts > 0 && divided == 0) {
            warnings.accept("No text holds the delimiter \"" + options.delimiter()
                    + "\". It is taken as typed, with its case and spaces.");
        }
        tokenizers.report(warnings);
    }

    /** Numbers the segments of one text, from left to right. */
    private final class Cutter {
        private final String text;
        private final Consumer<Segment> segments;
        private int number = 1;
        private int from;
        private int filled;

        Cutter(String text, Consumer<Segment> segments) {
            this.text = text;
            this.segments = segments;
        }

        /** Ends the segment at {@code to}. An empty one keeps its number, and gives a row only as one of equal parts. */
        void cut(int to, int next) {
            int start = from;
            int end = to;
            while (start < end && Cuts.isBlank(text.charAt(start))) {
                start++;
            }
            while (start < end && Cuts.isBlank(text.charAt(end - 1))) {
                end--;
            }
            if (start < end || options.kind() == Kind.PARTS) {
                segments.accept(new Segment(number, start, end, text.substring(start, end)));
            }
            filled += start < end ? 1 : 0;
            number++;
            from = next;
        }

        void finish() {
            divided += number > 1 ? 1 : 0;
            do {
                cut(text.length(), text.length());
            } while (options.kind() == Kind.PARTS && number <= options.number());
            if (options.kind() == Kind.PARTS) {
                tooShort += filled < options.number() ? 1 : 0;
            } else if (filled == 0) {
                segments.accept(new Segment(1, 0, 0, ""));
            }
        }
    }
}
