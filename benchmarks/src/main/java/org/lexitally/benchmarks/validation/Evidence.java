package org.lexitally.benchmarks.validation;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;

/**
 * One half of the public test data. Documents and rated lines are numbered from 1 in the order of their files. The odd
 * ones may be read to improve the dictionary, and the even ones are held out for the report.
 */
record Evidence(Path data, boolean heldOut) {
    private static final Map<String, String> NTREX = Map.of(
            "en", "src.eng", "nl", "ref.nld", "pt", "ref.por-BR", "ro", "ref.ron", "de", "ref.deu", "fr", "ref.fra");

    /** Texts in one language, and what others have measured in each. */
    record Texts(String language, List<String> texts, Map<String, double[]> measures) {}

    /** The news documents, in the same order for each language. */
    Texts ntrex(String language) throws IOException {
        List<String> ids = Files.readAllLines(data.resolve("corpora/ntrex/DOCUMENT_IDS.tsv"));
        List<String> lines = lines("corpora/ntrex/newstest2019-" + NTREX.get(language) + ".txt.gz");
        Map<String, String> documents = new LinkedHashMap<>();
        for (int line = 0; line < ids.size(); line++) {
            documents.merge(ids.get(line), lines.get(line), (text, next) -> text + " " + next);
        }
        return new Texts(language, half(List.copyOf(documents.values())), Map.of());
    }

    /** Has the measure "rating", the mean of the human ratings. */
    Texts rated(String set) {
        List<String[]> rows = half(lines("ground-truth/vader/" + set + "_GroundTruth.txt.gz")).stream()
                .map(line -> line.split("\t", 3))
                .toList();
        double[] ratings =
                rows.stream().mapToDouble(row -> Double.parseDouble(row[1])).toArray();
        return new Texts("en", rows.stream().map(row -> row[2]).toList(), Map.of("rating", ratings));
    }

    /** All tweets whose text is ASCII, since the others were damaged at the origin, with these LIWC2015 columns. */
    Texts liwc(Iterable<String> columns) {
        String name = "ground-truth/liwc2015/clinton_trump_tweets_liwc2015.csv.gz";
        var file = file(name, StandardCharsets.ISO_8859_1);
        var table = CsvTable.open(file, header -> false, CsvTable.ShortRows.ARE_REFUSED, System.err::println);
        int text = table.columns().find("text").orElseThrow();
        List<String> texts = new ArrayList<>();
        Map<String, List<String>> cells = new LinkedHashMap<>();
        table.read(row -> {
            if (row.trimmed(text).chars().allMatch(c -> c < 128)) {
                texts.add(row.trimmed(text));
                columns.forEach(column -> cells.computeIfAbsent(column, first -> new ArrayList<>())
                        .add(row.trimmed(table.columns().names().indexOf(column))));
            }
        });
        Map<String, double[]> scores = new LinkedHashMap<>();
        cells.forEach((column, values) -> scores.put(
                column, values.stream().mapToDouble(Double::parseDouble).toArray()));
        return new Texts("en", texts, scores);
    }

    /** The Opinion Lexicon of Hu and Liu (2004), with the categories positive and negative. */
    Dictionary bing() throws IOException {
        var table = new MemoryTable(Columns.of(Column.text("Category"), Column.text("Entry")));
        for (String category : List.of("positive", "negative")) {
            Path list = data.resolve("lexicons/sentiment/bing/" + category + "-words.txt");
            Files.readAllLines(list, StandardCharsets.ISO_8859_1).stream()
                    .filter(line -> !line.isBlank() && !line.startsWith(";"))
                    .forEach(word -> table.add(category, word.replace("*", "\\*")));
        }
        return DictionaryTable.read(table, System.err::println);
    }

    private List<String> half(List<String> all) {
        List<String> half = new ArrayList<>();
        for (int index = heldOut ? 1 : 0; index < all.size(); index += 2) {
            half.add(all.get(index));
        }
        return half;
    }

    private List<String> lines(String name) {
        return file(name, StandardCharsets.UTF_8)
                .start(Integer.MAX_VALUE)
                .lines()
                .toList();
    }

    private TextFile file(String name, Charset encoding) {
        return new TextFile(name, () -> Files.newInputStream(data.resolve(name)), encoding);
    }
}
