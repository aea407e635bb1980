package org.lexitally.engine.ops.compare.differences;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** Sorts the variables into the groups that the summary has rows for. A variable is given by its index. */
final class CategoryGroups {
    /**
     * @param leaves the members that have no subcategory among the variables; none where the members are no categories
     */
    record Group(String name, List<Integer> members, List<Integer> leaves) {}

    private final Variables variables;
    private final Map<String, List<Integer>> byTop = new LinkedHashMap<>();
    private final List<Integer> categories = new ArrayList<>();
    private final Set<String> parents = new HashSet<>();
    private final List<String> unknown = new ArrayList<>();
    private final boolean hasDictionary;

    /** Whether the variables may hold a parent and its children, and nothing says which. */
    private final boolean hierarchyUnknown;

    CategoryGroups(Variables variables, @Nullable Dictionary dictionary) {
        this.variables = variables;
        hasDictionary = dictionary != null;
        Map<String, List<String>> lineages = dictionary == null ? lineages(variables) : lineages(dictionary);
        hierarchyUnknown = !hasDictionary && !variables.scores.areMarked() && !variables.scores.isEmpty();
        for (int variable : where(index -> !variables.isDescriptor(index))) {
            List<String> lineage = lineages.get(key(variable));
            if (lineage != null) {
                lineage.stream().skip(1).map(CategoryGroups::key).forEach(parents::add);
                byTop.computeIfAbsent(lineage.get(lineage.size() - 1), top -> new ArrayList<>())
                        .add(variable);
            }
            if (lineage == null && hasDictionary) {
                unknown.add(variables.names().get(variable));
            } else {
                categories.add(variable);
            }
        }
        if (categories.isEmpty() && !unknown.isEmpty()) {
            throw new InputException(
                    "The dictionary has none of the " + Counted.listed("variable", unknown)
                            + " as a category. Give the dictionary that the texts were scored with.",
                    DictionaryTable.INPUT);
        }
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

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, variables.size()).filter(test).boxed().toList();
    }

    /** All categories, each top category that has subcategories, and the rest. No group but the first is empty. */
    List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        List<Integer> alone = new ArrayList<>();
        byTop.forEach((top, members) -> {
            if (parents.contains(key(top))) {
                groups.add(ofCategories(top, members));
            } else {
                alone.addAll(members);
            }
        });
        if (!groups.isEmpty()) {
            groups.add(ofCategories("Other categories", alone));
        }
        groups.add(new Group(
                "Descriptors",
                where(variable -> variables.isDescriptor(variable) && !variables.isPunctuation(variable)),
                List.of()));
        groups.add(new Group("Punctuation", where(variables::isPunctuation), List.of()));
        groups.removeIf(group -> group.members().isEmpty());
        groups.add(0, ofCategories("All categories", categories));
        return groups;
    }

    private Group ofCategories(String name, List<Integer> members) {
        return new Group(
                name,
                members,
                members.stream()
                        .filter(member -> !hierarchyUnknown && !parents.contains(key(member)))
                        .toList());
    }

    /** A note for the first group, where the leaves are not known or variables are left out. */
    Optional<String> note() {
        if (hierarchyUnknown) {
            return Optional.of("No overall d: give the dictionary, which tells the leaves from their parents.");
        }
        if (!hasDictionary && !variables.scores.areMarked()) {
            return Optional.of("Without the dictionary, every category counts as a leaf.");
        }
        return unknown.isEmpty()
                ? Optional.empty()
                : Optional.of("Not in the dictionary, and left out: " + Suggestion.list(unknown) + ".");
    }
}
