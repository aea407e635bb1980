package org.lexitally.engine.ops.dictionary.expand;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSplitter;

/**
 * From the five commonest words of each content category of edition 2, the share of 20 suggestions that edition 2 has in
 * that category. A word is in a category where it counts for it as a text of its own.
 */
class ExpanderPrecisionTest {
    private static final Dictionary CONTENT = BuiltinDictionary.load(2, List.of("en"), BuiltinDictionary.Group.CONTENT);
    private static final CompiledDictionary JUDGE = CompiledDictionary.of(CONTENT);

    private static TextFile file(String name) {
        Path path = PublicData.file(name);
        return new TextFile(name, () -> Files.newInputStream(path), UTF_8);
    }

    private static List<String> lines(String name) {
        return file(name).start(Integer.MAX_VALUE).lines().toList();
    }

    private static boolean isIn(String word, Category category) {
        return JUDGE.score(word, "en").get(category.name()) > 0;
    }

    private static MemoryTable seeds(List<String> texts) {
        var splitter = new TextSplitter(new Language("en"));
        Map<String, Integer> counts = new HashMap<>();
        texts.forEach(text -> splitter.words(text).forEach(word -> counts.merge(word.folded(), 1, Integer::sum)));
        List<String> words = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .map(Map.Entry::getKey)
                .toList();
        var seeds = new MemoryTable(Columns.of(Column.text("Category"), Column.text("Entry"), Column.text("Accept")));
        CONTENT.entries().stream()
                .map(Entry::category)
                .distinct()
                .forEach(category -> words.stream()
                        .filter(word -> isIn(word, category))
                        .limit(5)
                        .forEach(word -> seeds.add(category.name(), word, "yes")));
        return seeds;
    }

    private static List<Row> expand(List<String> texts, MemoryTable seeds) {
        return Texts.run(Expander.OPERATION, Texts.in("en", texts.toArray(String[]::new)))
                .with(DictionaryTable.INPUT, seeds)
                .execute(Expander.SUGGESTIONS)
                .table(Expander.SUGGESTIONS)
                .rows();
    }

    private static boolean fits(Row row) {
        return isIn(row.trimmed(1), Category.parse(row.trimmed(0)));
    }

    private static double precision(List<String> texts) {
        List<Row> rows = expand(texts, seeds(texts));
        assertThat(rows).hasSize(33 * 20);
        return rows.stream().filter(ExpanderPrecisionTest::fits).count() / (double) rows.size();
    }

    @Test
    void onTheGoEmotionsComments() {
        assertThat(precision(lines("corpora/goemotions/comments.txt.gz"))).isGreaterThanOrEqualTo(0.4);
    }

    /** No weight was chosen on these texts. */
    @Test
    void onTheEnglishOfWmtAndNtrex() throws IOException {
        List<String> texts = new ArrayList<>(lines("corpora/ntrex/newstest2019-src.eng.txt.gz"));
        for (String source : List.of("de", "ru", "zh")) {
            texts.addAll(lines("mt/wmt22/generaltest2022." + source + "-en.ref.A.en.gz"));
        }
        try (var csv = CsvReader.builder()
                .ofNamedCsvRecord(file("corpora/wmt24pp/segments.csv.gz").reader())) {
            csv.stream()
                    .filter(row -> row.getField("language").equals("en"))
                    .forEach(row -> texts.add(row.getField("text")));
        }
        assertThat(precision(texts)).isGreaterThanOrEqualTo(0.4);
    }
}
