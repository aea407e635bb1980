package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;

/** A sheet's header, if it has one, and the rows and columns under it. */
record Body(String name, @Nullable Line header, List<Line> lines, List<SheetColumn> columns) {
    /** Before a column's number, where the number must not be taken for a name. No cell opens with it. */
    static final String POSITION = " ";

    static final Pattern RANGE = Pattern.compile("(\\d{1,9})(-(\\d{1,9})?)?");

    static Body of(String name, @Nullable Line header, List<Line> lines) {
        if (lines.isEmpty()) {
            throw new InputException(name + " has no entries.");
        }
        int width = Math.max(
                header == null ? 0 : header.width(),
                lines.stream().mapToInt(Line::width).max().orElse(0));
        List<SheetColumn> columns = IntStream.range(0, width)
                .mapToObj(index -> new SheetColumn(index, header, lines))
                .toList();
        for (Line line : lines) {
            for (int i = 0; i < line.width(); i++) {
                if (!line.trimmed(i).isEmpty()) {
                    columns.get(i).observe(line.trimmed(i));
                }
            }
        }
        return new Body(name, header, lines, columns);
    }

    /** With the first of these rows as the header. */
    static Body headed(String name, List<Line> all) {
        Line header = all.get(0);
        // Files that were joined end to end have their header more than once.
        List<Line> lines = all.stream()
                .skip(1)
                .filter(line -> header.width() == 1 || !line.cells().equals(header.cells()))
                .toList();
        Body body = of(name, header, lines);
        // R's write.table has no name above the numbers or words that it gives the rows.
        SheetColumn first = body.columns.get(0);
        boolean rowNames = lines.stream().allMatch(line -> line.width() == header.width() + 1)
                && (first.rises()
                        || (body.columns.stream().skip(1).allMatch(SheetColumn::hasValues)
                                && header.cells().stream().allMatch(cell -> Names.entryRank(cell) < 0)));
        List<String> shifted =
                Stream.concat(Stream.of(""), header.cells().stream()).toList();
        return rowNames ? of(name, header.with(shifted), lines) : body;
    }

    /** The same rows, with the first as their header. */
    Body withHeader() {
        return header == null ? headed(name, lines) : this;
    }

    /** The columns that have a name or a cell. */
    List<SheetColumn> used() {
        return columns.stream()
                .filter(column -> column.filled > 0 || !column.name.isEmpty())
                .toList();
    }

    /** The columns that the user gave by name or number. */
    List<SheetColumn> chosen(Settings settings, Setting<List<String>> setting) {
        var names = new Columns(
                columns.stream().map(column -> Column.text(column.name)).toList());
        List<SheetColumn> chosen = new ArrayList<>();
        for (String label : settings.get(setting)) {
            List<SheetColumn> found = find(label, names).mapToObj(columns::get).toList();
            if (found.isEmpty()) {
                List<String> known = columns.stream().map(SheetColumn::label).toList();
                throw InputException.unknown(name + " has no column \"" + label + "\".", label, known, setting);
            }
            chosen.addAll(found);
        }
        return chosen;
    }

    /** The column of this name, or else those of this number or range. */
    static IntStream find(String label, Columns names) {
        OptionalInt named = label.startsWith(POSITION) ? OptionalInt.empty() : names.find(label);
        return named.isPresent()
                ? named.stream()
                : IntStream.range(0, names.size()).filter(index -> isIn(label.strip(), index + 1));
    }

    /** Whether the text is this number, or a range such as {@code 2-4} or {@code 2-} that has it. */
    static boolean isIn(String range, long number) {
        Matcher parts = RANGE.matcher(range);
        if (!parts.matches()) {
            return false;
        }
        long from = Long.parseLong(parts.group(1));
        return parts.group(2) == null
                ? number == from
                : number >= from && (parts.group(3) == null || number <= Long.parseLong(parts.group(3)));
    }

    /** The setting that chooses these columns: by their names, or by numbers where a name would not do. */
    Proposal choice(Argument setting, List<SheetColumn> chosen) {
        int first = chosen.get(0).index;
        if (header == null && chosen.size() > 3 && chosen.equals(columns.subList(first, columns.size()))) {
            return Proposal.of(setting, (first + 1) + "-");
        }
        return new Proposal(setting, chosen.stream().map(this::nameOrNumber).toList());
    }

    private String nameOrNumber(SheetColumn column) {
        boolean shared = columns.stream().anyMatch(other -> other != column && other.name.equals(column.name));
        return shared || column.name.contains(",") ? String.valueOf(column.index + 1) : column.label();
    }
}
