package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.text.Language;

/** The category, source, weight and overlap rule that an added word gets. They follow the category's other entries. */
record EntryTemplate(Category category, Origin origin, double weight, Overlap overlap) {
    /**
     * The templates for texts in this language, from the rows that are judged in one column. There is one for each sign
     * that their weights have, with the median weight of that sign: the upper one, so that it is a weight in use.
     */
    static List<EntryTemplate> of(List<Entry> rows, String label) {
        Language ofTexts = Language.parse(label).orElse(null);
        List<Language> fitting = ofTexts == null ? List.of() : ofTexts.servedBy(Language.among(rows, Entry::language));
        Language language = fitting.size() == 1 ? fitting.get(0) : null;
        List<Entry> own = rows.stream()
                .filter(row -> Objects.equals(row.language(), language))
                .toList();
        if (own.isEmpty()) {
            return List.of();
        }
        // The deepest category that holds all of the rows.
        Category category = own.get(0).category().lineage().stream()
                .filter(ancestor -> own.stream()
                        .map(Entry::category)
                        .distinct()
                        .allMatch(other -> other.lineage().contains(ancestor)))
                .reduce((upper, lower) -> lower)
                .orElseThrow();
        var origin = new Origin(own.get(0).dictionary(), language == null ? ofTexts : language);
        long competing =
                own.stream().filter(row -> row.overlap() == Overlap.DICTIONARY).count();
        Overlap overlap = 2 * competing > own.size() ? Overlap.DICTIONARY : Overlap.CATEGORY;
        return IntStream.of(1, -1)
                .mapToObj(sign -> own.stream()
                        .mapToDouble(Entry::weight)
                        .filter(weight -> weight * sign > 0)
                        .sorted()
                        .toArray())
                .filter(weights -> weights.length > 0)
                .map(weights -> new EntryTemplate(category, origin, weights[weights.length / 2], overlap))
                .toList();
    }

    Entry row(String word) {
        return new Entry(
                category,
                Entry.literal(word),
                origin.language(),
                weight,
                origin.dictionary(),
                Match.WORD,
                overlap,
                null);
    }
}
