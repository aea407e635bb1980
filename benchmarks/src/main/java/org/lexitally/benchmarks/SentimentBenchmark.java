package org.lexitally.benchmarks;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.benchmarks.validation.Measures;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.ops.score.sentiment.SentimentMethod;
import org.lexitally.engine.ops.score.sentiment.SentimentScore;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.workflows.Build;
import org.lexitally.workflows.Run;

/**
 * Sentiment Scorer beside Python's VADER, on the texts that people rated for Hutto and Gilbert (2014). LEXITALLY_VADER names
 * a checkout of vaderSentiment. Without it, VADER's figures are missing.
 */
final class SentimentBenchmark {
    private static final List<String> SETS = List.of("tweets", "amazonReviewSnippets", "movieReviewSnippets");
    private static final int TEXTS_IN_A_RUN = 1_000_000;

    private SentimentBenchmark() {}

    private record Rated(String name, List<String> texts, List<Double> ratings, List<Double> reference) {
        static Rated read(Workload work, String name) throws IOException, InterruptedException {
            List<String[]> lines =
                    Workload.lines(work.data().resolve("ground-truth/vader/" + name + "_GroundTruth.txt.gz")).stream()
                            .map(line -> line.split("\t", 3))
                            .toList();
            List<String> texts = lines.stream().map(cells -> cells[2]).toList();
            return new Rated(
                    name,
                    texts,
                    lines.stream().map(cells -> Double.valueOf(cells[1])).toList(),
                    python(work, texts));
        }

        MemoryTable table(int copies) {
            var table = new MemoryTable(Columns.of(Column.text("text")));
            Collections.nCopies(copies, texts).forEach(copy -> copy.forEach(table::add));
            return table;
        }
    }

    static void run(Workload work) throws Exception {
        List<Rated> sets = new ArrayList<>();
        for (String name : SETS) {
            sets.add(Rated.read(work, name));
        }
        Dictionary vader = lexicons(work, "vader/vader_lexicon.txt");
        Timing.table(
                "Sentiment, thousands of texts a second on one thread",
                "Texts",
                "Method",
                "Lexitally",
                "Python's VADER",
                "Ratio");
        for (Rated set : sets) {
            MemoryTable texts = set.table(TEXTS_IN_A_RUN / set.texts().size());
            double peer = set.texts().size() / set.reference().get(0) / 1000;
            for (SentimentMethod method : SentimentMethod.values()) {
                double own = texts.rows().size() / seconds(texts, vader, method) / 1000;
                Timing.row(set.name(), method.name().toLowerCase(Locale.ROOT), own, peer, own / peer);
            }
        }
        agreement(work, sets, vader);
    }

