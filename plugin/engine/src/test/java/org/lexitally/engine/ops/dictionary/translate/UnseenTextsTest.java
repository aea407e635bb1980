package org.lexitally.engine.ops.dictionary.translate;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Mean;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.ops.dictionary.explain.Parallel;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.scoring.TextScores;

/**
 * Translates edition 2's English with the documents of NTREX and the development half of WMT24++, and scores the other
 * half. It prints the figures of docs/building-a-dictionary.md, and with {@code -Dlexitally.languages=pl,zh} those of more languages.
 */
class UnseenTextsTest {
    private final Dictionary english = BuiltinDictionary.load(2, List.of("en"));

    @Test
    void theCategoriesFollowTheEnglishOnes() throws IOException {
        List<TextScores> expected = score(english, "en");
        List<String> categories = english.entries().stream()
                .flatMap(entry -> entry.category().lineage().stream())
                .distinct()
                .map(Category::name)
                .toList();
        Map<String, Double> means = new LinkedHashMap<>();
        for (String language : ("nl,ro,de," + System.getProperty("lexitally.languages", "")).split(",")) {
            List<TextScores> scores = score(translate(language), language);
            double[] rs = categories.stream()
                    .mapToDouble(category -> correlation(expected, scores, category))
                    .toArray();
            means.put(language, Mean.of(rs).getAsDouble());
            System.out.printf(
                    Locale.ROOT,
                    "%s: mean r %.3f over %d categories and %d documents%n",
                    language,
                    means.get(language),
                    rs.length,
                    scores.size());
        }

        assertThat(Stream.of("nl", "ro", "de").mapToDouble(means::get).average().orElseThrow())
                .isGreaterThanOrEqualTo(0.64);
    }

    private Dictionary translate(String language) throws IOException {
        MemoryTable texts = Parallel.ntrex(List.of("en", language));
        for (String side : List.of("en", language)) {
            documents("develop", side).forEach((document, text) -> texts.add(document, side, text));
        }
        Run.Result result = Run.of(DictionaryTranslator.OPERATION)
                .with(DictionaryTranslator.TEXTS, texts)
                .with(DictionaryTable.INPUT, DictionaryTable.of(english))
                .execute();
        assertThat(result.warnings()).isEmpty();
        return DictionaryTable.read(result.table(DictionaryTranslator.ENTRIES), warning -> {});
    }

    private static List<TextScores> score(Dictionary dictionary, String language) throws IOException {
        var compiled = CompiledDictionary.of(dictionary);
        return documents("report", language).values().stream()
                .map(text -> compiled.score(text, language))
                .toList();
    }

    private static Map<String, String> documents(String split, String language) throws IOException {
        Map<String, String> documents = new TreeMap<>();
        String csv = String.join("\n", Parallel.lines("corpora/wmt24pp/segments.csv.gz"));
        try (CsvReader<NamedCsvRecord> segments = CsvReader.builder().ofNamedCsvRecord(csv)) {
            segments.stream()
                    .filter(segment -> segment.getField("split").equals(split)
                            && segment.getField("language").equals(language))
                    .forEach(segment -> documents.merge(
                            segment.getField("document"), segment.getField("text"), (text, next) -> text + " " + next));
        }
        return documents;
    }

    /** Pearson's r. A category that never matches counts as 0. */
    private static double correlation(List<TextScores> one, List<TextScores> other, String category) {
        double[] x = centred(one, category);
        double[] y = centred(other, category);
        double spread = Math.sqrt(dot(x, x) * dot(y, y));
        return spread == 0 ? 0 : dot(x, y) / spread;
    }

    private static double[] centred(List<TextScores> scores, String category) {
        double mean = scores.stream()
                .mapToDouble(text -> text.get(category))
                .average()
                .orElseThrow();
        return scores.stream().mapToDouble(text -> text.get(category) - mean).toArray();
    }

    private static double dot(double[] x, double[] y) {
        return IntStream.range(0, x.length).mapToDouble(i -> x[i] * y[i]).sum();
    }
}
