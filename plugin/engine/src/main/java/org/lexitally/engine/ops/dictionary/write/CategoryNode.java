package org.lexitally.engine.ops.dictionary.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;

/** A category with its own entries and its subcategories, each in the order in which the dictionary first has them. */
final class CategoryNode {
    final List<Entry> entries = new ArrayList<>();
    final Map<Category, CategoryNode> children = new LinkedHashMap<>();

    /** The node above the top categories. */
    static CategoryNode root(Dictionary dictionary) {
        var root = new CategoryNode();
        Map<Category, CategoryNode> known = new HashMap<>();
        for (Entry entry : dictionary.entries()) {
            CategoryNode node = known.computeIfAbsent(entry.category(), root::descend);
            if (entry.text() != null) {
                node.entries.add(entry);
            }
        }
        return root;
    }

    private CategoryNode descend(Category category) {
        CategoryNode node = this;
        for (Category step : category.lineage()) {
            node = node.children.computeIfAbsent(step, key -> new CategoryNode());
        }
        return node;
    }

    /** Every category below this one, each before its own subcategories. */
    Stream<Category> categories() {
        return children.entrySet().stream()
                .flatMap(child -> Stream.concat(
                        Stream.of(child.getKey()), child.getValue().categories()));
    }
}
