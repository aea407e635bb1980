package org.lexitally.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.internal.csv.CsvOutput;

/** Writes a table as an Excel workbook. Its strings are never formulas. Only this class loads the library. */
final class WorkbookWriter extends TableWriter {
    private static final int MOST_CHARACTERS = 32_767;

    /** A number that Excel keeps digit for digit. So 007 and an id of 18 digits stay text. */
    private static final Pattern NUMBER = Pattern.compile("(?=.{1,15}$)-?(0|[1-9]\\d*)(\\.\\d+)?");

    private final Path file;
    private final List<String> names;
    private final Workbook workbook;
    private final Worksheet sheet;
    private int rows;

    WorkbookWriter(Schema schema, Path file, OutputStream bytes) {
        super(schema);
        this.file = file;
        names = schema.columns().names();
        workbook = new Workbook(bytes, "Lexitally", null);
        sheet = workbook.newWorksheet("Result");
        sheet.freezePane(0, 1);
        refuseIf(names.size() > Worksheet.MAX_COLS, "a sheet holds at most 16,384 columns");
        write(names.toArray());
    }

    private void refuseIf(boolean tooMuch, String limit) {
        if (tooMuch) {
            throw new InputException(file + " cannot be written, since " + limit + ". Name a .csv file.");
        }
    }

    private void write(@Nullable Object[] cells) {
        refuseIf(rows == Worksheet.MAX_ROWS, "a sheet holds at most 1,048,576 rows");
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] instanceof Double number) {
                sheet.value(rows, i, number);
            } else if (cells[i] instanceof String text) {
                if (text.length() > MOST_CHARACTERS) {
                    refuseIf(
                            true,
                            "a cell holds at most 32,767 characters, and \"" + names.get(i) + "\" has more in row "
                                    + (rows + 1));
                }
                sheet.inlineString(rows, i, text);
            }
        }
        try {
            if (++rows % 100 == 0) {
                sheet.flush();
            }
        } catch (IOException e) {
            throw new OutputFile.Failure(file, e);
        }
    }

    @Override
    protected RowBuilder newRow() {
        @Nullable Object[] cells = new Object[names.size()];
        return new RowBuilder() {
            @Override
            protected void setText(int index, @Nullable String value) {
                cells[index] = value;
            }

            @Override
            protected void setNumber(int index, double value) {
                cells[index] =
                        Double.isNaN(value) ? null : Double.isFinite(value) ? (Object) value : CsvOutput.cell(value);
            }

            @Override
            protected void copy(int index, Row from, int fromIndex) {
                String text = from.text(fromIndex);
                cells[index] = text != null && NUMBER.matcher(text).matches() ? (Object) Double.valueOf(text) : text;
            }

            @Override
            protected void append(@Nullable String id, @Nullable Row from) {
                write(cells);
            }
        };
    }

    @Override
    protected void close() {
        try {
            workbook.finish();
        } catch (IOException e) {
            throw new OutputFile.Failure(file, e);
        }
    }
}
