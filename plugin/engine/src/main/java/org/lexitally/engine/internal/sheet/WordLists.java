package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Objects;
import org.lexitally.engine.dictionary.Category;

/** Reads the layouts in which a category has a list of entries: on its line, in its column, or as the whole table. */
final class WordLists {
    private final DictionaryBuilder builder;

    WordLists(DictionaryBuilder builder) {
        this.builder = builder;
    }

    void readLines(Body body) {
        boolean numbered = body.used().size() > 2 && body.used().get(0).rises();
        SheetColumn first = body.used().get(numbered ? 1 : 0);
        Category category = null;
        for (Line line : body.lines()) {
            category = first.cell(line).isEmpty() ? category : builder.category(first.cell(line), line);
            if (category == null) {
                builder.faults.add(
                        line.place(), "the row has no category in its first cell. Give it one, or remove the row.");
            } else {
                add(line, first.index + 1, category);
            }
        }
    }

    void readColumns(Body body) {
        Line header = Objects.requireNonNull(body.header());
        List<SheetColumn> columns = body.used();
        boolean lone = columns.stream().filter(column -> !column.name.isEmpty()).count() == 1;
        for (SheetColumn column : columns) {
            if (!column.name.isEmpty()) {
                Category category = lone && Names.isPlaceholder(column.name)
                        ? builder.unnamed(header)
                        : builder.category(lone ? builder.categoryName(0, column.name) : column.name, header);
                // R and pandas fill the shorter columns up with NA.
                String last = column.cell(body.lines().get(body.lines().size() - 1));
                String padding = columns.size() > 1 && last.matches("NA|[-–]+|(?i:nan|n/a)") ? last : "";
                body.lines().stream()
                        .filter(line -> !column.cell(line).isEmpty()
                                && !column.cell(line).equals(padding))
                        .forEach(line -> builder.add(line, category, column.cell(line), 1));
            } else if (!column.rises()) {
                builder.faults.add(
                        header.place(),
                        "column " + column.label() + " has entries and no category. Name it, or remove it.");
            }
        }
    }

    void readList(Body body) {
        var headings = new Headings(body, builder.settings);
        if (headings.areEvident()) {
            headings.read(builder);
            return;
        }
        Category category = builder.unnamed(body.lines().get(0));
        body.lines().forEach(line -> add(line, 0, category));
    }

    private void add(Line line, int from, Category category) {
        line.cells().stream()
                .skip(from)
                .filter(cell -> !cell.isEmpty())
                .forEach(cell -> builder.add(line, category, cell, 1));
    }
}
