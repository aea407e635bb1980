package org.lexitally.engine.ops.dictionary.names;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;

/**
 * Renames categories by a table of names, so that several dictionaries share their score columns. For a category that no
 * earlier dictionary has, it suggests one of their names. A suggestion is applied only once the user gives it back.
 */
public final class CategoryMatcher {
    public static final Input NAMES = Input.of(
                    "names",
                    "Names",
                    "The table of names to apply, with Category and New Name, and maybe Dictionary and Language.",
                    Input.Trait.OPTIONAL)
            .checkedBy(NameTable::check);

    public static final Output RENAMED = Output.table("renamed", "the dictionary, with the names that were given.");
    public static final Output SUGGESTED =
            Output.table("names", "each category with its given or suggested name, to edit and give back.");

    public static final Operation OPERATION = Operation.of(CategoryMatcher::plan)
            .reads(NAMES, DictionaryTable.INPUT)
            .writes(RENAMED, SUGGESTED);

    /** Each name with no partner is compared with each that its dictionary lacks. */
    private static final int MOST_PAIRS = 1_000_000;

    private final Context context;
    private final NameTable names = new NameTable();
    private final MemoryTable rows = new MemoryTable(NameTable.COLUMNS);

    /** The names of the dictionaries so far, as they would be with the suggestions. */
    private final Set<Category> known = new LinkedHashSet<>();

    /** How many dictionaries have each name, or would have it with the suggestions. */
    private final Map<Category, Integer> holders = new HashMap<>();

    private final List<Listed> listed = new ArrayList<>();

    /** A row of the table of names. {@code name} is what the category is called in the renamed dictionary. */
    private record Listed(
            Source source, Category old, Category name, Optional<Category> suggestion, List<Category> near) {}

    private CategoryMatcher(Context context) {
        this.context = context;
    }

    private static Operation.Job plan(Context context) {
        context.plan(RENAMED, DictionaryTable.COLUMNS);
        context.plan(SUGGESTED, NameTable.COLUMNS);
        return run -> new CategoryMatcher(run).run();
    }

    private void run() {
        Dictionary dictionary = DictionaryTable.read(context);
        if (dictionary.entries().isEmpty()) {
            throw new InputException("The dictionary has no rows.", DictionaryTable.INPUT);
        }
        if (context.has(NAMES)) {
            names.read(context.table(NAMES), context::warn);
        }
        var renaming = new Renaming(dictionary, names);
        names.reportUnused(context::warn);
        renaming.bySource.forEach(this::reportMerges);
        renaming.bySource.forEach(this::suggest);
        listed.forEach(row -> rows.add(
                row.source.dictionary().isEmpty() ? null : row.source.dictionary(),
                Objects.toString(row.source.language(), null),
                row.old.toString(),
                names.given(row.source, row.old)
                        .or(row::suggestion)
                        .map(Category::toString)
                        .orElse(null),
                note(row, renaming.bySource.size() > 1)));
        reportOpen(renaming.bySource.keySet());
        context.write(RENAMED, () -> DictionaryTable.of(renaming.apply()));
        context.write(SUGGESTED, () -> rows);
    }

    private void reportMerges(Source source, Map<Category, Category> renamed) {
        Map<Category, List<Category>> byName = new LinkedHashMap<>();
        renamed.forEach((old, name) ->
                byName.computeIfAbsent(name, key -> new ArrayList<>()).add(old));
        byName.forEach((name, olds) -> {
            // Where each of them was given the name, the merge is plainly meant.
            if (olds.size() > 1
                    && olds.stream().anyMatch(old -> names.given(source, old).isEmpty())) {
                context.warn("The categories " + Suggestion.list(olds) + " of one dictionary are merged into \"" + name
                        + "\". If that is meant, give each of them that new name.");
            }
        });
    }

    private void suggest(Source source, Map<Category, Category> renamed) {
        Set<Category> own = new LinkedHashSet<>();
        renamed.values().forEach(name -> own.addAll(name.lineage()));
        List<Category> open = own.stream().filter(name -> !known.contains(name)).toList();
        List<Category> lacking =
                known.stream().filter(name -> !own.contains(name)).toList();
        if ((long) open.size() * lacking.size() > MOST_PAIRS) {
            context.warn("No names are suggested for \"" + source + "\": its " + Counted.of(open.size(), "open name")
                    + " and the others' " + Counted.of(lacking.size(), "name") + " are past the limit of "
                    + Counted.of(MOST_PAIRS, "pair") + ".");
            lacking = List.of();
        }
        var partners = new Partners(open, lacking);
        renamed.forEach((old, name) -> {
            // The user has seen a listed category, so a name that they turned down does not come back.
            Optional<Category> suggestion = names.lists(source, old) ? Optional.empty() : partners.of(name);
            listed.add(new Listed(source, old, name, suggestion, partners.near(name)));
            suggestion.ifPresent(other -> {
                own.remove(name);
                own.add(other);
            });
        });
        known.addAll(own);
        own.forEach(name -> holders.merge(name, 1, Integer::sum));
    }

    private boolean hasPartner(Listed row) {
        return row.suggestion.isPresent() || holders.getOrDefault(row.name, 0) > 1;
    }

    private @Nullable String note(Listed row, boolean several) {
        if (row.suggestion.isPresent()) {
            return "Suggested, and not applied yet.";
        }
        String note = (row.old.equals(row.name) ? "" : "Renamed.")
                + (several && !hasPartner(row) ? " No partner." : "")
                + (row.near.isEmpty() ? "" : " Near: " + Suggestion.list(row.near) + ".");
        return note.isEmpty() ? null : note.strip();
    }

    private void reportOpen(Set<Source> sources) {
        long suggested =
                listed.stream().filter(row -> row.suggestion.isPresent()).count();
        if (suggested > 0) {
            context.warn(Counted.of(suggested, "suggested name is", "suggested names are")
                    + " not applied yet. Check New Name in the table of names, and give that table back as an input.");
        }
        Set<Source> alone = new LinkedHashSet<>(sources);
        listed.stream().filter(this::hasPartner).forEach(row -> alone.remove(row.source));
        if (sources.size() > 1 && !alone.isEmpty()) {
            context.warn("No category of " + Suggestion.list(alone)
                    + " has a partner. Fill in New Name in the table of names, and give that table back as an input.");
        }
    }
}
