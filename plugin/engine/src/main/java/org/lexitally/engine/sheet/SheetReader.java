package org.lexitally.engine.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.table.Table;

/** Reads a sheet as a dictionary, in whichever layout it has. It is also the Table to Dictionary node's operation. */
public final class SheetReader {
    private static final Pattern HEADING = Pattern.compile("\\[(\\p{L}[^\\[\\]]*)]");

    private final Sheet sheet;
    private final Draft draft;
    private final Reading.Mapping mapping;

    private SheetReader(Sheet sheet, Draft draft) {
        this.sheet = sheet;
        this.draft = draft;
        mapping = draft.reading.mapping();
    }

    public static Dictionary read(Table table, Origin origin, Reading reading, Consumer<String> warnings) {
        var numbered = new Reading(
                reading.mapping().numbered(table.columns()),
                reading.categoryNames(),
                reading.wildcards(),
                reading.lists(),
                reading.stems(),
                reading.ignoreWeights());
        Sheet sheet = Sheet.of(table);
        return read(sheet, new Draft(sheet.name, origin, numbered, warnings));
    }

    public static Dictionary read(Sheet sheet, Draft draft) {
        return new SheetReader(sheet, draft).read();
    }

    private Dictionary read() {
        Body body = Body.of(sheet, mapping, draft.warnings);
        boolean headed = sheet.headed && body.lines().get(0) == sheet.lines.get(0) && mapping.header() == Choice.AUTO;
        boolean wordsOnly = body.fields().stream().noneMatch(Field::hasValues);
        SheetLayout layout = mapping.layout();
        if (layout == SheetLayout.AUTO && mapping.columns().isEmpty()) {
            boolean named = body.header() != null
                    && Top.namesColumns(body.header(), List.of(), body.used().size() == 1);
            if (body.header() == null && (wordsOnly || body.used().size() == 1)) {
                layout = Orientation.of(body, headed, draft.warnings);
            } else if (!named && wordsOnly && body.used().stream().noneMatch(Field::hasCategories)) {
                layout = SheetLayout.COLUMNS;
            }
        }
        switch (layout) {
            case LINES -> readLines(body);
            case COLUMNS -> readColumns(body.withHeader());
            case LIST -> {
                if (headed
                        && body.used().size() == 1
                        && draft.reading.categoryNames().isEmpty()) {
                    readColumns(body.withHeader());
                } else {
                    readList(headed ? body.withHeader() : body);
                }
            }
            default -> {
                boolean header = body.header() == null
                        && mapping.header() == Choice.AUTO
                        && wordsOnly
                        && Orientation.hasHeader(body, headed);
                Body table = header ? body.withHeader() : body;
                Line names = table.header();
                if (names != null
                        && !sheet.headed
                        && mapping.header() == Choice.AUTO
                        && names.cells().noneMatch(Names::isKnown)
                        && mapping.columns().isEmpty()) {
                    draft.warnings.accept(names.place() + " is read as the header: "
                            + Suggestion.list(names.cells().toList()) + ".");
                }
                return readRows(table);
            }
        }
        return draft.finish(Spelling.inferred(draft), draft.reading.stems());
    }

    private Dictionary readRows(Body body) {
        var roles = new Roles(body, draft.reading, draft.origin.language());
        new EntryRows(body, roles, draft).read();
        boolean guessedWeights = !roles.categories.isEmpty()
                && mapping.weights().isEmpty()
                && roles.values.stream().anyMatch(field -> !field.name.isEmpty() && !Names.isWeight(field.name));
        if (!roles.unused().isEmpty() || guessedWeights) {
            draft.warnings.accept(body.name() + ": " + summary(roles));
        }
        Field entries = roles.entries.get(0).field();
        boolean namedStems = Names.isStem(entries.name) && entries.cells().noneMatch(cell -> cell.contains("*"));
        Choice stems = draft.reading.stems() != Choice.AUTO
                ? draft.reading.stems()
                : roles.isOurs() || roles.isLiwc() || roles.attributes.containsKey(DictionaryTable.MATCH)
                        ? Choice.NO
                        : namedStems ? Choice.YES : Choice.AUTO;
        if (roles.isLiwc()) {
            return draft.asLiwc().finish(Spelling.asWritten(draft.reading), stems);
        }
        if (roles.isOurs()) {
            draft.keepOverlaps();
        }
        // What Lexitally wrote has every column, and one entry in each cell.
        boolean exported = roles.attributes.size() + 3 == DictionaryTable.COLUMNS.size();
        return draft.finish(
                !roles.isOurs()
                        ? Spelling.inferred(draft)
                        : exported ? Spelling.asWritten(draft.reading) : Spelling.typed(draft),
                stems);
    }

    private static String summary(Roles roles) {
        List<Field> categories = roles.categories.isEmpty() ? roles.values : roles.categories;
        boolean weights = !roles.categories.isEmpty() && !roles.values.isEmpty();
        return "entries are read from column "
                + Field.labels(
                        roles.entries.stream().map(EntryColumns.Source::field).toList())
                + (categories.isEmpty()
                        ? ""
                        : (roles.categories.isEmpty() ? ", weights from " : ", categories from ")
                                + Field.labels(categories))
                + (weights ? ", weights from " + Field.labels(roles.values) : "") + "."
                + (roles.unused().isEmpty()
                        ? ""
                        : " These columns play no part in scoring: " + Field.labels(roles.unused()) + ".");
    }

    private void readLines(Body body) {
        Field first = body.used().get(0);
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

    private void readColumns(Body body) {
        Line header = Objects.requireNonNull(body.header());
        Map<Integer, Category> categories = new HashMap<>();
        for (Field field : body.used()) {
            if (!field.name.isEmpty()) {
                categories.put(field.index, draft.category(field.name, header));
            } else if (!field.rises()) {
                draft.faults.add(
                        header.place(),
                        "column " + field.label() + " has entries and no category. Name it, or remove it.");
            }
        }
        for (Line line : body.lines()) {
            for (int i = 0; i < line.width(); i++) {
                Category category = categories.get(i);
                if (category != null && !line.trimmed(i).isEmpty()) {
                    draft.add(line, category, line.trimmed(i), 1);
                }
            }
        }
    }

    /** A list that opens with a line such as {@code [joy]} has one of those above each category. */
    private void readList(Body body) {
        boolean sections = HEADING.matcher(body.lines().get(0).trimmed(0)).matches();
        Category category = null;
        for (Line line : body.lines()) {
            Matcher heading = HEADING.matcher(sections ? line.trimmed(0) : "");
            if (heading.matches()) {
                category = draft.category(heading.group(1), line);
            } else {
                category = category == null ? draft.unnamed(line) : category;
                add(line, 0, category);
            }
        }
    }

    private void add(Line line, int from, Category category) {
        line.cells().skip(from).filter(cell -> !cell.isEmpty()).forEach(cell -> draft.add(line, category, cell, 1));
    }
}
