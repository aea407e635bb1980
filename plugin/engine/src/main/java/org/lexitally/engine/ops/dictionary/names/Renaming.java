package org.lexitally.engine.ops.dictionary.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;

/** A dictionary's categories under their old and their new names. */
final class Renaming {
    /** Each source's categories in their order, with their ancestors, and the new name of each. */
    final Map<Source, Map<Category, Category>> bySource = new LinkedHashMap<>();

    private final Dictionary dictionary;
    private final Map<Reference, List<Category>> references = new HashMap<>();

    /** A category as a condition names it. */
    private record Reference(Source source, Category wanted) {}

    Renaming(Dictionary dictionary, NameTable names) {
        this.dictionary = dictionary;
        for (Entry entry : dictionary.entries()) {
            Cancel.check();
            Source source = Source.of(entry);
            Map<Category, Category> own = bySource.computeIfAbsent(source, key -> new LinkedHashMap<>());
            if (!own.containsKey(entry.category())) {
                entry.category().lineage().forEach(old -> own.computeIfAbsent(old, key -> names.rename(source, old)));
            }
        }
    }

    Dictionary apply() {
        List<Entry> entries = new ArrayList<>();
        for (Entry entry : dictionary.entries()) {
            Cancel.check();
            Source source = Source.of(entry);
            Category name = bySource.getOrDefault(source, Map.of()).get(entry.category());
            entries.add(entry.variant(
                    Objects.requireNonNull(name), entry.text(), entry.weight(), renamed(source, entry.condition())));
        }
        return new Dictionary(entries);
    }

    private @Nullable Condition renamed(Source source, @Nullable Condition condition) {
        if (condition == null || condition.categories().isEmpty()) {
            return condition;
        }
        List<Category> categories = condition.categories().stream()
                .flatMap(wanted -> references.computeIfAbsent(new Reference(source, wanted), this::resolve).stream())
                .distinct()
                .toList();
        return new Condition(condition.kind(), condition.negated(), condition.words(), categories);
    }

    /** As in the scorer, a condition means the category of that path, or else those that have it as their name. */
    private List<Category> resolve(Reference reference) {
        Source of = reference.source;
        List<Map.Entry<Category, Category>> known = bySource.entrySet().stream()
                .filter(other -> other.getKey().dictionary().equals(of.dictionary()))
                .filter(other -> of.language() == null
                        || other.getKey().language() == null
                        || other.getKey().equals(of))
                .flatMap(other -> other.getValue().entrySet().stream())
                .toList();
        boolean isPath = known.stream().anyMatch(name -> name.getKey().equals(reference.wanted));
        List<Map.Entry<Category, Category>> meant = known.stream()
                .filter(name -> reference.wanted.equals(
                        isPath ? name.getKey() : Category.parse(name.getKey().name())))
                .toList();
        return meant.stream().allMatch(name -> name.getKey().equals(name.getValue()))
                ? List.of(reference.wanted)
                : meant.stream().map(Map.Entry::getValue).toList();
    }
}
