package org.lexitally.benchmarks;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.lexitally.workflows.Backend;
import org.lexitally.workflows.Knime;

/** Every node on a small input, on ten times as much and on a hundred times, and its wait after a cancel on that. */
final class NodeBenchmark {
    static final int LARGE = 100;

    private final Plan plan = new Plan();

    /** What each node reads. */
    private final Map<String, String> inputs = new LinkedHashMap<>();

    private final int largest;
    private int scale;

    private NodeBenchmark(int largest) {
        this.largest = largest;
    }

    /** The scales that are above the largest are left out. */
    static void run(Knime knime, Workload work, int largest) throws Exception {
        HttpServer echo = echo();
        try {
            for (Backend backend : Plan.backends(knime)) {
                new NodeBenchmark(largest >= LARGE ? LARGE : largest >= 10 ? 10 : 1)
                        .run(
                                knime,
                                backend,
                                work,
                                "http://127.0.0.1:" + echo.getAddress().getPort());
            }
        } finally {
            echo.stop(0);
        }
    }

    /** Answers as LibreTranslate does, with the texts as they came, so that only the node's own work is timed. */
    private static HttpServer echo() throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/translate", exchange -> {
            byte[] reply = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)
                    .replace("\"q\":", "\"translatedText\":")
                    .getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(200, reply.length);
            try (OutputStream body = exchange.getResponseBody()) {
                body.write(reply);
            }
        });
        server.start();
        return server;
    }

    private void run(Knime knime, Backend backend, Workload work, String translator) throws Exception {
        plan.reader("dictionary", false, work.dictionaryFile(6500)).reader("lexicon", false, work.sentimentLexicon());
        for (scale = 1; scale <= largest; scale *= 10) {
            var corpora = new Corpora(work, scale);
            dictionaries(corpora);
            texts(corpora);
            studies(corpora);
            translation(corpora, translator);
            behavior(corpora);
        }
        Map<String, Plan.Times> times = plan.run(knime, backend, work);
        Timing.table(
                "Every node, seconds. " + backend.title + " back end",
                "Node",
                "Input",
                "Small",
                "10 times",
                "100 times",
                "Last step",
                "Cancel");
        var notRun = new Plan.Times(Double.NaN, Double.NaN, Double.NaN);
        inputs.forEach((node, input) -> {
            IntToDoubleFunction seconds =
                    at -> times.getOrDefault(node + at, notRun).seconds();
            Timing.row(
                    node,
                    input,
                    seconds.applyAsDouble(1),
                    seconds.applyAsDouble(10),
                    seconds.applyAsDouble(LARGE),
                    seconds.applyAsDouble(largest) / seconds.applyAsDouble(largest / 10),
                    Plan.of(times, node + largest).cancel());
        });
    }

    /** In the ports, # stands for the scale. */
    private void node(String name, String input, String node, String ports, String... settings) {
        inputs.put(name, input);
        plan.node(name + scale, scale == largest, node, ports.replace("#", Integer.toString(scale)), settings);
    }

    private void dictionaries(Corpora corpora) throws IOException {
        Path entries = corpora.entries();
        plan.table("entries" + scale, entries, 1).table("texts" + scale, corpora.turns(), 1);
        inputs.put("Dictionary Reader", "entries");
        plan.reader("Dictionary Reader" + scale, scale == largest, entries);
        node("Table to Dictionary", "entries", "dictionary.TableToDictionary", "entries#:1");
        node("Built-in Dictionary", "none", "dictionary.BuiltinDictionary", "");
        node("Category Matcher", "entries", "dictionary.CategoryMatcher2", "Dictionary Reader#:1");
        node("Dictionary Checker", "entries", "dictionary.DictionaryChecker2", "Dictionary Reader#:1");
        node(
                "Dictionary Writer",
                "entries",
                "dictionary.DictionaryWriter",
                "Dictionary Reader#:1",
                "file/path/file_system_type=LOCAL",
                "file/path/path=" + entries.resolveSibling("written.dic"),
                "overwrite=true",
                "adoptOverlap=true");
    }

    private void texts(Corpora corpora) throws IOException {
        String both = "texts#:1,dictionary:1";
        plan.table("transcripts" + scale, corpora.transcripts(), 1);
        node("Transcript Reader", "texts", "transcript.TranscriptReader", "transcripts#:1", "textColumn=text");
        node("Language Detector", "texts", "text.LanguageDetector", "texts#:1");
        node("Text Segmenter", "texts", "workbench.TextSegmenter", "texts#:1");
        node("Tokenizer", "texts", "text.Tokenizer", "texts#:1");
        node("Category Scorer", "texts", "text.CategoryScorer2", both);
        node(
                "Category Scorer (built-in)",
                "texts",
                "text.CategoryScorer2",
                "texts#:1,Built-in Dictionary#:1",
                "languageSource=FIXED",
                "language=en");
        node("Sentiment Scorer", "texts", "sentiment.SentimentScorer2", "texts#:1,lexicon:1", "language=en");
        node("Word Statistics", "texts", "words.WordStatistics", "texts#:1", "languageSource=FIXED", "language=en");
        node(
                "Meaning Extractor",
                "texts",
                "themes.MeaningExtractor",
                "texts#:1",
                "languageSource=FIXED",
                "language=en");
        node("Dictionary Expander", "texts", "expand.DictionaryExpander", both, "languageSource=FIXED", "language=en");
        node("Match Finder", "texts", "workbench.MatchFinder2", both);
        node("Category Reliability", "texts", "workbench.CategoryReliability", both);
        node(
                "Narrative Arc",
                "texts",
                "arc.NarrativeArc",
                "texts#:1,Built-in Dictionary#:1",
                "languageSource=FIXED",
                "language=en");
        node(
                "Style Matching",
                "texts",
                "workbench.StyleMatching",
                "texts#:1,Built-in Dictionary#:1",
                "languageSource=FIXED",
                "language=en",
                "speakerColumn=speaker",
                "groupSource=COLUMN",
                "groupColumn=conversation");
    }

    private void studies(Corpora corpora) throws IOException {
        plan.table("ratings" + scale, corpora.ratings(), 1)
                .table("predictions" + scale, corpora.predictions(), 1)
                .table("translations" + scale, corpora.translations(), 1);
        node("Agreement", "ratings", "statistics.Agreement3", "ratings#:1", "targetColumn=target", "raterColumn=rater");
        node(
                "Paired Differences",
                "ratings",
                "statistics.PairedDifferences",
                "ratings#:1",
                "targetColumn=target",
                "raterColumn=rater",
                "reference=en");
        node("Group Comparison", "ratings", "statistics.GroupComparison", "ratings#:1", "groupColumn=rater");
        node(
                "Equivalence Test",
                "ratings",
                "equivalence.EquivalenceTest",
                "ratings#:1",
                "targetColumn=target",
                "raterColumn=rater");
        node("Language Standardizer", "ratings", "statistics.LanguageStandardizer3", "ratings#:1", "groupColumn=rater");
        node(
                "Language Standardizer (Apply)",
                "ratings",
                "statistics.LanguageStandardizerApply",
                "ratings#:1,Language Standardizer#:2");
        node(
                "Language Separability",
                "predictions",
                "separability.LanguageSeparability",
                "predictions#:1",
                "languageColumn=language");
        node(
                "Dictionary Translator",
                "translations",
                "dictionary.DictionaryTranslator",
                "translations#:1,Built-in Dictionary#:1",
                "languageColumn=rater",
                "targetColumn=target",
                "sourceLanguage=en",
                "newLanguage=nl");
        node(
                "Disagreement Explainer",
                "translations",
                "explain.DisagreementExplainer",
                "translations#:1,Built-in Dictionary#:1",
                "languageSource=COLUMN",
                "languageColumn=rater",
                "targetColumn=target");
    }

    private void translation(Corpora corpora, String server) throws IOException {
        plan.table("pairs" + scale, corpora.pairs(), 1);
        Path cache = Files.createTempDirectory(corpora.work().folder(), "cache");
        node(
                "Text Translator",
                "pairs",
                "translation.TextTranslator",
                "pairs#:1",
                "language=en",
                "targetLanguage=es",
                "service=LIBRETRANSLATE",
                "server=" + server,
                "characterCap=100000000",
                "cacheFolder=" + cache);
        node(
                "Alignment Check",
                "pairs",
                "alignment.AlignmentCheck",
                "pairs#:1",
                "language=en",
                "targetColumn=target",
                "raterColumn=rater",
                "reference=human");
    }

    private void behavior(Corpora corpora) throws IOException {
        plan.table("posts" + scale, corpora.posts(), 1);
        node(
                "Validation Sample",
                "texts",
                "validation.ValidationSample",
                "Sentiment Scorer#:1",
                "stratification=SCORE",
                "scoreColumn=Sentiment");
        node(
                "Score Calibrator",
                "texts",
                "validation.ScoreCalibrator",
                "Sentiment Scorer#:1",
                "scoreColumn=Sentiment",
                "ratingColumn=Matches",
                "scale=0 to 1000");
        node(
                "Matching Law",
                "posts",
                "matchinglaw.MatchingLaw2",
                "posts#:1",
                "subjectSource=COLUMN",
                "subjectColumn=subject",
                "orderColumn=order",
                "behaviorColumn=behavior",
                "reinforcerColumn=likes");
    }
}
