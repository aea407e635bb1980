package org.lexitally.engine.ops.dictionary.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.ops.dictionary.names.NameWords.Likeness;

/** Pairs one dictionary's names with those of others. Two are a pair where each is the other's one best match. */
final class Partners {
    /** The names that are most like some name. */
    private static final class Nearest {
        private Likeness likeness = Likeness.PARTLY;
        private final List<Category> names = new ArrayList<>();

        void offer(Category name, Likeness its) {
            if (its.compareTo(likeness) > 0) {
                likeness = its;
                names.clear();
            }
            if (its == likeness) {
                names.add(name);
            }
        }
    }

    private final Map<Category, Nearest> nearest = new HashMap<>();

    /** No name is in both lists. */
    Partners(List<Category> own, List<Category> others) {
        List<NameWords> theirs = others.stream().map(NameWords::new).toList();
        for (Category category : own) {
            Cancel.check();
            var name = new NameWords(category);
            for (NameWords other : theirs) {
                Likeness likeness = name.likeness(other);
                if (likeness != Likeness.NONE) {
                    nearestTo(category).offer(other.category, likeness);
                    nearestTo(other.category).offer(category, likeness);
                }
            }
        }
    }

    private Nearest nearestTo(Category name) {
        return nearest.computeIfAbsent(name, key -> new Nearest());
    }

    Optional<Category> of(Category name) {
        Nearest found = nearestTo(name);
        return found.likeness == Likeness.PARTLY || found.names.size() > 1
                ? Optional.empty()
                : Optional.of(found.names.get(0))
                        .filter(other -> nearestTo(other).names.equals(List.of(name)));
    }

    /** The names that are most like this one, apart from those that are paired with another. */
    List<Category> near(Category name) {
        return nearestTo(name).names.stream()
                .filter(other -> of(other).orElse(name).equals(name))
                .toList();
    }
}
