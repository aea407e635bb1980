package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.text.Language;

/** Counts the entries by language and category. As in scoring, a category has those of its subcategories too. */
final class EntryCounts {
    static final Columns COLUMNS = Columns.of(
            Column.text("Language"),
            Column.text("Dictionary"),
            Column.text("Category"),
            Column.integer("Entries"),
            Column.integer("Wildcards"),
            Column.integer("Phrases"),
            Column.integer("Found"),
            Column.number("Coverage"));

    final MemoryTable table = new MemoryTable(COLUMNS);

    private record Place(String dictionary, Category category) {}

    /** The first row, with no category, is for the whole language. The coverage is NaN where the corpus has no text in it. */
    void addLanguage(
            @Nullable Language language,
            List<Entry> rows,
            List<ParsedEntry> entries,
            Predicate<Entry> found,
            double coverage) {
        Map<Place, List<Place>> lineages = new HashMap<>();
        Map<Place, List<ParsedEntry>> within = new LinkedHashMap<>();
        for (Entry row : rows) {
            lineages.computeIfAbsent(new Place(row.dictionary(), row.category()), place -> {
                List<Place> lineage = place.category().lineage().stream()
                        .map(category -> new Place(place.dictionary(), category))
                        .toList();
                lineage.forEach(each -> within.computeIfAbsent(each, key -> new ArrayList<>()));
                return lineage;
            });
        }
        for (ParsedEntry entry : entries) {
            lineages.getOrDefault(
                            new Place(entry.row().dictionary(), entry.row().category()), List.of())
                    .forEach(place -> within.computeIfAbsent(place, key -> new ArrayList<>())
                            .add(entry));
        }
        Predicate<Entry> seen = Double.isNaN(coverage) ? null : found;
        add(language, null, entries, seen, coverage);
        within.forEach((place, own) -> add(language, place, own, seen, Double.NaN));
    }

    private void add(
            @Nullable Language language,
            @Nullable Place place,
            List<ParsedEntry> entries,
            @Nullable Predicate<Entry> found,
            double coverage) {
        Cancel.check();
        Set<String> keys = new HashSet<>();
        Set<String> foundKeys = new HashSet<>();
        int distinct = 0;
        int wild = 0;
        int phrases = 0;
        int occurring = 0;
        for (ParsedEntry entry : entries) {
            if (entry.isAlone() || keys.add(entry.key())) {
                distinct++;
                wild += entry.wildcards() > 0 ? 1 : 0;
                phrases += entry.words() > 1 ? 1 : 0;
            }
            if (found != null && found.test(entry.row()) && (entry.isAlone() || foundKeys.add(entry.key()))) {
                occurring++;
            }
        }
        table.add(
                language,
                place == null || place.dictionary().isEmpty() ? null : place.dictionary(),
                place == null ? null : place.category(),
                distinct,
                wild,
                phrases,
                found == null ? null : occurring,
                coverage);
    }
}
