package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Attributes;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.sheet.EntryColumns.Source;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.api.Settings;

/** Reads a long or wide table, whose columns have their {@link ColumnRoles}. */
final class EntryRows {
    private final Body body;
    private final ColumnRoles roles;
    private final Draft draft;
    private final Settings settings;
    private final Attributes attributes;

    EntryRows(Body body, ColumnRoles roles, Draft draft) {
        this.body = body;
        this.roles = roles;
        this.draft = draft;
        settings = draft.settings;
        Map<String, Integer> indexes = new HashMap<>();
        roles.attributes.forEach((name, field) -> indexes.put(name, field.index));
        attributes = new Attributes(indexes, draft.origin, draft.faults);
    }

    void read() {
        draft.serve(roles.entries.stream()
                .map(Source::language)
                .filter(Objects::nonNull)
                .distinct()
                .toList());
        List<Field> marks =
                roles.further.stream().filter(field -> !field.hasText()).toList();
        if (!roles.categories.isEmpty()) {
            readLong();
        } else if (!roles.values.isEmpty()) {
            readWide(roles.values);
        }
        roles.further.stream().filter(Field::hasText).forEach(this::readFurther);
        if (!marks.isEmpty()) {
            readWide(marks);
        }
        if (roles.categories.isEmpty() && roles.values.isEmpty() && roles.further.isEmpty()) {
            Category category = draft.unnamed(body.lines().get(0));
            body.lines().forEach(line -> add(line, category, 1));
        }
    }

    private void readLong() {
        Field weight = roles.values.isEmpty() ? null : roles.values.get(0);
        boolean flags =
                weight != null && weight.hasOnlyZerosAndOnes() && !weight.name.equalsIgnoreCase(DictionaryTable.WEIGHT);
        var weights = new Weights(roles.values, field -> flags, draft.faults);
        var paths = new Paths(roles.categories, roles.entries.get(0).field(), settings, roles.isExported());
        List<String> unweighted = new ArrayList<>();
        boolean weighted = false;
        for (Line line : body.lines()) {
            List<String> found = paths.of(line);
            double value = weight == null ? 1 : weights.of(weight, line);
            String text = firstEntry(line);
            if (found.isEmpty() && !text.isEmpty()) {
                draft.faults.add(
                        line.place(), "the entry \"" + text + "\" has no category. Give it one, or remove the row.");
            }
            if (Double.isNaN(value) && !text.isEmpty()) {
                unweighted.add(text);
            }
            weighted |= Double.isFinite(value) && value != 1;
            for (String path : found) {
                Category category = draft.category(path, line);
                if (text.isEmpty() && !roles.attributes.isEmpty()) {
                    draft.add(line, attributes.entry(line, category, null, 1));
                } else if (value != Weights.ABSENT) {
                    add(line, category, Double.isNaN(value) ? 1 : value);
                }
            }
        }
        if (weighted && !settings.has(ReadingSettings.IGNORE_WEIGHTS)) {
            DictionaryTable.reportUnweighted(unweighted, draft::warn);
        }
    }

    /** A column that names more categories for some of the rows. */
    private void readFurther(Field field) {
        var paths = new Paths(List.of(field), field, settings, false);
        for (Line line : body.lines()) {
            if (!Field.isMissing(field.cell(line))) {
                paths.of(line).forEach(path -> add(line, draft.category(path, line), 1));
            }
        }
    }

    private void readWide(List<Field> values) {
        var weights = new Weights(values, emptyZeros(values), draft.faults);
        var decided = new BitSet();
        Set<Category> seen = new HashSet<>();
        for (int column = 0; column < values.size(); column++) {
            Field field = values.get(column);
            Category category = draft.category(
                    categoryName(values, column),
                    Objects.requireNonNullElse(body.header(), body.lines().get(0)));
            if (!seen.add(category)) {
                throw new InputException(
                        body.name() + ": two columns are called \"" + category + "\". Rename one of them.");
            }
            for (int row = 0; row < body.lines().size() && field.filled > 0; row++) {
                Line line = body.lines().get(row);
                double weight = weights.of(field, line);
                decided.set(row, decided.get(row) || !Double.isNaN(weight));
                if (Double.isFinite(weight)
                        && !add(line, category, weight)
                        && roles.entries.get(0).language() == null) {
                    draft.faults.add(
                            line.place(), "the row has categories but no entry. Add the entry, or remove the row.");
                }
            }
        }
        draft.reportLeftOut(IntStream.range(0, body.lines().size())
                .filter(row -> !decided.get(row) && roles.categories.isEmpty())
                .mapToObj(row -> firstEntry(body.lines().get(row)))
                .filter(text -> !text.isEmpty())
                .toList());
    }

    /** The columns of a wide table in which a zero only fills a cell. In a column of scores, it is a neutral word's. */
    private Predicate<Field> emptyZeros(List<Field> values) {
        boolean marks = values.stream().allMatch(Field::hasOnlyZerosAndOnes);
        if (roles.isLiwc()) {
            // LIWC adds nothing for a 0, as for an empty cell.
            return field -> marks || values.size() > 1;
        }
        if (values.size() == 1) {
            return field -> marks
                    && (!roles.further.isEmpty()
                            || (isNamed(field) && !Names.isWeight(field.name) && !Names.isCategory(field.name)));
        }
        double share = (double) values.stream().mapToLong(field -> field.zeros).sum()
                / values.stream().mapToLong(field -> field.filled).sum();
        boolean dense = values.stream().allMatch(field -> field.fractions > 0);
        boolean sparse = marks || (dense ? share >= 0.5 : share >= 1.0 / 3);
        return field -> sparse || field.hasMarks();
    }

    private boolean isNamed(Field field) {
        return roles.isLiwc() || (!field.name.isEmpty() && !Names.isPlainWeight(field.name));
    }

    /** Scores with no name have the same category in every file, so that translations share a column. */
    private String categoryName(List<Field> values, int column) {
        Field field = values.get(column);
        if (values.size() == 1 && !roles.isLiwc() && roles.further.isEmpty()) {
            return draft.categoryName(0, isNamed(field) ? field.name : Draft.SCORE);
        }
        return field.name.isEmpty() ? draft.categoryName(column, Draft.SCORE + " " + (column + 1)) : field.name;
    }

    private String firstEntry(Line line) {
        for (Source source : roles.entries) {
            if (!source.field().cell(line).isEmpty()) {
                return source.field().cell(line);
            }
        }
        return "";
    }

    /** Returns whether the row has an entry. */
    private boolean add(Line line, Category category, double weight) {
        boolean any = false;
        for (Source source : roles.entries) {
            String text = source.field().cell(line);
            // Beside the column of the entries, a column of their forms or synonyms lists those.
            boolean forms = !source.equals(roles.entries.get(0))
                    && source.language() == null
                    && !settings.has(ReadingSettings.LISTS)
                    && !settings.has(ReadingSettings.LIST_SEPARATORS);
            for (String item : text.isEmpty() ? List.<String>of() : forms ? Lists.items(text) : List.of(text)) {
                Entry entry = attributes.entry(line, category, item, weight);
                draft.add(line, source.language() == null ? entry : entry.in(source.language()));
                any = true;
            }
        }
        return any;
    }
}
