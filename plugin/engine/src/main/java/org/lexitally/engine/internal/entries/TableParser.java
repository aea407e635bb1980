package org.lexitally.engine.internal.entries;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;

/** Reads the rows of a {@link DictionaryTable}, at a node's port. */
public final class TableParser {
    private final Columns columns;
    private final Panel panel;
    private final Attributes attributes;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Faults faults = new Faults();
    private final Decimals decimals = new Decimals();
    private final Map<String, Category> categories = new HashMap<>();

    private final List<Entry> entries = new ArrayList<>();
    private final List<String> unweighted = new ArrayList<>();
    private final List<String> lists = new ArrayList<>();

    private TableParser(Columns columns, Panel panel) {
        this.columns = columns;
        this.panel = panel;

        DictionaryTable.COLUMNS.names().forEach(name -> columns.find(name).ifPresent(i -> indexes.put(name, i)));
        attributes = new Attributes(indexes, Origin.NONE, faults);
    }

    /** Of a table with marks, it takes the rows that its {@link Review} accepts. */
    public static Dictionary parse(Table table, Consumer<String> warnings) {
        Review review = Review.of(table);
        Dictionary dictionary = parse(review.accepted(), review.panel, warnings);
        review.report(warnings);
        return dictionary;
    }

    static Dictionary parse(Table table, Panel panel, Consumer<String> warnings) {
        var parser = new TableParser(table.columns(), panel);
        if (parser.indexes.containsKey(DictionaryTable.WEIGHT) && !parser.hasNumericWeights()) {
            table.read(row -> parser.decimals.observe(parser.attributes.cell(row, DictionaryTable.WEIGHT)));
        }
        table.read(parser::add);
        parser.faults.close(warnings);
        parser.report(warnings);
        return new Dictionary(parser.entries);
    }

    private void add(Row row) {
        String path = attributes.cell(row, DictionaryTable.CATEGORY);
        String text = panel.entry(attributes.cell(row, DictionaryTable.ENTRY));
        if (path.isEmpty()) {
            faults.noCategory(row, text);
            return;
        }
        Category category = categories.computeIfAbsent(path, Category::parse);
        category.fault().ifPresent(fault -> faults.add(row, fault));
        faults.check(row, text);
        if (text.contains(", ") || text.contains("; ")) {
            lists.add(text);
        }
        double weight = weight(row);
        if (Double.isNaN(weight) && !text.isEmpty()) {
            unweighted.add(text);
        }
        entries.add(attributes.entry(row, category, text.isEmpty() ? null : text, Double.isNaN(weight) ? 1 : weight));
    }

    private boolean hasNumericWeights() {
        Integer index = indexes.get(DictionaryTable.WEIGHT);
        return index != null && columns.get(index).type().isNumeric();
    }

    private double weight(Row row) {
        double weight = hasNumericWeights()
                ? row.number(indexes.getOrDefault(DictionaryTable.WEIGHT, 0))
                : decimals.parse(attributes.cell(row, DictionaryTable.WEIGHT), row, DictionaryTable.WEIGHT);
        String written = attributes.cell(row, DictionaryTable.WEIGHT);
        if (Double.isNaN(weight) && !written.isEmpty() && !written.equals("NA")) {
            faults.add(row, "the weight is \"" + written + "\". Give a number, or leave the cell empty for 1.");
        }
        if (Double.isInfinite(weight)) {
            faults.add(row, "the weight is infinite. Give a finite number.");
        }
        return weight;
    }

    private void report(Consumer<String> warnings) {
        List<String> unused = IntStream.range(0, columns.size())
                .filter(column -> !panel.owns(column))
                .mapToObj(column -> columns.get(column).name())
                .filter(name ->
                        !name.isEmpty() && DictionaryTable.COLUMNS.find(name).isEmpty())
                .toList();
        if (!unused.isEmpty()) {
            warnings.accept(
                    "These columns of the dictionary play no part in scoring: " + Suggestion.list(unused) + ".");
        }
        if (entries.stream().anyMatch(entry -> entry.weight() != 1)) {
            Faults.reportUnweighted(unweighted, warnings);
        }
        Faults.reportLists(lists, warnings);
    }
}
