package org.lexitally.benchmarks;

import static org.lexitally.benchmarks.Workload.LONG_TEXT;
import static org.lexitally.benchmarks.Workload.ONE_SENTENCE;
import static org.lexitally.benchmarks.Workload.WORDS;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;
import org.lexitally.workflows.Build;
import org.lexitally.workflows.Run;

/** The engine on tables in memory. */
public final class EngineBenchmark {
    private static final ForkJoinPool POOL = new ForkJoinPool(1);

    private EngineBenchmark() {}

    /** Prints the seconds that a new Java takes to load and compile the dictionary and score one text. */
    public static void main(String[] args) throws Exception {
        System.out.println(Timing.seconds(0, 1, () -> load(Path.of(args[0]))));
    }

    private static double load(Path dictionary) {
        Table text = Workload.texts(List.of("One text."), 1, 1, 0);
        return score(scorer(text, Workload.read(dictionary), "en"), text, 1);
    }

    private static Scorer scorer(Table texts, Dictionary dictionary, String language) {
        var text = new TextInput.Options("text", null, language, false);
        return new Scorer(
                texts.columns(), dictionary, new Scorer.Options(text, Profile.STANDARD, Unit.PERCENT, Selection.ALL));
    }

    private static double score(Scorer scorer, Table texts, int threads) {
        var coverage = new DoubleSummaryStatistics();
        scorer.score(texts, new Workers(threads, POOL), (row, scores) -> scores[3], coverage::accept);
        return coverage.getAverage();
    }

    /** Each run has the compiled dictionary, and starts with empty word caches. */
    static Callable<Double> job(Table texts, Dictionary dictionary, String language, int threads) {
        Scorer scorer = scorer(texts, dictionary, language);
        return () -> score(scorer, texts, threads);
    }

    static void scoring(Workload work, Peers peers) throws Exception {
        Timing.table(
                "Engine, millions of words a second",
                "Texts",
                "1 thread",
                "quanteda, 1 thread",
                "Ratio",
                "2 threads / 1",
                "48,000 entries / 6,500");
        List<String> english = work.english();
        scoring("Long", Workload.texts(english, WORDS, LONG_TEXT, 0), "en", work, peers);
        scoring("Short", Workload.texts(english, WORDS, ONE_SENTENCE, 0), "en", work, peers);
        scoring("Long, rich vocabulary", Workload.texts(english, WORDS, LONG_TEXT, 0.05), "en", work, peers);
        scoring("Long, Romanian", Workload.texts(work.ntrex("ref.ron"), WORDS, LONG_TEXT, 0), "ro", work, peers);
        scoring("Long, Russian", Workload.texts(work.ntrex("ref.rus"), WORDS, LONG_TEXT, 0), "ru", work, peers);
        languages(work);
        proportions(work);
    }

    /** The same news in each language, each with a dictionary of its own words, so that as many of them match. */
    private static void languages(Workload work) throws Exception {
        Timing.table("Engine by language, millions of characters a second", "Language", "1 thread", "Of English");
        List<String> tags = List.of("en", "nl", "pt", "ro", "ru");
        List<String> files = List.of("src.eng", "ref.nld", "ref.por-BR", "ref.ron", "ref.rus");
        Callable<?>[] jobs = new Callable<?>[tags.size()];
        double[] millions = new double[tags.size()];
        for (int i = 0; i < jobs.length; i++) {
            List<String> sentences = work.ntrex(files.get(i));
            MemoryTable texts = Workload.texts(sentences, WORDS / 2, LONG_TEXT, 0);
            jobs[i] = job(texts, Workload.dictionaryOf(sentences), tags.get(i), 1);
            millions[i] = Workload.characters(texts) / 1e6;
        }
        double[] seconds = Timing.interleaved(3, 9, jobs);
        for (int i = 0; i < jobs.length; i++) {
            Timing.row(tags.get(i), millions[i] / seconds[i], millions[i] / seconds[i] / (millions[0] / seconds[0]));
        }
    }

    /** The newest built-in edition beside the benchmark dictionary, on the same news in each language with spaces. */
    static void builtin(Workload work) throws Exception {
        Timing.table(
                "Built-in dictionary, millions of words a second", "Language", "Built in", "6,500 entries", "Ratio");
        Dictionary usual = Workload.read(work.dictionaryFile(6500));
        for (String tag : List.of("en", "nl", "pt", "ro", "de", "fr", "es", "it", "pl", "ru", "ar")) {
            Table texts = Workload.texts(work.ntrex(Ntrex.file(tag)), WORDS / 5, LONG_TEXT, 0);
            double[] seconds = Timing.interleaved(
                    3, 9, job(texts, BuiltinDictionary.load(tag), tag, 1), job(texts, usual, tag, 1));
            Timing.row(tag, WORDS / 5e6 / seconds[0], WORDS / 5e6 / seconds[1], seconds[1] / seconds[0]);
        }
    }

