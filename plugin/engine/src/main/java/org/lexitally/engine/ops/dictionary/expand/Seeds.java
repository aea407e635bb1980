package org.lexitally.engine.ops.dictionary.expand;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;

/** What the user has said about one category in one language. */
final class Seeds {
    /** Its first entry, whose dictionary and overlap the suggestions take. */
    final Entry model;

    /** The words that count for it already, which include those of its subcategories. */
    final Set<Word> words = new HashSet<>();

    /** The words that were rejected for it, or for a category above it. */
    final Set<Word> rejected = new HashSet<>();

    /** The {@linkplain Corpus#key keys} of its accepted and rejected entries. */
    final Set<List<String>> judged = new HashSet<>();

    private final List<Category> lineage;

    private Seeds(Entry model) {
        this.model = model;
        lineage = model.category().lineage();
    }

    /** One for each category that has entries of its own, in their order. The entries are of the corpus's language. */
    static List<Seeds> of(Corpus corpus, List<Entry> accepted, List<Entry> rejected) {
        Map<Category, Seeds> all = new LinkedHashMap<>();
        for (Entry entry : accepted) {
            Cancel.check();
            all.computeIfAbsent(entry.category(), any -> new Seeds(entry))
                    .judged
                    .add(corpus.key(Objects.requireNonNull(entry.text())));
            if (entry.match() == Match.WORD) {
                corpus.adopt(entry).ifPresent(word -> word.addSeedOf(entry.category()));
            }
        }
        for (Word word : corpus.words) {
            word.seedOf.stream()
                    .flatMap(category -> category.lineage().stream())
                    .map(all::get)
                    .filter(Objects::nonNull)
                    .forEach(seeds -> seeds.words.add(word));
        }
        for (Entry entry : rejected) {
            Cancel.check();
            for (Seeds seeds : all.values()) {
                if (seeds.lineage.contains(entry.category())) {
                    seeds.judged.add(corpus.key(Objects.requireNonNull(entry.text())));
                    // A rejected wildcard says nothing against each of its words.
                    corpus.adopt(entry)
                            .filter(word -> !seeds.words.contains(word))
                            .ifPresent(seeds.rejected::add);
                }
            }
        }
        return new ArrayList<>(all.values());
    }

    /** Whether neither category is above the other, or the same. */
    boolean isRivalOf(Seeds other) {
        return !lineage.contains(other.model.category()) && !other.lineage.contains(model.category());
    }

    /** Whether the texts have some form of some seed. */
    boolean occur(Families families) {
        return IntStream.of(families(words, families))
                .anyMatch(family -> families.get(family).count() > 0);
    }

    /** The families of these words, in ascending order. */
    static int[] families(Set<Word> words, Families families) {
        return words.stream()
                .mapToInt(word -> families.of(word.number))
                .sorted()
                .distinct()
                .toArray();
    }
}
