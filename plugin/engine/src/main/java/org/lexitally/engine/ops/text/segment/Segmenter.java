package org.lexitally.engine.ops.text.segment;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.text.CutPoints;
import org.lexitally.engine.internal.text.EqualParts;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextSplitters;
import org.lexitally.engine.internal.text.WordOffsets;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;

/** Splits each text into segments, which take its place in copies of its row. */
public final class Segmenter implements Operation.Job {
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

    public static final Setting<Kind> KIND =
            Setting.of("into", "Split into", Kind.SENTENCES, "What each new row holds.");
    public static final Setting<Integer> WORDS =
            Setting.of("words", "Number of words", 100, "The words of each segment, with --into words.");
    public static final Setting<Integer> PARTS =
            Setting.of("parts", "Number of parts", 5, "The segments of each text, with --into parts.");
    public static final Setting<String> DELIMITER =
            Setting.of("delimiter", "Delimiter", "", "What stands between the pieces, as typed, with --into pieces.");

    public static final Output SEGMENTS = Output.table("segments", "one row for each segment.");

    public static final Operation OPERATION = Operation.of(Segmenter::new)
            .reads(TextSettings.TEXTS)
            .takes(TextSettings.ALL)
            .takes(KIND, WORDS, PARTS, DELIMITER)
            .writes(SEGMENTS);

    private static final Columns COLUMNS = Columns.of(
            Column.text("Source Row"), Column.integer("Segment"), Column.integer("Start"), Column.integer("End"));

    /** Each text gives as many rows as there are parts, however short it is. */
    private static final int MOST_PARTS = 10_000;

    private final TextInput input;
    private final Kind kind;

    /** The number of parts for {@link Kind#PARTS}, and of words for {@link Kind#WORDS}. */
    private final int size;

    private final String delimiter;
    private final TextSplitters splitters;
    private final WordOffsets words = new WordOffsets();
    private long texts;
    private long missing;
    private long tooShort;
    private long severalLines;
    private long divided;

    private Segmenter(Context context) {
        Columns table = context.columns(TextSettings.TEXTS);
        input = new TextInput(table, context.settings());
        splitters = new TextSplitters(input);
        kind = context.get(KIND);
        size = switch (kind) {
            case WORDS -> Refusals.atLeast(context.settings(), WORDS, 1);
            case PARTS -> Refusals.within(context.settings(), PARTS, 1, MOST_PARTS);
            default -> 0;
        };
        delimiter = context.get(DELIMITER);

        if (kind == Kind.PIECES && delimiter.isEmpty()) {
            throw new InputException("The delimiter is empty. Type what stands between the pieces.", DELIMITER);
        }
        int text = input.textColumn();
        context.plan(
                SEGMENTS, Schema.copyOf(table).replace(text, table.get(text)).plus(COLUMNS.distinctFrom(table)));
    }

    @Override
    public void run(Context context) {
        TableWriter output = context.open(SEGMENTS);
        context.table(TextSettings.TEXTS, 1).read(row -> split(row, output));
        report(context::warn);
    }

    /** Writes at least one segment, so that no row is lost. */
    private void split(Row row, TableWriter output) {
        String text = input.text(row);
        var segments = new SegmentWriter(row, Objects.requireNonNullElse(text, ""), output);
        if (text == null) {
            missing++;
            segments.write(null, Double.NaN, Double.NaN, Double.NaN);
            return;
        }
        texts++;
        switch (kind) {
            case SENTENCES ->
                splitters.of(row).sentences(text).forEach(sentence -> segments.cut(sentence.end(), sentence.end()));
            case PARAGRAPHS -> atLineBreaks(segments, 2);
            case LINES -> atLineBreaks(segments, 1);
            case PIECES -> atDelimiters(segments);
            case WORDS -> afterSoManyWords(segments, splitters.of(row));
            case PARTS -> intoEqualParts(segments, splitters.of(row));
        }
        segments.finish();
    }

