package org.lexitally.probe;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.knime.core.node.ConfigurableNodeFactory;
import org.knime.core.node.extension.ConfigurableNodeFactoryMapper;

/**
 * Adds each node to a table with usual names, and runs it with no dialog. Its one order is a folder to work in. A line of
 * the report has the factory, its numbers of inputs and outputs, and how the run went, with tabs between them.
 */
final class NewNodes {
    private static final String OURS = "org.lexitally.nodes.";

    /** Model-written sentences, each with its Dutch translation. */
    private static final List<List<String>> SENTENCES = List.of(
            List.of("I am happy with my family.", "Ik ben blij met mijn familie."),
            List.of("We were afraid of the storm in the night.", "Wij waren bang voor de storm in de nacht."),
            List.of("She thinks that the work is not good.", "Zij denkt dat het werk niet goed is."),
            List.of("They eat bread and drink coffee at home.", "Zij eten brood en drinken koffie thuis."),
            List.of("He is sad because his friend is ill.", "Hij is verdrietig omdat zijn vriend ziek is."),
            List.of("You will pay the bank a lot of money.", "Jij zult de bank veel geld betalen."),
            List.of("Maybe the children know why it happened.", "Misschien weten de kinderen waarom het gebeurde."),
            List.of("I love to walk by the sea with you.", "Ik wandel graag met jou langs de zee."));

    private final List<String> report = new ArrayList<>();
    private final Canvas canvas;

    private NewNodes(Canvas canvas) {
        this.canvas = canvas;
    }

    static List<String> of(List<String> orders) throws Exception {
        Path folder = Path.of(orders.get(0));
        try (Canvas canvas = Canvas.empty(folder)) {
            var job = new NewNodes(canvas);
            Step dictionary = job.drop(Files.writeString(
                    folder.resolveSibling("my words #1.DIC"),
                    "%\n1\tpositive\n2\tnegative\n%\nhappy\t1\nlove\t1\nsad\t2\nafraid\t2\n"));
            Step builtin = job.run(
                    new Step(canvas, canvas.add(Canvas.factory(OURS + "dictionary.BuiltinDictionaryNodeFactory"))));
            job.dictionaries(dictionary);
            job.texts(builtin, dictionary);
            job.translations(builtin);
            job.otherTables();
            return job.report;
        }
    }

    /** As KNIME makes a node of a file that is dropped on the canvas. */
    private Step drop(Path file) throws Exception {
        ConfigurableNodeFactory<?> factory = ConfigurableNodeFactoryMapper.getNodeFactory(file.toString())
                .getConstructor()
                .newInstance();
        var creation = factory.createNodeCreationConfig();
        creation.setURLConfiguration(file.toUri().toURL());
        return run(new Step(canvas, canvas.node(canvas.workflow().addNodeAndApplyContext(factory, creation, -1))));
    }

    private void dictionaries(Step dictionary) throws Exception {
        run("dictionary.DictionaryCheckerNodeFactory2", dictionary);
        run("dictionary.CategoryMatcherNodeFactory2", dictionary);
        run("dictionary.DictionaryWriterNodeFactory", dictionary);
        run("dictionary.TableToDictionaryNodeFactory", table("word category", 2, row -> List.of("word" + row, "joy")));
    }

    private void texts(Step builtin, Step seeds) throws Exception {
        Step texts =
                table("id group text", 120, row -> List.of(row, row % 2 == 0 ? "control" : "patient", text(row, 0)));
        run("text.LanguageDetectorNodeFactory", table("id text", 5, row -> List.of(row, text(row, row % 2))));
        run("workbench.TextSegmenterNodeFactory", texts);
        run("text.TokenizerNodeFactory", texts);
        run("words.WordStatisticsNodeFactory", texts);
        run("themes.MeaningExtractorNodeFactory", texts);
        run("translation.TextTranslatorNodeFactory", texts);
        run("workbench.MatchFinderNodeFactory2", texts, builtin);
        run("workbench.CategoryReliabilityNodeFactory", texts, seeds);
        run("arc.NarrativeArcNodeFactory", texts, builtin);
        run("expand.DictionaryExpanderNodeFactory", texts, seeds);
        run("statistics.GroupComparisonNodeFactory", run("text.CategoryScorerNodeFactory2", texts, builtin));
        run("validation.ValidationSampleNodeFactory", run("sentiment.SentimentScorerNodeFactory2", texts, builtin));
        Step turns = run(
                "transcript.TranscriptReaderNodeFactory",
                table(
                        "File text",
                        6,
                        row -> List.of(
                                "talk" + row,
                                IntStream.range(0, 6)
                                        .mapToObj(turn -> (turn % 2 == 0 ? "Ann: " : "Bo: ") + text(row * 6 + turn, 0))
                                        .collect(Collectors.joining("\n")))));
        run("workbench.StyleMatchingNodeFactory", turns, builtin);
    }

