package org.lexitally.engine.dictionary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.Decimals;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.Language;

/** Reads the rows of a {@link DictionaryTable}, from a node's port or a CSV file. */
final class TableParser {
    private final Columns columns;
    private final Origin origin;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Faults faults = new Faults();
    private final Decimals decimals = new Decimals();
    private final Map<String, Category> categories = new HashMap<>();
    private final Map<String, Optional<Language>> languages = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final List<String> unweighted = new ArrayList<>();
    private final List<String> lists = new ArrayList<>();

    private TableParser(Columns columns, Origin origin) {
        this.columns = columns;
        this.origin = origin;
        DictionaryTable.COLUMNS.names().forEach(name -> columns.find(name).ifPresent(i -> indexes.put(name, i)));
    }

    static Dictionary parse(Table table, Origin origin, Consumer<String> warnings) {
        DictionaryTable.check(table.columns());
        var parser = new TableParser(table.columns(), origin);
        if (parser.indexes.containsKey(DictionaryTable.WEIGHT) && !parser.hasNumericWeights()) {
            table.read(row -> parser.decimals.observe(parser.cell(row, DictionaryTable.WEIGHT)));
        }
        table.read(parser::add);
        parser.faults.refuseIfAny();
        parser.report(warnings);
        return new Dictionary(parser.entries);
    }

    private String cell(Row row, String column) {
        Integer index = indexes.get(column);
        return index == null ? "" : row.trimmed(index);
    }

    private void add(Row row) {
        String path = cell(row, DictionaryTable.CATEGORY);
        String text = cell(row, DictionaryTable.ENTRY);
        if (path.isEmpty()) {
            if (!text.isEmpty()) {
                faults.add(row.place(), "the entry \"" + text + "\" has no category. Give it one, or remove the row.");
            }
            return;
        }
        Category category = categories.computeIfAbsent(path, Category::parse);
        category.fault().or(() -> Entry.fault(text)).ifPresent(fault -> faults.add(row.place(), fault));
        if (text.contains(", ") || text.contains("; ")) {
            lists.add(text);
        }
        String name = cell(row, DictionaryTable.DICTIONARY);
        double weight = weight(row);
        if (Double.isNaN(weight) && !text.isEmpty()) {
            unweighted.add(text);
        }
        entries.add(new Entry(
                category,
                text.isEmpty() ? null : text,
                language(row),
                Double.isNaN(weight) ? 1 : weight,
                name.isEmpty() ? origin.dictionary() : name,
                choice(row, DictionaryTable.MATCH, Match.WORD, Match.STEM),
                choice(row, DictionaryTable.OVERLAP, Overlap.CATEGORY, Overlap.DICTIONARY),
                condition(row)));
    }

    private @Nullable Language language(Row row) {
        String label = cell(row, DictionaryTable.LANGUAGE);
        if (label.isEmpty()) {
            return origin.language();
        }
        Optional<Language> language = languages.computeIfAbsent(label, Language::parse);
        if (language.isEmpty()) {
            faults.add(row.place(), Language.unknown(label));
        }
        return language.orElse(null);
    }

    private boolean hasNumericWeights() {
        Integer index = indexes.get(DictionaryTable.WEIGHT);
        return index != null && columns.get(index).type().isNumeric();
    }

    private double weight(Row row) {
        double weight = hasNumericWeights()
                ? row.number(indexes.getOrDefault(DictionaryTable.WEIGHT, 0))
                : decimals.parse(cell(row, DictionaryTable.WEIGHT), row, DictionaryTable.WEIGHT);
        String written = cell(row, DictionaryTable.WEIGHT);
        if (Double.isNaN(weight) && !written.isEmpty() && !written.equals("NA")) {
            faults.add(row.place(), "the weight is \"" + written + "\". Give a number, or leave the cell empty for 1.");
        }
        if (Double.isInfinite(weight)) {
            faults.add(row.place(), "the weight is infinite. Give a finite number.");
        }
        return weight;
    }

    private <E extends Enum<E>> E choice(Row row, String column, E usual, E other) {
        String written = cell(row, column);
        if (written.equalsIgnoreCase(other.name())) {
            return other;
        }
        if (!written.isEmpty() && !written.equalsIgnoreCase(usual.name())) {
            faults.add(row.place(), column + " is \"" + written + "\". Write " + usual + " or " + other + ".");
        }
        return usual;
    }

    private @Nullable Condition condition(Row row) {
        String text = cell(row, DictionaryTable.CONDITION);
        if (text.isEmpty()) {
            return null;
        }
        Optional<Condition> condition = Condition.parse(text);
        if (condition.isEmpty()) {
            faults.add(
                    row.place(),
                    "\"" + text + "\" is not a condition. Write it like \"followed by: of\", \"not"
                            + " preceded by: did not\" or \"preceded by category: pronoun\".");
        }
        return condition.orElse(null);
    }

    private void report(Consumer<String> warnings) {
        List<String> unused = columns.names().stream()
                .filter(name ->
                        !name.isEmpty() && DictionaryTable.COLUMNS.find(name).isEmpty())
                .toList();
        if (!unused.isEmpty()) {
            warnings.accept(
                    "These columns of the dictionary play no part in scoring: " + Suggestion.list(unused) + ".");
        }
        if (!unweighted.isEmpty() && entries.stream().anyMatch(entry -> entry.weight() != 1)) {
            warnings.accept("Among weighted entries, "
                    + Counted.of(unweighted.size(), "has no weight and counts", "have no weight and count") + " as 1: "
                    + Suggestion.list(unweighted) + ".");
        }
        if (!lists.isEmpty()) {
            warnings.accept(Counted.of(
                            lists.size(), "entry looks like a list, and matches", "entries look like lists, and match")
                    + " only as a whole phrase. Give each word a row of its own: " + Suggestion.list(lists) + ".");
        }
    }
}
