package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.TextScorer;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.internal.text.WordOffsets;

/**
 * What a reader needs in order to judge an edit.
 *
 * @param share of the category's matches in the language: before a removal, or after an addition
 * @param words the commonest that the entry matches, with their counts
 */
record EditEvidence(
        long matches, double share, String words, @Nullable String example) {
    private static final int MOST_WORDS = 5;
    private static final int CONTEXT_WORDS = 6;
    /** How many characters around a passage are read for its example. Six words of context take fewer. */
    private static final int MARGIN = 300;

    static EditEvidence of(ScoredEdit scored, EditSearch search) {
        Edit edit = scored.edit();
        Map<String, Long> words = new TreeMap<>();
        long total = 0;
        if (edit.adds()) {
            words.put(String.valueOf(edit.first().text()), scored.matches());
            total = scored.matches() + search.usages.get(scored.language()).matches[edit.category().column];
        } else {
            List<Integer> rows =
                    edit.rows().stream().map(search.dictionary::number).toList();
            for (int language : edit.category().languages) {
                UsageIndex usage = search.usages.get(language);
                UsageIndex.EntryUsage entry = usage.entries.get(rows);
                if (entry != null) {
                    entry.matches.forEach(
                            (word, count) -> words.merge(Folding.caseless(oneLine(word)), count, Long::sum));
                    total += usage.matches[edit.category().column];
                }
            }
        }
        long matches = words.values().stream().mapToLong(Long::longValue).sum();
        String commonest = words.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_WORDS)
                .map(word -> word.getKey() + " (" + word.getValue() + ")")
                .collect(Collectors.joining(", "));
        return new EditEvidence(matches, (double) matches / total, commonest, example(scored, search));
    }

    /** The match in brackets with its context, from the passage whose occurrences the edit changes most. */
    private static @Nullable String example(ScoredEdit scored, EditSearch search) {
        Edit edit = scored.edit();
        UsageIndex usage = search.usages.get(scored.language());
        Passages passages = usage.passages;
        String source = passages.source(scored.passage());
        int from = Math.max(0, passages.start(scored.passage()) - MARGIN);
        int to = Math.min(source.length(), passages.end(scored.passage()) + MARGIN);
        List<Entry> rows = edit.rows();
        if (edit.first().condition() != null) {
            // The condition may test the category of a neighbouring word, which takes that word's rows.
            rows = Stream.concat(rows.stream(), usage.occurrences.rows(scored.passage()).stream())
                    .distinct()
                    .toList();
        }
        Set<String> entries =
                edit.rows().stream().map(row -> String.valueOf(row.text())).collect(Collectors.toSet());
        String text = source.substring(from, to);
        TextScorer scorer = search.dictionary.scorerOf(rows);
        List<MatchLister.Hit> hits = new ArrayList<>();
        new MatchLister(scorer, hits::add).list(text, passages.language);
        var words = new WordOffsets();
        words.read(scorer.rules(passages.language).splitter(), text);
        return hits.stream()
                .filter(hit -> from + hit.start() >= passages.start(scored.passage())
                        && hit.column() == edit.category().column
                        && entries.contains(hit.entry().text()))
                .findFirst()
                .map(hit -> words.example(hit.start(), hit.end(), CONTEXT_WORDS))
                .orElse(null);
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\s+", " ").strip();
    }
}