    /** The median processor time of five runs, after three that warm up. Compiling the dictionary counts too. */
    private static double seconds(MemoryTable texts, Dictionary dictionary, SentimentMethod method) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        return IntStream.range(0, 8)
                .mapToDouble(run -> {
                    long start = clock.getCurrentThreadCpuTime();
                    // Asking for the cues alone still scores each text, and keeps no million rows in memory.
                    sentiment(texts, dictionary, english(method)).execute(SentimentScorer.CUES);
                    return (clock.getCurrentThreadCpuTime() - start) / 1e9;
                })
                .skip(3)
                .sorted()
                .toArray()[2];
    }

    private static void agreement(Workload work, List<Rated> sets, Dictionary vader) {
        Timing.table(
                "Pearson's r with the ratings, on the even lines",
                "Dictionary",
                "Setting",
                SETS.get(0),
                SETS.get(1),
                SETS.get(2));
        var negation = english(SentimentMethod.NEGATION);
        Map<String, Dictionary> dictionaries = new LinkedHashMap<>();
        dictionaries.put("AFINN-165", lexicons(work, "afinn/AFINN-en-165.txt"));
        dictionaries.put("Bing", lexicons(work, "bing/sentiments.csv"));
        dictionaries.put("built-in", BuiltinDictionary.load(2, List.of("en")));
        dictionaries.forEach((name, dictionary) -> {
            row(name, "sum", sets, dictionary, english(SentimentMethod.SUM));
            row(name, "negation", sets, dictionary, negation);
        });
        row("VADER", "vader", sets, vader, english(SentimentMethod.VADER));
        Dictionary pool = lexicons(work, "afinn/AFINN-en-165.txt", "bing/sentiments.csv", "vader/vader_lexicon.txt");
        row(
                "all three public ones",
                "negation, bounded, α 50",
                sets,
                pool,
                negation.with(SentimentScorer.SCORE, SentimentScore.BOUNDED).with(SentimentScorer.ALPHA, 50.0));
        Timing.table("Compounds within 0.001 of the reference's", "Texts", "All", "Within");
        for (Rated set :
                sets.stream().filter(each -> each.reference().size() > 1).toList()) {
            List<Double> own = scores(set.table(1), vader, english(SentimentMethod.VADER));
            Timing.row(
                    set.name(),
                    own.size(),
                    IntStream.range(0, own.size())
                            .filter(i -> Math.abs(own.get(i) - set.reference().get(i + 1)) <= 0.001)
                            .count());
        }
    }

    private static void row(String name, String setting, List<Rated> sets, Dictionary dictionary, Settings options) {
        Timing.row(Stream.concat(
                        Stream.of(name, setting),
                        sets.stream()
                                .map(set -> Measures.pearson(
                                        evenLines(scores(set.table(1), dictionary, options)),
                                        evenLines(set.ratings()))))
                .toArray());
    }

    /** The defaults were chosen on the odd ones. */
    private static double[] evenLines(List<Double> values) {
        return IntStream.range(0, values.size() / 2)
                .mapToDouble(i -> values.get(2 * i + 1))
                .toArray();
    }

    private static Settings english(SentimentMethod method) {
        return Settings.DEFAULTS.with(TextSettings.LANGUAGE, "en").with(SentimentScorer.METHOD, method);
    }

    private static org.lexitally.engine.api.Run sentiment(MemoryTable texts, Dictionary dictionary, Settings settings) {
        return org.lexitally.engine.api.Run.of(SentimentScorer.OPERATION)
                .with(TextSettings.TEXTS, texts)
                .with(DictionaryTable.INPUT, DictionaryTable.of(dictionary))
                .with(settings);
    }

    private static List<Double> scores(MemoryTable texts, Dictionary dictionary, Settings settings) {
        return sentiment(texts, dictionary, settings).execute().table(SentimentScorer.SCORES).rows().stream()
                .map(row -> row.number(1))
                .toList();
    }

    private static Dictionary lexicons(Workload work, String... files) {
        return new Dictionary(Stream.of(files)
                .flatMap(name -> {
                    Path path = work.data().resolve("lexicons/sentiment/" + name);
                    var file = new TextFile(name, () -> Files.newInputStream(path), StandardCharsets.UTF_8);
                    return DictionaryFile.read(file, new Origin(name, null), warning -> {}).entries().stream();
                })
                .toList());
    }

    /** The reference's seconds, and then its compounds. */
    private static List<Double> python(Workload work, List<String> texts) throws IOException, InterruptedException {
        String checkout = System.getenv("LEXITALLY_VADER");
        if (checkout == null) {
            return List.of(Double.NaN);
        }
        Path file = Files.writeString(work.folder().resolve("rated.txt"), String.join("\n", texts) + "\n");
        List<String> command = List.of(
                "python3",
                "-B",
                Build.ROOT.resolve("benchmarks/vader.py").toString(),
                Path.of(checkout).toAbsolutePath().toString(),
                file.toString());
        return Run.of(work.folder(), command)
                .succeeded()
                .lines()
                .map(Double::valueOf)
                .toList();
    }
}
