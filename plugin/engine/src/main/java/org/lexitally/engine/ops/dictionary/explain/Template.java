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

/** How a new word would stand in a category: as the entries beside it do. */
record Template(Category category, Origin origin, double weight, Overlap overlap) {
    /**
     * For texts in this language, from the rows that a column judges. Where those have weights of both signs there
     * are two, each with the median weight of its sign.
     */
    static List<Template> of(List<Entry> rows, String label) {
        Language ofTexts = Language.parse(label).orElse(null);
        List<Language> fitting = ofTexts == null
                ? List.of()
                : ofTexts.servedBy(rows.stream()
                        .map(Entry::language)
                        .filter(Objects::nonNull)
                        .distinct()
                        .toList());
        Language language = fitting.size() == 1 ? fitting.get(0) : null;
        List<Entry> own = rows.stream()
                .filter(row -> Objects.equals(row.language(), language))
                .toList();
        if (own.isEmpty()) {
            return List.of();
        }
        Category category = own.get(0).category().lineage().stream()
                .filter(ancestor -> own.stream()
                        .map(Entry::category)
                        .distinct()
                        .allMatch(other -> other.lineage().contains(ancestor)))
                .reduce((upper, lower) -> lower)
                .orElseThrow();
        var origin = new Origin(own.get(0).dictionary(), language == null ? ofTexts : language);
        boolean competing = 2
                        * own.stream()
                                .filter(row -> row.overlap() == Overlap.DICTIONARY)
                                .count()
                > own.size();
        return IntStream.of(1, -1)
                .mapToObj(sign -> own.stream()
                        .mapToDouble(Entry::weight)
                        .filter(weight -> weight * sign > 0)
                        .sorted()
                        .toArray())
                .filter(weights -> weights.length > 0)
                .map(weights -> new Template(
                        category,
                        origin,
                        weights[weights.length / 2],
                        competing ? Overlap.DICTIONARY : Overlap.CATEGORY))
                .toList();
    }

    Entry row(String word) {
        return new Entry(
                category,
                word.replace("*", "\\*"),
                origin.language(),
                weight,
                origin.dictionary(),
                Match.WORD,
                overlap,
                null);
    }
}