    /** Time in proportion to length gives a ratio of 10. */
    private static void proportions(Workload work) throws Exception {
        Timing.table("One text in one cell, seconds", "Text", "5 MB", "50 MB", "Ratio");
        Dictionary dictionary = Workload.read(work.dictionaryFile(6500));
        String news = String.join(" ", work.english());
        String letters = news.replaceAll("\\P{L}", "");
        proportion("English", news, dictionary, "en");
        proportion("No punctuation", news.replaceAll("\\P{L}+", " "), dictionary, "en");
        proportion("No spaces", news.replaceAll("\\s", ""), dictionary, "en");
        proportion("Only letters", letters, dictionary, "en");
        proportion(
                "Chinese, only letters",
                String.join("", work.ntrex("ref.zho-CN")).replaceAll("\\P{IsHan}", ""),
                dictionary,
                "zh");
        Dictionary stars = Workload.dictionary(IntStream.rangeClosed(1, 20)
                .mapToObj(i -> "*e".repeat(10 * i) + "*qq*")
                .toList());
        proportion("English, 20 entries of up to 202 stars", news, stars, "en");
        proportion("Only letters, the same entries", letters, stars, "en");
    }

    private static void proportion(String name, String text, Dictionary dictionary, String language) throws Exception {
        double[] seconds = Timing.interleaved(
                1,
                3,
                job(Workload.oneText(text, 5_000_000), dictionary, language, 1),
                job(Workload.oneText(text, 50_000_000), dictionary, language, 1));
        Timing.row(name, seconds[0], seconds[1], seconds[1] / seconds[0]);
    }

    private static void scoring(String name, Table texts, String language, Workload work, Peers peers)
            throws Exception {
        Dictionary small = Workload.read(work.dictionaryFile(6500));
        Dictionary large = Workload.read(work.dictionaryFile(48000));
        double[] seconds = Timing.interleaved(
                3, 9, job(texts, small, language, 1), job(texts, small, language, 2), job(texts, large, language, 1));
        double peer = peers.reported("memory", work.save("texts.csv", texts), work.dictionaryFile(6500), 1);
        double millions = WORDS / 1e6;
        Timing.row(
                name,
                millions / seconds[0],
                millions / peer,
                peer / seconds[0],
                seconds[0] / seconds[1],
                seconds[0] / seconds[2]);
    }

    static void loading(Workload work) throws Exception {
        Timing.table("Loading and compiling a dictionary, seconds", "Entries", "In a new Java", "Warm");
        for (int entries : new int[] {6500, 48000}) {
            Path file = work.dictionaryFile(entries);
            List<String> command = List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-cp",
                    System.getProperty("java.class.path"),
                    EngineBenchmark.class.getName(),
                    file.toString());
            double cold = Double.parseDouble(Run.of(Build.ROOT, command).succeeded());
            Timing.row(entries, cold, Timing.seconds(3, 9, () -> load(file)));
        }
    }

    static void statistics(Workload work, Peers peers) throws Exception {
        Timing.table(
                "Agreement on 62 variables and 4 raters, seconds",
                "Targets",
                "ICC(3,1), r and means",
                "All six forms",
                "irr::icc, one form",
                "Ratio");
        for (int targets : new int[] {1753, 17_530}) {
            Table ratings = Workload.ratings(targets, 62);
            double[] seconds = Timing.interleaved(
                    10,
                    15,
                    agreement(ratings, Set.of(IccForm.ICC_3_1)),
                    agreement(ratings, EnumSet.allOf(IccForm.class)));
            double peer = peers.reported("icc", work.save("ratings.csv", ratings));
            Timing.row(targets, seconds[0], seconds[1], peer, peer / seconds[0]);
        }
    }

    private static Callable<?> agreement(Table ratings, Set<IccForm> forms) {
        var run = org.lexitally.engine.api.Run.of(Agreement.OPERATION)
                .with(Agreement.SCORES, ratings)
                .with(Agreement.FORMS, forms);
        return () -> run.execute(Agreement.COEFFICIENTS, Agreement.PAIRS, Agreement.DESCRIPTIVES);
    }
}
