package org.lexitally.engine.internal.ratings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/**
 * Which variables are subcategories of which, by the dictionary or else by the paths that score columns carry. A
 * variable is given by its index.
 */
public final class Hierarchy {
    private final Variables variables;
    private final Map<String, List<String>> lineages;
    private final Set<String> parents = new HashSet<>();

    /** Refuses a dictionary that has none of the variables. */
    public Hierarchy(Variables variables, @Nullable Dictionary dictionary) {
        this.variables = variables;
        lineages = dictionary == null ? lineages(variables) : lineages(dictionary);
        List<Integer> categories = IntStream.range(0, variables.size())
                .filter(variable -> !variables.isDescriptor(variable))
                .boxed()
                .toList();
        for (int variable : categories) {
            lineage(variable).stream().skip(1).map(Hierarchy::key).forEach(parents::add);
        }
        if (dictionary != null
                && !categories.isEmpty()
                && categories.stream().map(this::lineage).allMatch(List::isEmpty)) {
            List<String> names = categories.stream().map(variables.names()::get).toList();
            throw new InputException(
                    "The dictionary has none of the " + Counted.listed("variable", names)
                            + " as a category. Give the dictionary that the texts were scored with.",
                    DictionaryTable.INPUT);
        }
    }

    /** The dictionary at an optional input. The scorer has warned of its entries, and only its categories matter here. */
    public static @Nullable Dictionary dictionary(Context context, Input input) {
        return context.has(input) ? DictionaryTable.read(context.table(input), warning -> {}) : null;
    }

    /** The category's name and those of its ancestors, nearest first. It is empty where the category is not known. */
    public List<String> lineage(int variable) {
        return lineages.getOrDefault(key(variable), List.of());
    }

    /** Whether the category has a subcategory among the variables. */
    public boolean isParent(String category) {
        return parents.contains(key(category));
    }

    public boolean isParent(int variable) {
        return parents.contains(key(variable));
    }

    /** For each column that the scorer makes of the dictionary, its name and those of its ancestors, nearest first. */
    private static Map<String, List<String>> lineages(Dictionary dictionary) {
        var scorer = new Scorer(
                Columns.of(Column.text("text"), Column.text("language")),
                dictionary,
                new Scorer.Options(
                        new TextInput.Options("text", "language", "", false),
                        Profile.STANDARD,
                        Unit.COUNT,
                        Selection.ALL));
        Map<Integer, String> names = scorer.categoryColumns().stream()
                .collect(Collectors.toMap(Scorer.CategoryColumn::column, Scorer.CategoryColumn::name));
        Map<String, List<String>> lineages = new HashMap<>();
        for (Entry entry : dictionary.entries()) {
            List<String> lineage =
                    IntStream.of(scorer.columnsOf(entry)).mapToObj(names::get).toList();
            for (int level = 0; level < lineage.size(); level++) {
                lineages.putIfAbsent(key(lineage.get(level)), lineage.subList(level, lineage.size()));
            }
        }
        return lineages;
    }

    /** The same from the paths that score columns carry. An ancestor with no column goes by its path. */
    private static Map<String, List<String>> lineages(Variables variables) {
        Map<Category, String> names = new HashMap<>();
        IntStream.range(0, variables.size())
                .mapToObj(variables::info)
                .filter(info -> !info.path().isEmpty())
                .forEach(info -> names.put(Category.parse(info.path()), info.name()));
        Map<String, List<String>> lineages = new HashMap<>();
        names.forEach((category, name) -> {
            List<String> lineage = new ArrayList<>();
            category.lineage().forEach(step -> lineage.add(0, names.getOrDefault(step, step.toString())));
            lineages.put(key(name), lineage);
        });
        return lineages;
    }

    private static String key(String name) {
        return Folding.caseless(name);
    }

    private String key(int variable) {
        return key(variables.info(variable).name());
    }
}
