package org.lexitally.engine.ops.dictionary.names;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.entries.Faults;
import org.lexitally.engine.text.Language;

/** The new names that the user gave. The columns' names and meanings are a stored format. */
final class NameTable {
    private static final String NEW_NAME = "New Name";
    static final Columns COLUMNS = Columns.of(
            Column.text(DictionaryTable.DICTIONARY),
            Column.text(DictionaryTable.LANGUAGE),
            Column.text(DictionaryTable.CATEGORY),
            Column.text(NEW_NAME),
            Column.text("Note"));

    private record Key(Source source, Category category) {}

    /** A row with no new name keeps the old one. */
    private final Map<Key, Optional<Category>> names = new LinkedHashMap<>();

    private final Set<Key> used = new HashSet<>();

    static void check(Columns columns) {
        if (columns.find(DictionaryTable.CATEGORY).isEmpty()
                || columns.find(NEW_NAME).isEmpty()) {
            throw new InputException(
                    "A table of names needs the columns Category and New Name, and this table has "
                            + (columns.size() == 0 ? "no columns" : Suggestion.list(columns.names()))
                            + ". The dictionaries go to the other input.",
                    CategoryMatcher.NAMES);
        }
    }

    void read(Table table, Consumer<String> warnings) {
        List<OptionalInt> at =
                COLUMNS.names().stream().map(table.columns()::find).toList();
        var faults = new Faults();
        table.read(row -> add(
                row,
                at.stream()
                        .map(column -> column.isPresent() ? row.trimmed(column.getAsInt()) : "")
                        .toList(),
                faults));
        faults.refuseIfAny(CategoryMatcher.NAMES);
        List<String> others = table.columns().names().stream()
                .filter(name -> !name.isEmpty() && COLUMNS.find(name).isEmpty())
                .toList();
        if (!others.isEmpty()) {
            warnings.accept("These columns of the table of names play no part: " + Suggestion.list(others)
                    + ". To turn down a name, empty its cell in New Name.");
        }
    }

    /** The cells are in the order of {@link #COLUMNS}. R writes NA for an empty one. */
    private void add(Row row, List<String> written, Faults faults) {
        List<String> cells =
                written.stream().map(cell -> cell.equals("NA") ? "" : cell).toList();
        String tag = cells.get(1);
        String path = written.get(2);
        Optional<Category> name =
                Optional.of(cells.get(3)).filter(cell -> !cell.isEmpty()).map(Category::parse);
        if (path.isEmpty()) {
            name.ifPresent(own -> faults.add(row, "the new name \"" + own + "\" has no category. Give it one."));
            return;
        }
        Optional<Language> language = tag.isEmpty() ? Optional.empty() : Language.parse(tag);
        if (!tag.isEmpty() && language.isEmpty()) {
            faults.add(row, Language.unknown(tag));
        }
        name.flatMap(Category::fault).ifPresent(fault -> faults.add(row, fault));
        var key = new Key(new Source(cells.get(0), language.orElse(null)), Category.parse(path));
        if (!names.computeIfAbsent(key, absent -> name).equals(name)) {
            faults.add(row, "an earlier row gives \"" + path + "\" another name. Keep one of the two rows.");
        }
    }

    /** The narrowest row for this category. One that names the dictionary goes before one that names the language. */
    private Optional<Key> find(Source source, Category category) {
        List<Key> fitting = Stream.of(
                        source,
                        new Source(source.dictionary(), null),
                        new Source("", source.language()),
                        new Source("", null))
                .map(scope -> new Key(scope, category))
                .filter(names::containsKey)
                .toList();
        fitting.stream().findFirst().ifPresent(used::add);
        return fitting.stream().findFirst();
    }

    boolean lists(Source source, Category category) {
        return find(source, category).isPresent();
    }

    /** The name that the table gives to this very category. */
    Optional<Category> given(Source source, Category category) {
        return find(source, category).flatMap(key -> names.getOrDefault(key, Optional.empty()));
    }

    /** A category with no new name of its own moves with its nearest renamed ancestor. */
    Category rename(Source source, Category category) {
        List<Category> lineage = category.lineage();
        for (int depth = lineage.size(); depth > 0; depth--) {
            Optional<Category> name = given(source, lineage.get(depth - 1));
            if (name.isPresent()) {
                Stream<String> below = category.names().stream().skip(depth);
                return Category.parse(String.join(
                        ">", Stream.concat(name.get().names().stream(), below).toList()));
            }
        }
        return category;
    }

    /** Comes after every category was renamed. */
    void reportUnused(Consumer<String> warnings) {
        List<String> unused = names.entrySet().stream()
                .filter(row -> row.getValue().isPresent() && !used.contains(row.getKey()))
                .map(Map.Entry::getKey)
                .map(key -> key.category + (key.source.toString().isEmpty() ? "" : " (" + key.source + ")"))
                .toList();
        if (!unused.isEmpty()) {
            warnings.accept(
                    Counted.of(unused.size(), "row of the table of names renames", "rows of the table of names rename")
                            + " nothing: " + Suggestion.list(unused)
                            + ". Check the spelling of the category, its dictionary and its language.");
        }
    }
}
