package org.lexitally.engine.internal.csv;

import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.file.ZipArchive;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.CsvRecords.Fields;

/** The rows of one sheet of an Excel workbook, as records. */
public final class SheetRecords implements Records {
    public static final Setting<String> SHEET =
            Setting.of("sheet", "Sheet", "", "The sheet of an .xlsx file that has several.");

    /** The formats for dates and times that ECMA-376 knows by number, in part 1, section 18.8.30. */
    private static final Pattern DATE_FORMAT_ID = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8]");

    /** What a format shows as it is, and its colours and locales. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+]).*?]");

    private static final Pattern DATE_PARTS = Pattern.compile("(?i)[^\\[]*[ydh][^\\[]*");

    private final TextFile file;
    private final String sheet;

    /** @param wanted the sheet's name, or empty where the workbook shows only one that is filled */
    public SheetRecords(TextFile file, String wanted) {
        this.file = file;
        List<String> all = new ArrayList<>();
        List<String> shown = shown(file, all);
        List<String> fitting = wanted.isEmpty()
                ? shown
                : all.stream()
                        .filter(name -> name.strip().equalsIgnoreCase(wanted.strip()))
                        .toList();
        if (fitting.isEmpty()) {
            throw wanted.isEmpty()
                    ? new InputException(file.name() + " shows no sheet with anything on it.")
                    : new InputException(
                            file.name() + " has no sheet \"" + wanted + "\". " + Suggestion.among(all, wanted), SHEET);
        }
        if (fitting.size() > 1) {
            throw new InputException(
                    file.name() + " has the sheets " + Suggestion.list(fitting) + ". Name the one to read.", SHEET);
        }
        sheet = fitting.get(0);
    }

    /** The names of the sheets that are visible and filled. */
    public static List<String> shown(TextFile file) {
        return shown(file, new ArrayList<>());
    }

    private static List<String> shown(TextFile file, List<String> all) {
        ZipArchive.checkSize(file);
        List<String> shown = new ArrayList<>();
        open(file, workbook -> {
            for (Sheet each : workbook.getSheets().toList()) {
                all.add(each.getName());
                try (var rows = each.openStream()) {
                    if (each.getVisibility() == SheetVisibility.VISIBLE
                            && rows.anyMatch(row -> !fields(row).isEmpty())) {
                        shown.add(each.getName());
                    }
                }
            }
        });
        return shown;
    }

    private interface Reader {
        void read(ReadableWorkbook workbook) throws IOException;
    }

    private static void open(TextFile file, Reader reader) {
        try (InputStream bytes = file.opener().open();
                var workbook = new ReadableWorkbook(bytes, new ReadingOptions(true, false))) {
            reader.read(workbook);
        } catch (IOException | ExcelReaderException | NumberFormatException e) {
            throw new InputException(file.name()
                    + " is no sound .xlsx workbook. Save it as .xlsx with no password, or as \"CSV UTF-8\".");
        }
    }

    String name() {
        return file.name();
    }

    List<Fields> first(int count) {
        List<Fields> records = new ArrayList<>();
        read(count, records::add);
        return records;
    }

    @Override
    public void read(Consumer<Fields> action) {
        read(Long.MAX_VALUE, action);
    }

    private void read(long mostRows, Consumer<Fields> action) {
        open(file, workbook -> {
            long[] next = {1};
            try (var rows = workbook.findSheet(sheet).orElseThrow().openStream()) {
                rows.limit(mostRows).forEach(row -> {
                    // A workbook leaves out empty rows, and one of them tells a title from the header.
                    if (row.getRowNum() > next[0]) {
                        action.accept(new Fields(next[0], new String[0], false));
                    }
                    action.accept(fields(row));
                    next[0] = row.getRowNum() + 1L;
                });
            }
        });
    }

    @Override
    public String place(long number) {
        return file.name() + ", row " + number;
    }

    private static Fields fields(org.dhatim.fastexcel.reader.Row row) {
        return new Fields(row.getRowNum(), row.stream().map(SheetRecords::text).toArray(String[]::new), false);
    }

    /** A formula gives the result that was saved with it, and a date is written as in ISO 8601. */
    private static @Nullable String text(@Nullable Cell cell) {
        if (cell == null) {
            return null;
        }
        String raw = Objects.toString(cell.getRawValue(), "");
        if (cell.getValue() instanceof Number number) {
            if (isDate(cell) && number.doubleValue() >= 0) {
                LocalDateTime date = cell.asDate();
                return date.format(
                        number.doubleValue() < 1
                                ? DateTimeFormatter.ISO_LOCAL_TIME
                                : date.toLocalTime().equals(LocalTime.MIDNIGHT)
                                        ? DateTimeFormatter.ISO_LOCAL_DATE
                                        : DateTimeFormatter.ISO_LOCAL_DATE_TIME);
            }
            // An id may have more digits than a double.
            return raw.chars().allMatch(Character::isDigit) ? raw : CsvOutput.cell(number.doubleValue());
        }
        String text = cell.getValue() instanceof Boolean truth
                ? truth.toString().toUpperCase(Locale.ROOT)
                : Objects.toString(cell.getValue(), raw);
        return text.isEmpty() ? null : text;
    }

    private static boolean isDate(Cell cell) {
        String format = LITERALS.matcher(Objects.toString(cell.getDataFormatString(), ""))
                .replaceAll("");
        return DATE_FORMAT_ID.matcher(String.valueOf(cell.getDataFormatId())).matches()
                || DATE_PARTS.matcher(format).matches();
    }
}
