package org.lexitally.probe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.knime.core.node.NodeSettingsWO;

/**
 * Wires nodes as users do, mostly with no dialog, and changes the wiring after they have run. Its one order is a folder
 * to work in. A line of the report has a name, a tab, and what was seen.
 */
final class Situations {
    private static final String OURS = "org.lexitally.nodes.";
    private static final String SCORER = OURS + "text.CategoryScorerNodeFactory2";
    private static final String STANDARDIZER = OURS + "statistics.LanguageStandardizerNodeFactory3";
    private static final String APPLY = OURS + "statistics.LanguageStandardizerApplyNodeFactory";
    private static final String AGREEMENT = OURS + "statistics.AgreementNodeFactory3";
    private static final String APPENDER = "org.knime.base.node.preproc.columnappend2.ColumnAppender2NodeFactory";
    private static final String RENAMER = "org.knime.base.node.preproc.column.renamer.ColumnRenamerNodeFactory";

    /** Their anxiety is 0%, 25% and 50%, and their time 25%, 0% and 0%. */
    private static final List<String> TEXTS =
            List.of("I am glad today", "I am so worried", "worried and still worried");

    private final List<String> report = new ArrayList<>();
    private final Canvas canvas;
    private final Step dictionary;

    private Situations(Canvas canvas) throws InterruptedException {
        this.canvas = canvas;
        dictionary = Step.table(
                canvas,
                List.of("Category", "Entry"),
                List.of(
                        List.of("affect > anxiety", "worried"),
                        List.of("affect > joy", "glad"),
                        List.of("time", "today")));
    }

    static List<String> of(List<String> orders) throws Exception {
        try (Canvas canvas = Canvas.empty(Path.of(orders.get(0)))) {
            var job = new Situations(canvas);
            job.standardize();
            job.apply();
            job.guess();
            job.translate(orders.get(0));
            job.compare();
            job.waitForDictionary();
            job.mislead(orders.get(0));
            return job.report;
        }
    }

    private void saw(String name, Object seen) {
        report.add(name + "\t" + seen);
    }

    /** The texts, after a column of this name with 700, 100 and 400. */
    private Step survey(String own) throws InterruptedException {
        return Step.table(
                canvas,
                List.of("participant", own, "language", "text"),
                IntStream.range(0, 3)
                        .mapToObj(row -> List.<Object>of(
                                101 + row, List.of(700, 100, 400).get(row), "en", TEXTS.get(row)))
                        .toList());
    }

    private Step scored(Step texts) throws Exception {
        return Step.add(SCORER, texts, dictionary).run();
    }

    private void standardize() throws Exception {
        Step clashing = scored(survey("anxiety"));
        saw("clash", clashing.outcome());
        Step picked = Step.add(STANDARDIZER, clashing).set(model -> {
            NodeSettingsWO variables = model.addNodeSettings("variables");
            variables.addString("choice", "PICKED");
            variables.addStringArray("picked", "anxiety");
        });
        saw("picked", picked.values(1, "anxiety (text)") + " / " + picked.values(1, "anxiety"));
        saw(
                "prefixed",
                Step.add(SCORER, survey("anxiety"), dictionary)
                        .set("prefix", "essay_")
                        .outcome());

        Step ages = Step.table(canvas, List.of("age"), List.of(List.of(31), List.of(45), List.of(62)));
        Step renamed = Step.add(
                        RENAMER,
                        Step.add(APPENDER, scored(survey("income")), ages).run())
                .set(model -> {
                    NodeSettingsWO first = model.addNodeSettings("renamings").addNodeSettings("0");
                    first.addString("oldName", "anxiety");
                    first.addString("newName", "worry");
                });
        Step all = Step.add(STANDARDIZER, renamed.run());
        saw("ordinary", all.outcome());
        saw("joined", all.values(1, "worry") + " / " + all.values(1, "age") + " / " + all.values(1, "Emoji"));

        Step sentiment = Step.add(OURS + "sentiment.SentimentScorerNodeFactory2", survey("age"), dictionary)
                .set("positiveCategory", "joy")
                .set("negativeCategory", "anxiety");
        saw("sentiment", Step.add(STANDARDIZER, sentiment.run()).values(2, "Variable"));
        Step unscored = Step.add(STANDARDIZER, survey("joy"));
        saw("ids", unscored.values(1, "participant") + " / " + unscored.outcome());
    }

    private void apply() throws Exception {
        Step fitted = Step.add(STANDARDIZER, scored(survey("age"))).run();
        Step applied = Step.add(APPLY, scored(survey("time"))).wire(fitted, 2, 2);
        saw("applied", applied.values(1, "time (text)") + " / " + applied.values(1, "time"));
        Step counts = Step.add(SCORER, survey("age"), dictionary).set("unit", "COUNT");
        saw("counts", Step.add(APPLY, counts).wire(fitted, 2, 2).outcome());
        Step other = Step.table(
                canvas,
                List.of("Category", "Entry"),
                List.of(List.of("affect > anxiety", "so"), List.of("affect > joy", "glad"), List.of("time", "today")));
        saw(
                "other dictionary",
                Step.add(APPLY, Step.add(SCORER, survey("age"), other))
                        .wire(fitted, 2, 2)
                        .outcome());
        saw("twice", Step.add(APPLY, fitted).wire(fitted, 2, 2).outcome());
    }

    private static String textOf(Step scorer) throws InterruptedException {
        return scorer.spec(1).getColumnSpec("joy").getProperties().getProperty("lexitally.text");
    }

