package org.lexitally.engine.ops.score.words;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;

/** Tells a term's categories, by scoring it as a text of its own. */
final class TermCategories {
    private final Map<Integer, String> names = new HashMap<>();
    private final List<MatchLister.Hit> hits = new ArrayList<>();
    private final MatchLister lister;

    TermCategories(Scorer scorer) {
        scorer.categoryColumns().forEach(category -> names.put(category.column(), category.name()));
        lister = new MatchLister(scorer, hits::add);
    }

    /** In the dictionary's order, or null where it has none. A phrase has only those of entries that match all of it. */
    @Nullable
    String of(CountedTerm term, String language) {
        hits.clear();
        lister.list(term.text(), language);
        String found = hits.stream()
                .filter(hit -> !term.isPhrase()
                        || hit.end() - hit.start() == term.text().length())
                .map(MatchLister.Hit::column)
                .distinct()
                .sorted()
                .map(names::get)
                .collect(Collectors.joining(", "));
        return found.isEmpty() ? null : found;
    }
}
