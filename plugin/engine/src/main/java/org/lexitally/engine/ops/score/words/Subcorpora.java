package org.lexitally.engine.ops.score.words;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.text.StopLists;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextSplitters;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.StopWords;

/** Sorts the rows into their languages, and checks the texts. With a dictionary, the scorer decides each row's language. */
final class Subcorpora {
    private final TextInput input;
    private final @Nullable Scorer scorer;
    private final StopWords stopWords;
    private final int longestPhrase;
    private final TextCheck check;
    private final TextSplitters splitters;
    private final Map<String, Subcorpus> byLabel = new HashMap<>();
    private final Map<String, Subcorpus> byLanguage = new TreeMap<>();
    private final Set<String> stopWordWarnings = new TreeSet<>();

    Subcorpora(Columns table, TextInput input, @Nullable Scorer scorer, StopWords stopWords, int longestPhrase) {
        this.input = input;
        this.scorer = scorer;
        this.stopWords = stopWords;
        this.longestPhrase = longestPhrase;
        check = new TextCheck(table, input);
        splitters = new TextSplitters(input);
    }

    /** The row's text, or an empty string. Each row passes here once. */
    String see(Row row) {
        if (scorer != null) {
            return scorer.see(row);
        }
        String text = Objects.requireNonNullElse(input.text(row), "");
        check.see(row, text);
        return text;
    }

    Subcorpus of(Row row) {
        return byLabel.computeIfAbsent(input.language(row), label -> {
            TextInput.requireFewLabels(byLabel.size());
            String given = scorer == null ? label : scorer.language(row);
            return byLanguage.computeIfAbsent(Labels.looseForm(given.strip()), tag -> create(tag, row));
        });
    }

    private Subcorpus create(String tag, Row row) {
        Language language = Language.parse(tag).orElse(null);
        if (language == null && !input.hasLanguageColumn()) {
            stopWords.requireNoLanguage();
        }
        return new Subcorpus(
                tag,
                scorer == null ? splitters.of(row) : scorer.rules(row).splitter(),
                StopLists.folded(stopWords, language, input.rules(language), stopWordWarnings::add),
                longestPhrase);
    }

    /** Those that have words, in the order of their tags. */
    List<Subcorpus> all() {
        return byLanguage.values().stream().filter(texts -> texts.words() > 0).toList();
    }

    void report(Consumer<String> warnings) {
        if (scorer == null) {
            check.reportTexts(warnings);
            check.reportColumns(label -> Language.parse(label).orElse(null), warnings);
            splitters.report(warnings);
        } else {
            scorer.counting("listed word")
                    .reportEntries(warning -> warnings.accept(warning.replace("all scores", "the categories")));
        }
        stopWordWarnings.forEach(warnings);
    }
}