    private void guess() throws Exception {
        Step texts = survey("age");
        Step swapped = Step.add(SCORER, dictionary, texts);
        saw("swapped", swapped.outcome());
        saw("corrected", textOf(swapped.wire(texts, 1, 1).wire(dictionary, 1, 2)));

        Step answers = Step.table(
                canvas,
                List.of("q1", "consent"),
                TEXTS.stream().map(text -> List.<Object>of(text, "yes")).toList());
        saw("prose", textOf(scored(answers)) + " / " + scored(answers).outcome());
        saw(
                "one word",
                Step.add(SCORER, answers, dictionary)
                        .set(model -> {
                            model.addString("textColumn", "consent");
                            model.addString("languageSource", "FIXED");
                        })
                        .outcome());
    }

    /** English needs no request to become English, and the cap lets nothing be sent. */
    private Step translator(Step texts, String folder) throws Exception {
        return Step.add(OURS + "translation.TextTranslatorNodeFactory", texts)
                .set(model -> {
                    model.addString("targetLanguage", "en");
                    model.addString("service", "LIBRETRANSLATE");
                    model.addString("server", "http://127.0.0.1:5000");
                    model.addInt("characterCap", 0);
                    model.addString("cacheFolder", Path.of(folder, "cache").toString());
                })
                .run();
    }

    private void translate(String folder) throws Exception {
        Step texts = survey("age");
        Step once = translator(texts, folder);
        saw("there and back", textOf(scored(translator(once, folder))));
        saw("translator in front", scored(texts).wire(once, 1, 1).outcome());
    }

    private void compare() throws Exception {
        Step turns = Step.table(
                canvas,
                List.of("group", "speaker", "text"),
                List.of(List.of(7, 1, TEXTS.get(0)), List.of(7, 2, TEXTS.get(1))));
        Step style = Step.add(OURS + "workbench.StyleMatchingNodeFactory", turns, dictionary)
                .set(model -> {
                    model.addString("categories", "PICKED");
                    model.addStringArray("pickedCategories", "joy");
                });
        saw("keys", key(style, 1, "Group") + " / " + key(style, 1, "Speaker B") + " / " + key(style, 2, "Group"));

        Step ratings = Step.table(
                canvas,
                List.of("row", "document", "rater", "year", "joy"),
                IntStream.range(0, 6)
                        .mapToObj(row -> List.<Object>of(row, "d" + row / 2, row % 2, 2020 + row / 2, row * row % 5))
                        .toList());
        Step agreement = Step.add(AGREEMENT, ratings);
        saw("agreement", agreement.values(1, "Variable") + " / " + key(agreement, 2, "Rater B"));
        saw("agreement's warning", agreement.outcome());

        Step parallel = Step.table(
                canvas,
                List.of("document", "rater", "text"),
                IntStream.range(0, 12)
                        .mapToObj(row -> List.<Object>of(
                                row / 2, "r" + row % 2, TEXTS.get(row / 2 % 3) + " now".repeat(row % 5)))
                        .toList());
        saw("ordinary agreement", Step.add(AGREEMENT, scored(parallel)).outcome());
    }

    private void waitForDictionary() throws Exception {
        var builtin = new Step(canvas, canvas.add(Canvas.factory(OURS + "dictionary.BuiltinDictionaryNodeFactory")));
        Step foreseen = Step.add(SCORER, survey("age"), builtin);
        saw("after the built-in dictionary", Step.add(STANDARDIZER, foreseen).state());
        Step waiting = Step.add(SCORER, survey("age"), Step.add(RENAMER, dictionary));
        saw("after a dictionary that is yet to be made", waiting.state());
        saw("after it was made", waiting.outcome());

        Step unlabelled = Step.table(
                canvas, List.of("text"), List.of(List.of("Wij waren gisteren heel bang voor de storm in de nacht.")));
        Step guessing = Step.add(SCORER, unlabelled, builtin);
        saw("no language", guessing.outcome() + " / " + guessing.setting("language"));
    }

    private void mislead(String folder) throws Exception {
        Step writer = Step.add(OURS + "dictionary.DictionaryWriterNodeFactory", dictionary)
                .set(model -> {
                    NodeSettingsWO path = model.addNodeSettings("file").addNodeSettings("path");
                    path.addBoolean("location_present", true);
                    path.addString("file_system_type", "LOCAL");
                    path.addString("path", folder);
                });
        saw("folder", writer.outcome());
        Step sentiment = Step.add(OURS + "sentiment.SentimentScorerNodeFactory2", survey("age"), dictionary);
        saw("hidden categories", sentiment.outcome());
        Step unlabelled = Step.table(canvas, List.of("document", "text"), List.of(List.of(1, TEXTS.get(0))));
        saw(
                "explainer",
                Step.add(OURS + "explain.DisagreementExplainerNodeFactory", unlabelled, dictionary)
                        .outcome());
        Step fitted = Step.add(STANDARDIZER, scored(survey("age"))).run();
        Step ungrouped = scored(Step.table(canvas, List.of("text"), List.of(List.of(TEXTS.get(0)))));
        saw("hidden group", Step.add(APPLY, ungrouped).wire(fitted, 2, 2).outcome());
    }

    private static String key(Step step, int output, String column) throws InterruptedException {
        return step.spec(output).getColumnSpec(column).getType().getCellClass().getSimpleName() + " "
                + step.values(output, column);
    }
}
