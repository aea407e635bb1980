package org.lexitally.benchmarks.validation;

import com.ibm.icu.text.Transliterator;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.lexitally.benchmarks.Ntrex;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.csv.CsvTable;

/**
 * One half of the public test data. Documents and rated lines are numbered from 1 in the order of their files. The odd
 * ones may be read to improve the dictionary, and the even ones are held out for the report. WMT24++ names its
 * own halves.
 */
record Evidence(Path data, boolean heldOut) {
    /** Texts in one language, and what others have measured in each. */
    record Texts(String language, List<String> texts, Map<String, double[]> measures) {}

    /** The same sentences in their own language, and in English by a person and by a machine. */
    record Translations(Texts original, Texts reference, Texts machine) {}

    /** All sentences of WMT22, or for Arabic and French of FLORES, where the last prompt of a line holds the sentence. */
    Translations translations(String language) {
        if (List.of("ar", "fr").contains(language)) {
            List<String[]> rows = lines("mt/flores-bloom/" + language + "-en.tsv.gz").stream()
                    .map(line -> line.split("\t", -1))
                    .toList();
            return new Translations(
                    plain(
                            language,
                            rows.stream()
                                    .map(row -> row[0].replaceAll(".*### \\w+: | = English:$", ""))
                                    .toList()),
                    plain("en", rows.stream().map(row -> row[1]).toList()),
                    plain("en", rows.stream().map(row -> row[2]).toList()));
        }
        String stem = "mt/wmt22/generaltest2022." + language + "-en.";
        return new Translations(
                plain(language, lines(stem + "src." + language + ".gz")),
                plain("en", lines(stem + "ref.A.en.gz")),
                plain("en", lines(stem + "hyp.Online-B.en.gz")));
    }

    private static Texts plain(String language, List<String> texts) {
        return new Texts(language, texts, Map.of());
    }

    /** The news documents, in the same order for each language. */
    Texts ntrex(String language) throws IOException {
        List<String> ids = Files.readAllLines(data.resolve("corpora/ntrex/DOCUMENT_IDS.tsv"));
        List<String> lines = lines("corpora/ntrex/newstest2019-" + Ntrex.file(language) + ".txt.gz");
        Map<String, String> documents = new LinkedHashMap<>();
        for (int line = 0; line < ids.size(); line++) {
            documents.merge(ids.get(line), lines.get(line), (text, next) -> text + "\n" + next);
        }
        return plain(language, half(List.copyOf(documents.values())));
    }

    /** The talks, posts, stories and news of WMT24++, in the same order for each language. */
    Texts wmt(String language) {
        Map<String, String> documents = new TreeMap<>();
        for (Map<String, String> row : rows("corpora/wmt24pp/segments.csv.gz", StandardCharsets.UTF_8)) {
            if (language.equals(row.get("language")) && (heldOut ? "report" : "develop").equals(row.get("split"))) {
                documents.merge(row.get("document"), row.get("text"), (text, next) -> text + "\n" + next);
            }
        }
        return plain(language, List.copyOf(documents.values()));
    }

    /** The texts of {@code brighter} or {@code umsab} with people's labels, where that set has the language. */
    Optional<Texts> labelled(String set, String language) {
        String name = "ground-truth/" + set + "/" + language + ".csv.gz";
        return Files.exists(data.resolve(name))
                ? Optional.of(texts(language, half(rows(name, StandardCharsets.UTF_8)), ""))
                : Optional.empty();
    }

    /** The sentences of a treebank, each as its lines of CoNLL-U. The Chinese one is put into simplified characters. */
    List<String> treebank(String language) {
        String text = String.join("\n", lines("ground-truth/ud/" + language + ".conllu.gz"));
        String simplified = language.equals("zh")
                ? Transliterator.getInstance("Traditional-Simplified").transliterate(text)
                : text;
        return half(List.of(simplified.split("\n\n")));
    }

    /** All posts of Dreaddit's test split, with their LIWC2015 scores. */
    Texts dreaddit() {
        return texts("en", rows("ground-truth/liwc2015/dreaddit.csv.gz", StandardCharsets.UTF_8), "lex_liwc_");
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

    /** All tweets whose text is ASCII, since the others were damaged at the origin, with their LIWC2015 scores. */
    Texts tweets() {
        return texts(
                "en",
                rows("ground-truth/liwc2015/clinton_trump_tweets_liwc2015.csv.gz", StandardCharsets.ISO_8859_1).stream()
                        .filter(row -> row.getOrDefault("text", "").chars().allMatch(c -> c < 128))
                        .toList(),
                "");
    }

    /** The measures are the columns of numbers whose names have this prefix, under the rest of their names. */
    private static Texts texts(String language, List<Map<String, String>> rows, String prefix) {
        Map<String, double[]> measures = new LinkedHashMap<>();
        for (String column : rows.get(0).keySet()) {
            List<String> cells = rows.stream().map(row -> row.get(column)).toList();
            if (column.startsWith(prefix) && cells.stream().allMatch(Decimals::isNumber)) {
                measures.put(
                        column.substring(prefix.length()),
                        cells.stream().mapToDouble(Decimals::value).toArray());
            }
        }
        return new Texts(language, rows.stream().map(row -> row.get("text")).toList(), measures);
    }

    private List<Map<String, String>> rows(String name, Charset encoding) {
        var table = CsvTable.open(
                file(name, encoding), header -> false, CsvTable.ShortRows.ARE_REFUSED, System.err::println);
        List<String> names = table.columns().names();
        List<Map<String, String>> rows = new ArrayList<>();
        table.read(row -> {
            Map<String, String> cells = new LinkedHashMap<>();
            IntStream.range(0, names.size()).forEach(column -> cells.put(names.get(column), row.trimmed(column)));
            rows.add(cells);
        });
        return rows;
    }

    private <T> List<T> half(List<T> all) {
        List<T> half = new ArrayList<>();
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
