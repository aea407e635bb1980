package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Objects;
import org.lexitally.engine.dictionary.Category;

/** Reads the layouts in which a category has a list of entries: on its line, in its column, or as the whole table. */
final class WordLists {
    private final Draft draft;

    WordLists(Draft draft) {
        this.draft = draft;
    }

    void readLines(Body body) {
        boolean numbered = body.used().size() > 2 && body.used().get(0).rises();
        Field first = body.used().get(numbered ? 1 : 0);
        Category category = null;
        for (Line line : body.lines()) {
            category = first.cell(line).isEmpty() ? category : draft.category(first.cell(line), line);
            if (category == null) {
                draft.faults.add(
                        line.place(), "the row has no category in its first cell. Give it one, or remove the row.");
            } else {
                add(line, first.index + 1, category);
            }
        }
    }

    void readColumns(Body body) {
        Line header = Objects.requireNonNull(body.header());
        List<Field> fields = body.used();
        boolean lone = fields.stream().filter(field -> !field.name.isEmpty()).count() == 1;
        for (Field field : fields) {
            if (!field.name.isEmpty()) {
                Category category = lone && Names.isPlaceholder(field.name)
                        ? draft.unnamed(header)
                        : draft.category(lone ? draft.categoryName(0, field.name) : field.name, header);
                // R and pandas fill the shorter columns up with NA.
                String last = field.cell(body.lines().get(body.lines().size() - 1));
                String padding = fields.size() > 1 && last.matches("NA|[-–]+|(?i:nan|n/a)") ? last : "";
                body.lines().stream()
                        .filter(line ->
                                !field.cell(line).isEmpty() && !field.cell(line).equals(padding))
                        .forEach(line -> draft.add(line, category, field.cell(line), 1));
            } else if (!field.rises()) {
                draft.faults.add(
                        header.place(),
                        "column " + field.label() + " has entries and no category. Name it, or remove it.");
            }
        }
    }

    void readList(Body body) {
        var headings = new Headings(body, draft.settings);
        if (headings.areEvident()) {
            headings.read(draft);
            return;
        }
        Category category = draft.unnamed(body.lines().get(0));
        body.lines().forEach(line -> add(line, 0, category));
    }

    private void add(Line line, int from, Category category) {
        line.cells().stream()
                .skip(from)
                .filter(cell -> !cell.isEmpty())
                .forEach(cell -> draft.add(line, category, cell, 1));
    }
}
