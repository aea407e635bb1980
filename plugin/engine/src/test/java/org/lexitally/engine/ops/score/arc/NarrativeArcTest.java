package org.lexitally.engine.ops.score.arc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.lexitally.engine.ops.Texts.assertNear;
import static org.lexitally.engine.ops.Texts.assertRefused;
import static org.lexitally.engine.ops.Texts.lines;
import static org.lexitally.engine.ops.Texts.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.ops.RandomText;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.ops.text.segment.Segmenter;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.text.Profile;

/** Curves can be counted by eye. Narrativities and norms are from the published formula, worked out in Python 3.11. */
class NarrativeArcTest {
    private static final double NA = Double.NaN;
    private static final double[] NONE = {NA, NA, NA, NA, NA};
    private static final String USUAL =
            "article|the,prep|of,pronoun|she,auxverb|was,negate|not,conj|and,adverb|very,cogproc|think";
    private static final Dictionary WORDS = Typed.table(USUAL.split(","));
    private static final String STORY =
            story(part(10, 0, 0), part(8, 1, 1), part(6, 2, 2), part(5, 3, 1), part(6, 4, 0));
    private static final String BACKWARDS =
            story(part(6, 4, 0), part(5, 3, 1), part(6, 2, 2), part(8, 1, 1), part(10, 0, 0));
    private static final Columns GROUPED = Texts.COLUMNS.plus(Columns.of(Column.text("genre")));

    private final List<String> warnings = new ArrayList<>();

    private static String part(int staging, int progression, int tension) {
        return "the ".repeat(staging) + "she ".repeat(progression) + "think ".repeat(tension);
    }

    /** Fills each part up to 20 words. */
    private static String story(String... parts) {
        return Stream.of(parts)
                .map(part -> part.strip() + " x".repeat(20 - part.strip().split(" ").length))
                .collect(Collectors.joining(" "));
    }

    private static Run on(Dictionary dictionary, String... texts) {
        return Texts.run(NarrativeArc.OPERATION, Texts.in("en", texts), dictionary);
    }

    private Table arcs(Run run) {
        Run.Result result = run.execute(NarrativeArc.ARCS);
        warnings.addAll(result.warnings());
        return result.table(NarrativeArc.ARCS);
    }

    private static double[] curve(Table arcs, String name, int row) {
        return IntStream.rangeClosed(1, 5)
                .mapToDouble(part -> numbers(arcs, name + " " + part)[row])
                .toArray();
    }

