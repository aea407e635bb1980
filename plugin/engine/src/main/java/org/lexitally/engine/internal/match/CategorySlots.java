package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.text.Language;

/**
 * Lines up the categories of all languages and dictionaries as numbered slots, one for each possible column. A path has
 * one slot, unless two dictionaries for one language both have it: then each has its own.
 */
final class CategorySlots {
    static final int MOST_SLOTS = 100_000;

    /** By dictionary and category. */
    private final Map<String, Map<Category, int[]>> lineages = new HashMap<>();

    private final Map<Slot, Integer> slots = new LinkedHashMap<>();
    private final List<String> names = new ArrayList<>();
    private final BitSet parents = new BitSet();
    private final Set<String> unpaired = new LinkedHashSet<>();

    private record Source(String dictionary, @Nullable Language language) {

        boolean serves(@Nullable Language other) {
            return language == null || language.equals(other);
        }
    }

    /** The prefix is the dictionary's name where that tells two slots of one path apart, and otherwise empty. */
    private record Slot(String prefix, Category category) {

        String qualified(String name) {
            return prefix.isEmpty() ? name : prefix + " > " + name;
        }
    }

    CategorySlots(Dictionary dictionary, Collection<String> reservedNames) {
        record Listed(Source source, Category category) {}
        Set<Listed> listed = new LinkedHashSet<>();
        Entry last = null;
        for (Entry row : dictionary.entries()) {
            Cancel.check();
            if (last == null
                    || !row.category().equals(last.category())
                    || !row.dictionary().equals(last.dictionary())
                    || !Objects.equals(row.language(), last.language())) {
                listed.add(new Listed(new Source(row.dictionary(), row.language()), row.category()));
            }
            last = row;
        }
        Map<Category, Set<Source>> sourcesOf = new LinkedHashMap<>();
        for (Listed item : listed) {
            for (Category category : item.category().lineage()) {
                sourcesOf.computeIfAbsent(category, c -> new LinkedHashSet<>()).add(item.source());
            }
        }
        if (sourcesOf.size() > MOST_SLOTS) {
            throw new InputException(
                    "The dictionary has " + sourcesOf.size() + " categories, and the limit is " + MOST_SLOTS
                            + ". Are its Category and Entry columns swapped?",
                    DictionaryTable.INPUT);
        }
        Map<Category, Map<String, String>> prefixes = new HashMap<>();
        Map<Category, Category> spellings = new HashMap<>();
        sourcesOf.forEach((category, sources) -> {
            prefixes.put(category, prefixes(category, sources));
            spellings.put(category, category);
        });
        for (Listed item : listed) {
            String source = item.source().dictionary();
            int[] lineage = new int[0];
            for (Category category : item.category().lineage()) {
                String prefix = Objects.requireNonNull(prefixes.get(category)).getOrDefault(source, "");
                var slot = new Slot(prefix, spellings.getOrDefault(category, category));
                IntStream.of(lineage).forEach(parents::set);
                lineage = IntStream.concat(
                                IntStream.of(slots.computeIfAbsent(slot, s -> slots.size())), IntStream.of(lineage))
                        .toArray();
                lineages.computeIfAbsent(source, name -> new HashMap<>()).put(category, lineage);
            }
        }
        name(reservedNames);
    }

    /**
     * The prefix for each dictionary that needs one for this path. A dictionary that serves all the languages keeps
     * its own slot. The others share one, if no language has two of them.
     */
    private Map<String, String> prefixes(Category category, Set<Source> sources) {
        Map<Optional<Language>, Set<String>> byLanguage = new HashMap<>();
        for (Source of : sources) {
            byLanguage.computeIfAbsent(
                    Optional.ofNullable(of.language()),
                    language -> sources.stream()
                            .filter(source -> source.serves(of.language()))
                            .map(Source::dictionary)
                            .collect(Collectors.toSet()));
        }
        Collection<Set<String>> groups = byLanguage.values();
        if (groups.stream().allMatch(group -> group.size() == 1)) {
            return Map.of();
        }
        Set<String> all = sources.stream().map(Source::dictionary).collect(Collectors.toSet());
        Set<String> rest = all.stream()
                .filter(name -> !groups.stream().allMatch(group -> group.contains(name)))
                .collect(Collectors.toSet());
        if (groups.stream()
                .anyMatch(group -> group.stream().filter(rest::contains).count() > 1)) {
            if (byLanguage.keySet().stream().filter(Optional::isPresent).count() > 1) {
                unpaired.add(category.toString());
            }
        } else if (rest.size() > 1) {
            all.removeAll(rest);
        }
        return all.stream().collect(Collectors.toMap(name -> name, name -> name));
    }

