package org.lexitally.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvOutput;

/** Seeded inputs, made from the public test data. Words are counted at spaces, the same for every tool. */
record Workload(Path data, Path folder) {
    static final int WORDS = 10_000_000;
    static final int LONG_TEXT = 1900;
    static final int ONE_SENTENCE = 1;

    Path sentimentLexicon() {
        return data.resolve("lexicons/sentiment/afinn/AFINN-en-165.txt");
    }

    Path dictionaryFile(int entries) {
        return data.resolve("benchmark/" + entries + ".dic");
    }

    static Dictionary read(Path dictionary) {
        var file = new TextFile(dictionary.toString(), () -> Files.newInputStream(dictionary), StandardCharsets.UTF_8);
        return DictionaryFile.read(file, new Origin("", null), warning -> {});
    }

    /** The English sentences of NTREX and of the WMT22 references. */
    List<String> english() throws IOException {
        List<String> sentences = new ArrayList<>(ntrex("src.eng"));
        try (var files = Files.list(data.resolve("mt/wmt22"))) {
            for (Path file : files.filter(path -> path.toString().contains(".ref."))
                    .sorted()
                    .toList()) {
                sentences.addAll(lines(file));
            }
        }
        return sentences;
    }

    List<String> ntrex(String name) throws IOException {
        return lines(data.resolve("corpora/ntrex/newstest2019-" + name + ".txt.gz"));
    }

    static List<String> lines(Path file) throws IOException {
        try (InputStream bytes = new GZIPInputStream(Files.newInputStream(file))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }

    /**
     * Reshuffles sentences into texts.
     *
     * @param rareShare the share of words that get a made-up ending, for a vocabulary that no cache holds
     */
    static MemoryTable texts(List<String> sentences, int words, int wordsPerText, double rareShare) {
        var random = new Random(1);
        var texts = new MemoryTable(Columns.of(Column.integer("id"), Column.text("text")));
        for (int total = 0; total < words; ) {
            var text = new StringJoiner(" ");
            for (int end = total + wordsPerText; total < end; ) {
                for (String word :
                        sentences.get(random.nextInt(sentences.size())).split(" ", -1)) {
                    boolean rare =
                            random.nextDouble() < rareShare && word.chars().allMatch(Character::isLetter);
                    text.add(
                            rare ? word + (char) ('a' + random.nextInt(26)) + (char) ('a' + random.nextInt(26)) : word);
                    total++;
                }
            }
            texts.add(texts.rows().size(), text.toString());
        }
        return texts;
    }

    /** One row whose text is this one, repeated and cut to about so many bytes of UTF-8. */
    static MemoryTable oneText(String text, int bytes) {
        int length = (int) ((long) bytes * text.length() / text.getBytes(StandardCharsets.UTF_8).length);
        return new MemoryTable(Columns.of(Column.text("text")))
                .add(text.repeat(length / text.length() + 1).substring(0, length));
    }

    static long characters(MemoryTable texts) {
        long[] sum = {0};
        texts.read(row -> sum[0] += row.trimmed(1).length());
        return sum[0];
    }

    /** The sentences' 6,400 commonest words, about a third of them with a star, and 100 pairs of them. */
    static Dictionary dictionaryOf(List<String> sentences) {
        List<String> words =
                List.of(String.join(" ", sentences).toLowerCase(Locale.ROOT).split("\\P{L}+"));
        Map<String, Long> uses =
                words.stream().collect(Collectors.groupingBy(word -> word, TreeMap::new, Collectors.counting()));
        var random = new Random(3);
        Stream<String> single = uses.keySet().stream()
                .sorted(Comparator.comparing(uses::get, Comparator.reverseOrder()))
                .limit(6400)
                .map(word -> word.length() > 4 && random.nextInt(5) < 2 ? word + "*" : word);
        Stream<String> pairs = random.ints(100, 1, words.size()).mapToObj(i -> words.get(i - 1) + " " + words.get(i));
        return dictionary(Stream.concat(single, pairs).toList());
    }

    /** Puts each entry into three of 70 categories. */
    static Dictionary dictionary(List<String> entries) {
        var random = new Random(4);
        return new Dictionary(entries.stream()
                .flatMap(entry -> random.ints(3, 0, 70)
                        .mapToObj(category -> new Entry(
                                Category.parse("c" + category),
                                entry,
                                null,
                                1,
                                "",
                                Match.WORD,
                                Overlap.DICTIONARY,
                                null)))
                .toList());
    }

    /** Scores by 4 raters, which share half of their variance. */
    static MemoryTable ratings(int targets, int variables) {
        var random = new Random(2);
        List<Column> columns = new ArrayList<>(List.of(Column.text("target"), Column.text("rater")));
        for (int variable = 1; variable <= variables; variable++) {
            columns.add(Column.number("v" + variable));
        }
        var ratings = new MemoryTable(new Columns(columns));
        for (int target = 0; target < targets; target++) {
            double[] shared = random.doubles(columns.size()).toArray();
            for (String rater : List.of("en", "nl", "pt", "ro")) {
                Object[] cells = new Object[columns.size()];
                cells[0] = "t" + target;
                cells[1] = rater;
                for (int i = 2; i < cells.length; i++) {
                    cells[i] = shared[i] + random.nextDouble();
                }
                ratings.add(cells);
            }
        }
        return ratings;
    }

    Path save(String name, Table table) throws IOException {
        Path file = folder.resolve(name);
        try (OutputStream out = Files.newOutputStream(file)) {
            var csv = new CsvOutput(out);
            csv.table(table);
            csv.flush();
        }
        return file;
    }
}