    private void translations(Step builtin) throws Exception {
        Step english = table("Category Entry Language", 1, row -> List.of("joy", "happy", "en"));
        Step parallel = table(
                "document language text",
                120,
                row -> List.of(row / 2, row % 2 == 0 ? "en" : "nl", text(row / 2, row % 2)));
        run("explain.DisagreementExplainerNodeFactory", parallel, builtin);
        run("dictionary.DictionaryTranslatorNodeFactory", parallel, english);
        Step scores = Step.add(OURS + "text.CategoryScorerNodeFactory2", parallel, builtin)
                .run();
        run("statistics.AgreementNodeFactory3", scores);
        run("statistics.PairedDifferencesNodeFactory", scores);
        run("equivalence.EquivalenceTestNodeFactory", scores);
        Step fitted = run("statistics.LanguageStandardizerNodeFactory3", scores);
        run(Step.add(OURS + "statistics.LanguageStandardizerApplyNodeFactory", scores)
                .wire(fitted, 2, 2));

        Step versions = table(
                "document translation text",
                80,
                row -> List.of(row / 2, row % 2 == 0 ? "original" : "machine", text(row / 2, 0)));
        run("alignment.AlignmentCheckNodeFactory", versions);
    }

    private void otherTables() throws Exception {
        var random = new Random(1);
        run("validation.ScoreCalibratorNodeFactory", table("id score rating", 100, row -> {
            double score = random.nextGaussian();
            return List.of(row, score, score + random.nextGaussian() > 0 ? 1 : 0);
        }));
        run(
                "matchinglaw.MatchingLawNodeFactory2",
                table(
                        "subject timestamp behavior reinforcer",
                        2000,
                        row -> List.of("s" + row % 2, row, random.nextInt(2), 1 + random.nextInt(9))));
        List<String> predicted = List.of("language", "P (language=en)", "P (language=nl)", "Prediction (language)");
        run("separability.LanguageSeparabilityNodeFactory", table(predicted, 200, row -> {
            double english = random.nextDouble();
            return List.of(row % 2 == 0 ? "en" : "nl", english, 1 - english, english > 0.5 ? "en" : "nl");
        }));
    }

    /** The same twenty sentences for a document, in either language. */
    private static String text(int document, int language) {
        return new Random(document * 7919L)
                .ints(20, 0, SENTENCES.size())
                .mapToObj(sentence -> SENTENCES.get(sentence).get(language))
                .collect(Collectors.joining(" "));
    }

    private Step table(String names, int rows, IntFunction<List<Object>> row) throws InterruptedException {
        return table(List.of(names.split(" ")), rows, row);
    }

    private Step table(List<String> names, int rows, IntFunction<List<Object>> row) throws InterruptedException {
        return Step.table(canvas, names, IntStream.range(0, rows).mapToObj(row).toList());
    }

    private Step run(String factory, Step... inputs) throws Exception {
        return run(Step.add(OURS + factory, inputs));
    }

    /** KNIME counts a port for flow variables on each side. */
    private Step run(Step step) throws InterruptedException {
        report.add(step.node().getNode().getFactory().getClass().getName() + "\t"
                + (step.node().getNrInPorts() - 1) + "\t" + (step.node().getNrOutPorts() - 1) + "\t" + step.outcome());
        return step;
    }
}