    private void atLineBreaks(SegmentWriter segments, int breaksInARow) {
        String text = segments.text;
        boolean begun = false;
        boolean wrapped = false;
        int breaks = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (CutPoints.isLineBreak(c)) {
                breaks += c == '\u2029' ? 2 : text.startsWith("\r\n", at) ? 0 : 1;
            } else if (!CutPoints.isBlank(c)) {
                if (begun && breaks >= breaksInARow) {
                    segments.cut(at, at);
                }
                wrapped |= begun && breaks > 0;
                begun = true;
                breaks = 0;
            }
        }
        severalLines += wrapped && segments.number == 1 ? 1 : 0;
    }

    private void atDelimiters(SegmentWriter segments) {
        for (int at = segments.text.indexOf(delimiter); at >= 0; at = segments.text.indexOf(delimiter, segments.from)) {
            segments.cut(at, at + delimiter.length());
        }
    }

    private void afterSoManyWords(SegmentWriter segments, TextSplitter splitter) {
        words.read(splitter, segments.text);
        for (int word = 1; word < words.size(); word++) {
            if (word / size >= segments.number && !CutPoints.isJoined(words, word)) {
                cutBefore(word, segments);
            }
        }
    }

    private void intoEqualParts(SegmentWriter segments, TextSplitter splitter) {
        words.read(splitter, segments.text);
        int[] firstWords = EqualParts.firstWords(words, size);
        for (int part = 1; firstWords[part] < words.size(); part++) {
            cutBefore(firstWords[part], segments);
        }
    }

    private void cutBefore(int word, SegmentWriter segments) {
        int at = CutPoints.before(words, word);
        segments.cut(at, at);
    }

    private void report(Consumer<String> warnings) {
        if (missing > 0) {
            warnings.accept(Counted.of(
                            missing, "row has no text, so its segment is", "rows have no text, so their segments are")
                    + " missing.");
        }
        if (tooShort > 0) {
            warnings.accept(Counted.of(tooShort, "text has", "texts have") + " too few words for " + size
                    + " parts, so some parts are empty.");
        }
        if (severalLines > 0) {
            warnings.accept(
                    Counted.of(severalLines, "text has", "texts have")
                            + " several lines but no empty line, and stayed whole. If each line is a paragraph, split into lines.");
        }
        if (kind == Kind.PIECES && texts > 0 && divided == 0) {
            warnings.accept("No text holds the delimiter \"" + delimiter
                    + "\". It is taken as typed, with its case and spaces.");
        }
        splitters.report(warnings);
    }

    /** Numbers and writes the segments of one text, from left to right. */
    private final class SegmentWriter {
        private final Row row;
        private final String text;
        private final TableWriter output;
        private int number = 1;
        private int from;
        private int filled;

        SegmentWriter(Row row, String text, TableWriter output) {
            this.row = row;
            this.text = text;
            this.output = output;
        }

        /**
         * Ends the segment at {@code to}, and starts another at {@code next}. An empty segment uses up its number, but
         * gets a row only among equal parts.
         */
        void cut(int to, int next) {
            int start = CutPoints.afterBlanks(text, from, to);
            int end = CutPoints.beforeBlanks(text, start, to);
            if (start < end || kind == Kind.PARTS) {
                write(text.substring(start, end), number, start, end);
            }
            filled += start < end ? 1 : 0;
            number++;
            from = next;
        }

        void finish() {
            divided += number > 1 ? 1 : 0;
            do {
                cut(text.length(), text.length());
            } while (kind == Kind.PARTS && number <= size);
            if (kind == Kind.PARTS) {
                tooShort += filled < size ? 1 : 0;
            } else if (filled == 0) {
                number = 1;
                write("", 1, 0, 0);
            }
        }

        void write(@Nullable String segment, double... numberStartAndEnd) {
            String id = row.id();
            output.row(row)
                    .id(id + "_" + number)
                    .text(segment)
                    .text(id)
                    .numbers(numberStartAndEnd)
                    .add();
        }
    }
}
