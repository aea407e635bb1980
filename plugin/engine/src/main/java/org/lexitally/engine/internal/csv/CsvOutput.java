package org.lexitally.engine.internal.csv;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.BufferedOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;

/** Writes CSV in UTF-8 with decimal points and an empty cell for a missing value. Numbers keep all their digits. */
public final class CsvOutput implements Flushable {
    private final OutputStream out;
    private final Style style;

    /** What separates the cells, and whether a {@link FormulaGuard} keeps them text for a spreadsheet. */
    public enum Style {
        /** Commas, and each cell as it is, for another program to read. */
        EXACT,
        /** Commas, and guarded cells. */
        CSV_FILE,
        /** Tabs, and guarded cells. */
        TSV_FILE
    }

    public CsvOutput(OutputStream out) {
        this(out, Style.EXACT);
    }

    public CsvOutput(OutputStream out, Style style) {
        this.style = style;
        this.out = new BufferedOutputStream(out, 1 << 16);
    }

    /** The fewest digits that read back as this number, in every Java: none for NaN, and no point where it is whole. */
    public static String cell(double value) {
        if (Double.isNaN(value)) {
            return "";
        }
        boolean whole = value == Math.rint(value) && Math.abs(value) < 1e15;
        return whole ? Long.toString((long) value) : NumberOutput.toString(value, true);
    }

    public void header(Columns columns) {
        row(columns.names().toArray(String[]::new));
    }

    public void row(@Nullable String[] cells) {
        var line = new CsvLine(cells.length);
        Arrays.asList(cells).forEach(line::text);
        line(line);
    }

    public void line(CsvLine line) {
        try {
            line.writeTo(out, style);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a whole table, with its header. */
    public void table(Table table) {
        writer(Schema.of(table.columns()), UncheckedIOException::new).writeAll(table);
    }

    /**
     * Writes an output's header, and then takes its rows. A cell that is copied from the input stays as it was written.
     *
     * @param failure gives what to throw where a write fails
     */
    public TableWriter writer(Schema schema, Function<IOException, RuntimeException> failure) {
        class Lines extends TableWriter {
            Lines() {
                super(schema);
            }

            void write(CsvLine line) {
                try {
                    line.writeTo(out, style);
                } catch (IOException e) {
                    throw failure.apply(e);
                }
            }

            @Override
            protected RowBuilder newRow() {
                var line = new CsvLine(schema.fields().size());
                return new RowBuilder() {
                    @Override
                    protected void setText(int index, @Nullable String value) {
                        line.text(value);
                    }

                    @Override
                    protected void setNumber(int index, double value) {
                        line.number(value);
                    }

                    @Override
                    protected void setNumbers(int index, double[] values, int from, int to) {
                        line.numbers(values, from, to);
                    }

                    @Override
                    protected void copy(int index, Row from, int fromIndex) {
                        line.text(from.text(fromIndex));
                    }

                    @Override
                    protected void append(@Nullable String id, @Nullable Row from) {
                        write(line);
                    }
                };
            }

            @Override
            protected void close() {
                try {
                    flush();
                } catch (IOException e) {
                    throw failure.apply(e);
                }
            }
        }
        var lines = new Lines();
        var header = new CsvLine(schema.fields().size());
        schema.columns().names().forEach(header::text);
        lines.write(header);
        return lines;
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
