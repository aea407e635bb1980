package org.lexitally.engine.ops.dictionary.check;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.TextScorer;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.text.Language;

/** What a dictionary finds in a corpus, and what it leaves. */
final class CorpusCheck implements MatchLister.Listener {
    static final Columns UNMATCHED =
            Columns.of(Column.text("Language"), Column.text("Word"), Column.number("Count"), Column.number("Percent"));

    private static final int MOST_EXAMPLES = 10;

    private final Map<String, LanguageCounts> byLanguage = new TreeMap<>();
    private final Set<List<Entry>> occurred = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Entry> found = new HashSet<>();
    private final Set<Entry> shortStems;

    private final Map<Entry, Map<String, long[]>> fitted = new HashMap<>();
    private LanguageCounts current = new LanguageCounts(null);
    private String text = "";
    private @Nullable Scorer used;

    /** The texts of one language. */
    private static final class LanguageCounts {
        final @Nullable Language language;
        final Map<String, long[]> unmatched = new HashMap<>();
        long words;
        long matched;

        LanguageCounts(@Nullable Language language) {
            this.language = language;
        }
    }

    /** For each of {@code shortStems}, it keeps the words that the entry fits. */
    CorpusCheck(Set<Entry> shortStems) {
        this.shortStems = shortStems;
    }

    void read(Table texts, Dictionary dictionary, Scorer.Options options, Consumer<String> warnings) {
        var scorer = new Scorer(texts.columns(), dictionary, options);
        used = scorer;
        TextInput input = Scorer.check(texts.columns(), options);
        var lister = new MatchLister(scorer, this);
        Map<String, LanguageCounts> byLabel = new HashMap<>();
        texts.read(row -> {
            text = Objects.toString(input.text(row), "");
            current = byLabel.computeIfAbsent(
                    input.language(row),
                    label -> byLanguage.computeIfAbsent(
                            scorer.language(row),
                            tag -> new LanguageCounts(Language.parse(tag).orElse(null))));
            scorer.list(row, lister);
        });
        scorer.reportDictionary(warnings);
        if (byLanguage.values().stream().allMatch(each -> each.words == 0)) {
            warnings.accept("The corpus has no words in a language of the dictionary.");
        }
    }

    /** The scorer that read the corpus, if there was one. */
    Optional<TextScorer> scorer() {
        return Optional.ofNullable(used);
    }

    @Override
    public void hit(MatchLister.Hit hit) {
        // An entry occurs whether it wins or not.
    }

    @Override
    public void occurrence(int start, int end, List<Entry> rows) {
        if (occurred.add(rows)) {
            found.addAll(rows);
            if (shortStems.contains(rows.get(0))) {
                Map<String, long[]> words = fitted.computeIfAbsent(rows.get(0), row -> new HashMap<>());
                rows.forEach(row -> fitted.put(row, words));
            }
        }
        Map<String, long[]> words = String.valueOf(rows.get(0).text()).contains("*") ? fitted.get(rows.get(0)) : null;
        if (words != null) {
            count(words, Folding.caseless(text.substring(start, end)));
        }
    }

    @Override
    public void word(CharSequence folded, boolean matched) {
        current.words++;
        if (matched) {
            current.matched++;
        } else {
            count(current.unmatched, folded.toString());
        }
    }

    private static void count(Map<String, long[]> counts, String word) {
        counts.computeIfAbsent(word, key -> new long[1])[0]++;
    }

    private static Stream<Map.Entry<String, long[]>> byFrequency(Map<String, long[]> counts) {
        return counts.entrySet().stream()
                .sorted(Comparator.<Map.Entry<String, long[]>>comparingLong(word -> -word.getValue()[0])
                        .thenComparing(Map.Entry::getKey));
    }

    boolean has(Entry row) {
        return found.contains(row);
    }

    /** The most frequent words that a short stem fits. */
    List<String> wordsOf(Entry row) {
        return byFrequency(fitted.getOrDefault(row, Map.of()))
                .limit(MOST_EXAMPLES)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The percentage of words in any match, in the texts that this language of the dictionary serves, or NaN. */
    double coverage(@Nullable Language language, List<Language> all) {
        List<LanguageCounts> served = byLanguage.values().stream()
                .filter(each -> Language.serves(language, each.language)
                        || (each.language != null && each.language.servedBy(all).contains(language)))
                .toList();
        return 100.0
                * served.stream().mapToLong(each -> each.matched).sum()
                / served.stream().mapToLong(each -> each.words).sum();
    }

    Table unmatched(int most) {
        var table = new MemoryTable(UNMATCHED);
        byLanguage.forEach((label, each) -> byFrequency(each.unmatched)
                .limit(most)
                .forEach(word -> table.add(
                        label.isEmpty() ? null : label,
                        word.getKey(),
                        word.getValue()[0],
                        100.0 * word.getValue()[0] / each.words)));
        return table;
    }
}
