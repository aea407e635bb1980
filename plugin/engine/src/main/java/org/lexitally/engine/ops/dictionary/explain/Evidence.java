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
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.internal.text.WordOffsets;

/**
 * What a reader needs in order to judge an edit.
 *
 * @param share of the category's matches in the language: before a removal, or after an addition
 * @param words the commonest that the entry matches, with their counts
 */
record Evidence(
        long matches, double share, String words, @Nullable String example) {
    private static final int MOST_WORDS = 5;
    private static final int CONTEXT_WORDS = 6;
    /** More characters than Match Finder takes for that context. */
    private static final int MARGIN = 300;

    static Evidence of(Trial trial, Study study) {
        Edit edit = trial.edit();
        Map<String, Long> words = new TreeMap<>();
        long total = 0;
        if (edit.adds()) {
            words.put(String.valueOf(edit.first().text()), trial.matches());
            total = trial.matches() + study.usages.get(trial.language()).matches[edit.panel().column];
        } else {
            List<Integer> rows = edit.rows().stream().map(study.lexicon::number).toList();
            for (int language : edit.panel().languages) {
                Usage usage = study.usages.get(language);
                Usage.Item item = usage.items.get(rows);
                if (item != null) {
                    item.matches.forEach(
                            (word, count) -> words.merge(Folding.caseless(oneLine(word)), count, Long::sum));
                    total += usage.matches[edit.panel().column];
                }
            }
        }
        long matches = words.values().stream().mapToLong(Long::longValue).sum();
        String commonest = words.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_WORDS)
                .map(word -> word.getKey() + " (" + word.getValue() + ")")
                .collect(Collectors.joining(", "));
        return new Evidence(matches, (double) matches / total, commonest, example(trial, study));
    }

    /** The first place of the passage that the edit changes most often, with the match in brackets. */
    private static @Nullable String example(Trial trial, Study study) {
        Edit edit = trial.edit();
        Passages passages = study.usages.get(trial.language()).passages;
        String source = passages.source(trial.passage());
        int from = Math.max(0, passages.start(trial.passage()) - MARGIN);
        int to = Math.min(source.length(), passages.end(trial.passage()) + MARGIN);
        List<Entry> rows = edit.rows();
        if (edit.first().condition() != null) {
            // The condition may ask for the category of a neighbour.
            rows = Stream.concat(rows.stream(), study.usages.get(trial.language()).fits.rows(trial.passage()).stream())
                    .distinct()
                    .toList();
        }
        Set<String> entries =
                edit.rows().stream().map(row -> String.valueOf(row.text())).collect(Collectors.toSet());
        var scorer = new Scorer(Text.COLUMNS, study.lexicon.part(rows), study.lexicon.options());
        String text = source.substring(from, to);
        List<MatchLister.Hit> hits = new ArrayList<>();
        new MatchLister(scorer, hits::add).list(text, passages.language);
        var words = new WordOffsets();
        words.read(scorer.rules(passages.language).splitter(), text);
        return hits.stream()
                .filter(hit -> from + hit.start() >= passages.start(trial.passage())
                        && scorer.categoryColumns().contains(new Scorer.CategoryColumn(hit.column(), edit.panel().name))
                        && entries.contains(hit.entry().text()))
                .findFirst()
                .map(hit -> oneLine(words.textBefore(hit.start(), CONTEXT_WORDS) + " ["
                        + text.substring(hit.start(), hit.end()) + "] " + words.textAfter(hit.end(), CONTEXT_WORDS)))
                .orElse(null);
    }

    private static String oneLine(String text) {
        return text.replaceAll("\\s+", " ").strip();
    }
}