    /** A slot has its category's name, or the whole path where two columns would have that name. */
    private void name(Collection<String> reservedNames) {
        Map<String, Integer> uses = new HashMap<>();
        reservedNames.forEach(name -> uses.put(Folding.caseless(name), 1));
        slots.keySet()
                .forEach(slot -> uses.merge(
                        Folding.caseless(slot.qualified(slot.category().name())), 1, Integer::sum));
        for (Slot slot : slots.keySet()) {
            String name = slot.qualified(slot.category().name());
            boolean alone = uses.getOrDefault(Folding.caseless(name), 1) == 1;
            names.add(alone ? name : slot.qualified(slot.category().toString()));
        }
    }

    int size() {
        return slots.size();
    }

    String name(int slot) {
        return names.get(slot);
    }

    /** Each slot's whole path, after its dictionary's name where it needs that. */
    List<String> paths() {
        return slots.keySet().stream()
                .map(slot -> slot.qualified(slot.category().toString()))
                .toList();
    }

    /** The slot of the entry's category, and then those of its ancestors from the nearest up. */
    int[] lineage(Entry entry) {
        return Objects.requireNonNull(lineagesOf(entry).get(entry.category()));
    }

    /** The slot of this path in the entry's dictionary, or else those of the categories that have it as their name. */
    List<Integer> slots(Entry entry, Category wanted) {
        int[] exact = lineagesOf(entry).get(wanted);
        if (exact != null) {
            return List.of(exact[0]);
        }
        return lineagesOf(entry).entrySet().stream()
                .filter(known -> Category.parse(known.getKey().name()).equals(wanted))
                .map(known -> known.getValue()[0])
                .toList();
    }

    private Map<Category, int[]> lineagesOf(Entry entry) {
        return lineages.getOrDefault(entry.dictionary(), Map.of());
    }

    /** The slots that get a column, in dictionary order. */
    int[] select(Selection selection) {
        return switch (selection.kind()) {
            case ALL -> IntStream.range(0, size()).toArray();
            case LEAVES ->
                IntStream.range(0, size()).filter(slot -> !parents.get(slot)).toArray();
            case PICKED ->
                selection.picked().stream()
                        .flatMapToInt(wanted -> find(wanted, ScoringSettings.CATEGORIES))
                        .sorted()
                        .distinct()
                        .toArray();
        };
    }

    /** The slots of this name or path, which the user gave with {@code option}. */
    IntStream find(String wanted, Argument option) {
        Category path = Category.parse(wanted);
        int[] found = slots.entrySet().stream()
                .filter(slot -> Category.parse(names.get(slot.getValue())).equals(path)
                        || slot.getKey().category().equals(path)
                        || Category.parse(slot.getKey().category().name()).equals(path))
                .mapToInt(Map.Entry::getValue)
                .toArray();
        if (found.length == 0) {
            throw InputException.unknown("The dictionary has no category \"" + wanted + "\".", wanted, names, option);
        }
        return IntStream.of(found);
    }

    void report(Consumer<String> warnings) {
        if (!unpaired.isEmpty()) {
            warnings.accept("Several dictionaries for one language have the categories " + Suggestion.list(unpaired)
                    + ", so each dictionary has its own columns. To line them up across languages, give the"
                    + " dictionaries that belong together one name in the Dictionary column.");
        }
    }
}
