package org.lexitally.engine.ops.compare.differences;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.Hierarchy;
import org.lexitally.engine.internal.ratings.Variables;

/** Sorts the variables into the groups that the summary has rows for. A variable is given by its index. */
final class CategoryGroups {
    /**
     * @param leaves the members that have no subcategory among the variables; none where the members are no categories
     */
    record Group(String name, List<Integer> members, List<Integer> leaves) {}

    private final Variables variables;
    private final Map<String, List<Integer>> byTop = new LinkedHashMap<>();
    private final List<Integer> categories = new ArrayList<>();
    private final Hierarchy hierarchy;
    private final List<String> unknown = new ArrayList<>();
    private final boolean hasDictionary;

    /** Whether the variables may hold a parent and its children, and nothing says which. */
    private final boolean hierarchyUnknown;

    CategoryGroups(Variables variables, @Nullable Dictionary dictionary) {
        this.variables = variables;
        hasDictionary = dictionary != null;
        hierarchy = new Hierarchy(variables, dictionary);
        hierarchyUnknown = !hasDictionary && !variables.scores.areMarked() && !variables.scores.isEmpty();
        for (int variable : where(index -> !variables.isDescriptor(index))) {
            List<String> lineage = hierarchy.lineage(variable);
            if (!lineage.isEmpty()) {
                byTop.computeIfAbsent(lineage.get(lineage.size() - 1), top -> new ArrayList<>())
                        .add(variable);
            }
            if (lineage.isEmpty() && hasDictionary) {
                unknown.add(variables.names().get(variable));
            } else {
                categories.add(variable);
            }
        }
    }

    private List<Integer> where(IntPredicate test) {
        return IntStream.range(0, variables.size()).filter(test).boxed().toList();
    }

    /** All categories, each top category that has subcategories, and the rest. No group but the first is empty. */
    List<Group> groups() {
        List<Group> groups = new ArrayList<>();
        List<Integer> alone = new ArrayList<>();
        byTop.forEach((top, members) -> {
            if (hierarchy.isParent(top)) {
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
                        .filter(member -> !hierarchyUnknown && !hierarchy.isParent(member))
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
