package org.lexitally.engine.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Column;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Suggestion;

/** A sheet's header, if it has one, and the rows and columns under it. */
record Body(String name, @Nullable Line header, List<Line> lines, List<Field> fields) {

    static Body of(Sheet sheet, Reading.Mapping mapping, Consumer<String> warnings) {
        List<Line> all = sheet.lines;
        Top top = all.isEmpty() ? new Top(0, false) : Top.of(all, mapping);
        if (top.start() > 0) {
            warnings.accept(all.get(top.start()).place() + " is read as the " + (top.header() ? "header" : "first row")
                    + ", and " + Counted.of(top.start(), "row above it is", "rows above it are") + " left out.");
        }
        List<Line> lines = all.subList(top.start(), all.size());
        return top.header() ? headed(sheet.name, lines) : of(sheet.name, null, lines);
    }

    /** The same rows, with the first as their header. */
    Body withHeader() {
        return header == null ? headed(name, lines) : this;
    }

    private static Body headed(String name, List<Line> all) {
        Line header = all.get(0);
        // Files that were joined end to end have their header more than once.
        List<Line> lines = all.stream()
                .skip(1)
                .filter(line -> header.width() == 1 || !line.hasCellsOf(header))
                .toList();
        Body body = of(name, header, lines);
        return body.unnamedColumn(header)
                .map(column -> of(name, header.withGapAt(column), lines))
                .orElse(body);
    }

    private static Body of(String name, @Nullable Line header, List<Line> lines) {
        if (lines.isEmpty()) {
            throw new InputException(name + " has no entries.");
        }
        int width = Math.max(
                header == null ? 0 : header.width(),
                lines.stream().mapToInt(Line::width).max().orElse(0));
        List<Field> fields = IntStream.range(0, width)
                .mapToObj(index -> new Field(index, header, lines))
                .toList();
        for (Line line : lines) {
            for (int i = 0; i < line.width(); i++) {
                if (!line.trimmed(i).isEmpty()) {
                    fields.get(i).observe(line.trimmed(i));
                }
            }
        }
        return new Body(name, header, lines, fields);
    }

    /** Where the header is one name short, the column that it skips: row numbers, a rank, or R's names of the rows. */
    private Optional<Integer> unnamedColumn(Line names) {
        if (fields.size() != names.width() + 1 || 2L * fields.get(names.width()).filled <= lines.size()) {
            return Optional.empty();
        }
        boolean namesRows = fields.get(0).hasText()
                && fields.stream().skip(1).allMatch(Field::hasValues)
                && names.cells().noneMatch(cell -> cell.isEmpty() || Names.entryRank(cell) >= 0);
        return fields.stream()
                .filter(field -> field.index == 0
                        ? namesRows || (field.rises() && !Names.isBookkeeping(field.name) && !field.name.isEmpty())
                        : field.numbersTheRows())
                .map(field -> field.index)
                .findFirst();
    }

    /** The columns that have a name or a cell. */
    List<Field> used() {
        return fields.stream()
                .filter(field -> field.filled > 0 || !field.name.isEmpty())
                .toList();
    }

    /** The columns that the user gave by name or number. */
    List<Field> chosen(List<String> labels, Option option) {
        var names = new Columns(
                fields.stream().map(field -> Column.text(field.label())).toList());
        List<Field> chosen = new ArrayList<>();
        for (String label : labels) {
            boolean number = names.find(label).isEmpty()
                    && label.matches("[1-9]\\d{0,5}")
                    && Integer.parseInt(label) <= fields.size();
            chosen.add(fields.get(
                    number
                            ? Integer.parseInt(label) - 1
                            : names.find(label)
                                    .orElseThrow(() -> new InputException(
                                            name + " has no column \"" + label + "\". "
                                                    + Suggestion.among(names.names(), label),
                                            option))));
        }
        return chosen;
    }

    InputException doubt(String question, Option option) {
        return new InputException(name + " can be read in several ways. " + question, option);
    }
}
