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
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.internal.entries.Attributes;
import org.lexitally.engine.internal.entries.Faults;
import org.lexitally.engine.internal.sheet.EntryColumns.Source;
import org.lexitally.engine.text.Language;

/** Reads a long or wide table, whose columns have their {@link ColumnRoles}. */
final class EntryRows {
    private final Body body;
    private final ColumnRoles roles;
    private final DictionaryBuilder builder;
    private final Settings settings;
    private final Attributes attributes;

    EntryRows(Body body, ColumnRoles roles, DictionaryBuilder builder) {
        this.body = body;
        this.roles = roles;
        this.builder = builder;
        settings = builder.settings;
        Map<String, Integer> indexes = new HashMap<>();
        roles.attributes.forEach((name, column) -> indexes.put(name, column.index));
        attributes = new Attributes(indexes, builder.origin, builder.faults);
    }

    void read() {
        builder.setLanguages(Language.among(roles.entries, Source::language));
        List<SheetColumn> marks =
                roles.further.stream().filter(column -> !column.hasText()).toList();
        if (!roles.categories.isEmpty()) {
            readLong();
        } else if (!roles.values.isEmpty()) {
            readWide(roles.values);
        }
        roles.further.stream().filter(SheetColumn::hasText).forEach(this::readFurther);
        if (!marks.isEmpty()) {
            readWide(marks);
        }
        if (roles.categories.isEmpty() && roles.values.isEmpty() && roles.further.isEmpty()) {
            Category category = builder.unnamed(body.lines().get(0));
            body.lines().stream().filter(roles.review::accepts).forEach(line -> add(line, category, 1));
        }
    }

    private void readLong() {
        SheetColumn weight = roles.values.isEmpty() ? null : roles.values.get(0);
        boolean flags =
                weight != null && weight.hasOnlyZerosAndOnes() && !weight.name.equalsIgnoreCase(DictionaryTable.WEIGHT);
        var weights = new Weights(roles.values, column -> flags, builder.faults);
        var paths = new CategoryPaths(roles.categories, roles.entries.get(0).column(), settings, roles.isExported());
        List<String> unweighted = new ArrayList<>();
        boolean weighted = false;
        for (Line line : body.lines()) {
            // A row that is left out still gives its category to the blank cells under it.
            List<String> found = paths.of(line);
            if (!roles.review.accepts(line)) {
                continue;
            }
            double value = weight == null ? 1 : weights.of(weight, line);
            String text = firstEntry(line);
            if (found.isEmpty()) {
                builder.faults.noCategory(line, text);
            }
            if (Double.isNaN(value) && !text.isEmpty()) {
                unweighted.add(text);
            }
            weighted |= Double.isFinite(value) && value != 1;
            for (String path : found) {
                Category category = builder.category(path, line);
                if (text.isEmpty() && !roles.attributes.isEmpty()) {
                    builder.add(line, attributes.entry(line, category, null, 1));
                } else if (value != Weights.ABSENT) {
                    add(line, category, Double.isNaN(value) ? 1 : value);
                }
            }
        }
        if (weighted && !settings.has(ReadingSettings.IGNORE_WEIGHTS)) {
            Faults.reportUnweighted(unweighted, builder::warn);
        }
    }

    /** A column that names more categories for some of the rows. */
    private void readFurther(SheetColumn column) {
        var paths = new CategoryPaths(List.of(column), column, settings, false);
        for (Line line : body.lines()) {
            if (!SheetColumn.isMissing(column.cell(line)) && roles.review.accepts(line)) {
                paths.of(line).forEach(path -> add(line, builder.category(path, line), 1));
            }
        }
    }

    private void readWide(List<SheetColumn> values) {
        var weights = new Weights(values, emptyZeros(values), builder.faults);
        var decided = new BitSet();
        Set<Category> seen = new HashSet<>();
        for (int index = 0; index < values.size(); index++) {
            SheetColumn column = values.get(index);
            Category category = builder.category(
                    categoryName(values, index),
                    Objects.requireNonNullElse(body.header(), body.lines().get(0)));
            if (!seen.add(category)) {
                throw new InputException(
                        body.name() + ": two columns are called \"" + category + "\". Rename one of them.");
            }
            for (int row = 0; row < body.lines().size() && column.filled > 0; row++) {
                Line line = body.lines().get(row);
                double weight = roles.review.accepts(line) ? weights.of(column, line) : Weights.ABSENT;
                decided.set(row, decided.get(row) || !Double.isNaN(weight));
                if (Double.isFinite(weight)
                        && !add(line, category, weight)
                        && roles.entries.get(0).language() == null) {
                    builder.faults.add(line, "the row has categories but no entry. Add the entry, or remove the row.");
                }
            }
        }
        builder.reportLeftOut(IntStream.range(0, body.lines().size())
                .filter(row -> !decided.get(row) && roles.categories.isEmpty())
                .mapToObj(row -> firstEntry(body.lines().get(row)))
                .filter(text -> !text.isEmpty())
                .toList());
    }

    /** The columns of a wide table in which a zero only fills a cell. In a column of scores, it is the score of a neutral word. */
    private Predicate<SheetColumn> emptyZeros(List<SheetColumn> values) {
        boolean marks = values.stream().allMatch(SheetColumn::hasOnlyZerosAndOnes);
        if (roles.isLiwc()) {
            // LIWC adds nothing for a 0, as for an empty cell.
            return column -> marks || values.size() > 1;
        }
        if (values.size() == 1) {
            return column -> marks
                    && (!roles.further.isEmpty()
                            || (isNamed(column) && !Names.isWeight(column.name) && !Names.isCategory(column.name)));
        }
        double share =
                (double) values.stream().mapToLong(column -> column.zeros).sum()
                        / values.stream().mapToLong(column -> column.filled).sum();
        boolean dense = values.stream().allMatch(column -> column.fractions > 0);
        boolean sparse = marks || (dense ? share >= 0.5 : share >= 1.0 / 3);
        return column -> sparse || column.hasMarks();
    }

    private boolean isNamed(SheetColumn column) {
        return roles.isLiwc() || (!column.name.isEmpty() && !Names.isPlainWeight(column.name));
    }

    /** Scores with no name have the same category in every file, so that translations share a column. */
    private String categoryName(List<SheetColumn> values, int index) {
        SheetColumn column = values.get(index);
        if (values.size() == 1 && !roles.isLiwc() && roles.further.isEmpty()) {
            return builder.categoryName(0, isNamed(column) ? column.name : DictionaryBuilder.SCORE);
        }
        return column.name.isEmpty()
                ? builder.categoryName(index, DictionaryBuilder.SCORE + " " + (index + 1))
                : column.name;
    }

    private String firstEntry(Line line) {
        for (Source source : roles.entries) {
            if (!source.column().cell(line).isEmpty()) {
                return source.column().cell(line);
            }
        }
        return "";
    }

    /** Returns whether the row has an entry. */
    private boolean add(Line line, Category category, double weight) {
        boolean any = false;
        for (Source source : roles.entries) {
            String text = roles.review.entry(source.column().cell(line));
            // Beside the column of the entries, a column of their forms or synonyms lists those.
            boolean forms =
                    !source.equals(roles.entries.get(0)) && source.language() == null && !Lists.areSettled(settings);
            for (String item : text.isEmpty() ? List.<String>of() : forms ? Lists.items(text) : List.of(text)) {
                Entry entry = attributes.entry(line, category, item, weight);
                builder.add(line, source.language() == null ? entry : entry.in(source.language()));
                any = true;
            }
        }
        return any;
    }
}