    @Test
    void aStoryHasThreeScaledCurvesAndTheirNarrativity() {
        Table arcs = arcs(on(WORDS, STORY));
        assertNear(curve(arcs, "Staging", 0), 100, 60, 20, 0, 20);
        assertNear(curve(arcs, "Progression", 0), 0, 25, 50, 75, 100);
        assertNear(curve(arcs, "Tension", 0), 0, 50, 100, 50, 0);
        assertNear(numbers(arcs, "Narrativity Staging"), 98.40033315862307);
        assertNear(numbers(arcs, "Narrativity Progression"), 72.79984092345578);
        assertNear(numbers(arcs, "Narrativity Tension"), 87.51702449586683);
        assertNear(numbers(arcs, "Narrativity"), 86.23906619264856);
        assertThat(lines(arcs, "language", "WC", "Note")).containsExactly("en|100|");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aWordInTwoOfACurvesCategoriesCountsOnce() {
        Dictionary dictionary = Typed.table("article|the", "article|du", "prep|du", "prep|out of", "article|of");
        String text = story("du", "the", "out of", "x", "the du");
        assertNear(curve(arcs(on(dictionary, text)), "Staging", 0), 50, 50, 50, 0, 100);
    }

    @Test
    void aPhraseAcrossACutCountsWhereItStarts() {
        String text = story("x ".repeat(19) + "next", "to", "x", "x", "x");
        assertNear(curve(arcs(on(Typed.table("prep|next to"), text)), "Staging", 0), 100, 0, 0, 0, 0);
    }

    @Test
    void pickedCategoriesReplaceOnlyTheirCurveAndKeepTheirWeights() {
        Dictionary dictionary = Typed.table((USUAL + ",fear|dread|3,fear|worry,anger|dread|1").split(","));
        String text = story("the think", "worry", "dread", "x", "x");
        Table arcs = arcs(on(dictionary, text).with(NarrativeArc.TENSION, List.of("Fear", " anger")));
        assertNear(curve(arcs, "Tension", 0), 0, 50, 100, 0, 0);
        assertNear(curve(arcs, "Staging", 0), 100, 0, 0, 0, 0);
    }

    @Test
    void cognitiveProcessesComeBeforeCognitionAndTwoKindsOfPronounsMakeOne() {
        Dictionary dictionary =
                Typed.table("Cognition > cogproc|think", "Cognition > memory|recall", "ppron|she", "ipron|it");
        Table arcs = arcs(on(dictionary, story("recall she", "think", "it", "x", "x")));
        assertNear(curve(arcs, "Tension", 0), 0, 100, 0, 0, 0);
        assertNear(curve(arcs, "Progression", 0), 100, 0, 100, 0, 0);
        assertNear(curve(arcs, "Staging", 0), NONE);
        assertNear(numbers(arcs, "Narrativity"), NA);
        assertThat(String.join("\n", warnings))
                .contains(
                        "for articles, prepositions, so Staging and Narrativity are missing",
                        "for auxiliary verbs, negations, conjunctions, adverbs, so Progression counts only the others");
    }

    @Test
    void shortTextsAndFlatCurvesAreMissingAndCounted() {
        String flat = story("the think", "the she think", "the think", "the think", "the think");
        Table arcs = arcs(on(WORDS, STORY.substring(4), "", null, flat));
        assertNear(numbers(arcs, "Narrativity"), NA, NA, NA, NA);
        assertNear(curve(arcs, "Staging", 0), NONE);
        assertNear(curve(arcs, "Staging", 3), NONE);
        assertNear(curve(arcs, "Progression", 3), 0, 100, 0, 0, 0);
        assertThat(lines(arcs, "WC", "Note"))
                .containsExactly(
                        "99|Too few words.", "0|Too few words.", "|No text.", "100|Staging is flat. Tension is flat.");
        assertThat(warnings).hasSize(3);
        assertThat(String.join("\n", warnings))
                .contains(
                        "1 row has no text",
                        "2 texts are too short",
                        "1 text has a flat",
                        "Staging in 1, Tension in 1");
    }

    @Test
    void withNoMinimumEachPartStillNeedsAWord() {
        Table arcs = arcs(on(WORDS, "the x x x", "the x x x x").with(NarrativeArc.MIN_WORDS, 0));
        assertNear(numbers(arcs, "Staging 1"), NA, 100);
    }

    private static Dictionary russianAnd(String... others) {
        return Typed.table(Stream.concat(
                        Stream.of(
                                        "prep|в",
                                        "pronoun|она",
                                        "auxverb|был",
                                        "negate|не",
                                        "conj|и",
                                        "adverb|уже",
                                        "cogproc|знать")
                                .map(row -> row + "|1|ru"),
                        Stream.of(others))
                .toArray(String[]::new));
    }

    @Test
    void aLanguageWithoutArticlesUsesTheRestWithNoWarning() {
        Table texts = Texts.in("ru", story("в в", "в она", "знать", "и", "и").replace('x', 'ж'));
        Table alone = arcs(Texts.run(NarrativeArc.OPERATION, texts, russianAnd()));
        Table beside = arcs(Texts.run(NarrativeArc.OPERATION, texts, russianAnd("article|the|1|en")));
        assertNear(curve(alone, "Staging", 0), 100, 50, 0, 0, 0);
        assertNear(curve(beside, "Staging", 0), 100, 50, 0, 0, 0);
        assertThat(lines(beside, "Note")).containsExactly("Its language lacks article.");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aLanguageWithNoCategoryOfACurveOrNoDictionaryHasMissingScores() {
        Table texts = Texts.in("en", STORY).add(STORY, "fi");
        Table arcs = arcs(Texts.run(NarrativeArc.OPERATION, texts, russianAnd("article|the|1|en")));
        assertNear(numbers(arcs, "Staging 1"), 100, NA);
        assertNear(numbers(arcs, "Tension 1"), NA, NA);
        assertThat(String.join("\n", warnings))
                .contains("1 text has a language (\"en\") with none of", "1 row has a language with no dictionary");
    }

    @Test
    void everyBuiltinLanguageHasAllThreeCurves() {
        for (String language : BuiltinDictionary.tags(BuiltinDictionary.NEWEST_EDITION)) {
            Run run = Texts.run(
                    NarrativeArc.OPERATION, Texts.in(language, "1 ".repeat(100)), BuiltinDictionary.load(language));
            assertThat(lines(arcs(run), "Note").get(0))
                    .as(language)
                    .startsWith("Staging is flat. Progression is flat. Tension is flat.");
        }
        assertThat(warnings).noneMatch(warning -> warning.contains("usual name"));
    }

    /** The margin is t(0.975, 1) = 12.706204736175 from R's qt, times the standard error of 100 and 20, which is 40. */
    @Test
    void meanArcsAreByGroup() {
        var texts = new MemoryTable(GROUPED)
                .add(STORY, "en", "tale")
                .add(STORY, "en", "news")
                .add(BACKWARDS, "en", " Tale")
                .add("short", "en", "tale")
                .add(STORY, "en", "");
        Run.Result result = Texts.run(NarrativeArc.OPERATION, texts, WORDS)
                .with(NarrativeArc.GROUP, "genre")
                .execute(NarrativeArc.MEANS, NarrativeArc.PLOT, NarrativeArc.PAGE);
        Table means = result.table(NarrativeArc.MEANS);
        assertThat(lines(means, "Group", "Curve", "Part", "Mean", "Percent", "Texts"))
                .hasSize(30)
                .startsWith("tale|Staging|1|60|40|2", "tale|Staging|2|30|32.5|2")
                .endsWith("news|Tension|5|0|0|1");
        assertArrayEquals(
                new double[] {60 + 40 * 12.706204736175, NA},
                new double[] {numbers(means, "Upper")[0], numbers(means, "Upper")[15]},
                1e-6);
        assertNear(
                Arrays.copyOf(numbers(means, "Norm"), 5),
                100,
                47.05026183128258,
                13.716928497949274,
                0,
                5.899476337434812);
        assertThat(String.join("\n", result.warnings())).contains("1 row has no group", "\"tale / Tale\"");
        assertThat(result.plot(NarrativeArc.PLOT).caption()).contains("English");
        assertThat(result.text(NarrativeArc.PAGE)).contains("<td>news</td><td>1</td><td>86.24</td>");
    }

    @Test
    void tablesWithNoArcsStillGiveAPlotAndAPage() {
        assertThat(on(WORDS).execute(NarrativeArc.PAGE).text(NarrativeArc.PAGE)).contains("<figure>");
        assertThat(on(WORDS, "short").execute(NarrativeArc.PAGE).text(NarrativeArc.PAGE))
                .contains("<td>All</td><td>0</td>");
    }

    @Test
    void theScoresSayWhatTheyAreAndFitBesideThoseOfTheScorer() {
        Table scored = Texts.run(CategoryScorer.OPERATION, Texts.in("en", STORY), WORDS)
                .execute()
                .table(CategoryScorer.SCORES);
        Columns columns = arcs(Texts.run(NarrativeArc.OPERATION, scored, WORDS)).columns();
        assertThat(columns.names()).contains("WC", "WC (#1)");
        assertThat(ScoreInfo.of(columns.get(columns.names().indexOf("Narrativity"))))
                .hasValueSatisfying(score -> assertThat(score.methods().hash()).isEqualTo(WORDS.hash()));
        assertThat(warnings).isEmpty();
        assertThat(arcs(on(WORDS, STORY).with(ScoringSettings.PREFIX, "a_"))
                        .columns()
                        .names())
                .contains("a_WC", "a_Tension 5", "a_Note");
    }

    @Test
    void theMethodsNameTheCategoriesAndWhatALanguageLacks() {
        Run.Result result = Texts.run(NarrativeArc.OPERATION, Texts.in("ru", STORY), russianAnd("article|the|1|en"))
                .with(NarrativeArc.TENSION, List.of("negate"))
                .with(NarrativeArc.MIN_WORDS, 80)
                .execute(NarrativeArc.PAGE);
        String[] facts = {
            "staging counted article, prep;",
            "tension counted negate;",
            "fewer than 80 words",
            "measured without article",
            "norm for English stories",
            "Science Advances"
        };
        assertThat(result.fact(Methods.PARAGRAPH).orElseThrow()).contains(facts);
        assertThat(result.text(NarrativeArc.PAGE)).contains(facts);
    }

    @Test
    void slipsAreRefusedWithTheirSetting() {
        assertRefused(NarrativeArc.STAGING, () -> arcs(on(Typed.table("food|tea"), STORY)))
                .contains("no category under a usual name");
        assertRefused(NarrativeArc.TENSION, () -> arcs(on(WORDS).with(NarrativeArc.TENSION, List.of("cogprok"))))
                .contains("\"cogproc\"");
        assertRefused(NarrativeArc.MIN_WORDS, () -> arcs(on(WORDS).with(NarrativeArc.MIN_WORDS, -1)))
                .contains("is -1");
        assertRefused(NarrativeArc.GROUP, () -> arcs(on(WORDS).with(NarrativeArc.GROUP, "text")))
                .contains("both the texts and the groups");
        var ids = new MemoryTable(GROUPED);
        IntStream.rangeClosed(0, 10_000).forEach(id -> ids.add("x", "en", "t" + id));
        assertRefused(
                        NarrativeArc.GROUP,
                        () -> arcs(Texts.run(NarrativeArc.OPERATION, ids, WORDS).with(NarrativeArc.GROUP, "genre")))
                .contains("more than 10,000");
    }

    @Property(seed = "1", tries = 200)
    void aCurveIsAParentsScoresInTheSegmentersEqualParts(@ForAll Random random) {
        Dictionary dictionary = Typed.table("both > article|a*", "both > prep|*b", "both > prep|l'", "both > prep|the");
        Table texts = Texts.in(RandomText.language(random), "x x x x x " + RandomText.of(random, 80));
        Settings settings = RandomText.settings(random, Profile.STANDARD);
        Table parts = Texts.run(Segmenter.OPERATION, texts)
                .with(settings)
                .with(Segmenter.KIND, Segmenter.Kind.PARTS)
                .execute()
                .table(Segmenter.SEGMENTS);
        double[] rates = numbers(
                Texts.run(CategoryScorer.OPERATION, parts, dictionary)
                        .with(settings)
                        .execute()
                        .table(CategoryScorer.SCORES),
                "both");
        double low = DoubleStream.of(rates).min().orElseThrow();
        double high = DoubleStream.of(rates).max().orElseThrow();
        Table arcs = arcs(Texts.run(NarrativeArc.OPERATION, texts, dictionary)
                .with(settings)
                .with(NarrativeArc.MIN_WORDS, 0));
        assertNear(
                curve(arcs, "Staging", 0),
                DoubleStream.of(rates)
                        .map(rate -> 100 * (rate - low) / (high - low))
                        .toArray());
    }
}
