package org.lexitally.engine.ops.score.themes;

import java.util.EnumMap;
import java.util.Map;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/**
 * The meaning extraction method of Chung and Pennebaker (2008): a theme is a set of common content words that tend to
 * occur in the same texts.
 */
public final class MeaningExtractor implements Operation.Job {
    /** The tables that describe the themes. */
    public enum Detail {
        LOADINGS,
        DICTIONARY,
        VARIANCE
    }

    /** They are read several times, so they cannot be a stream. */
    public static final Input TEXTS = TextSettings.TEXTS.as();

    public static final Input STOP_WORDS = Input.of(
                    StopWords.INPUT.key(),
                    StopWords.INPUT.title(),
                    "Words to leave out in all their forms, besides the built-in stop words: a text file with one on"
                            + " each line, or a CSV file with the column Word. Repeat it for each.",
                    Input.Trait.OPTIONAL)
            .checkedBy(StopWords.INPUT.check());

    public static final Setting<String> ONLY_LANGUAGE = Setting.of(
            "only-language",
            "Only language",
            "",
            "Where the language column has several: the one whose texts are analysed.");
    public static final Setting<Integer> THEMES =
            Setting.of("themes", "Number of themes", 0, "How many to extract. With 0, parallel analysis decides.");
    public static final Setting<Integer> WORDS = Setting.of(
            "words",
            "Number of words",
            0,
            "How many of the commonest words to analyse, up to 1,000. With 0, one for every five texts, from 10 to 200.");
    public static final Setting<Double> MIN_PERCENT =
            Setting.of("min-percent", "Minimum percentage of texts", 1.0, "A word in fewer of the texts is left out.");
    public static final Setting<Double> MIN_LOADING = Setting.of(
            "min-loading", "Minimum loading", 0.3, "From this loading on, a word is in its theme's dictionary.");
    public static final Setting<Detail> DETAIL =
            Setting.of("detail", "First table", Detail.LOADINGS, "What the table of themes holds.");

    public static final Output LOADINGS = Output.table("loadings", "each word's loading on each theme.");
    public static final Output SCORES = Output.of("scores", Output.Kind.EACH_ROW, "each text with its theme scores.");
    public static final Output DICTIONARY = Output.table("dictionary", "the themes as a dictionary table.");
    public static final Output VARIANCE =
            Output.table("variance", "each component's eigenvalue, and the variance that it explains.");
    public static final Output DETAILS = Output.table("details", "one of the tables that describe the themes.");
    public static final Output PLOT =
            Output.of("plot", Output.Kind.PLOT, "Also draw the scree plot here, as PNG or SVG.");
    public static final Output PAGE =
            Output.page("Also write the themes' words, the plot and the methods here, as HTML.");

    private static final Map<Detail, Output> TABLES =
            new EnumMap<>(Map.of(Detail.LOADINGS, LOADINGS, Detail.DICTIONARY, DICTIONARY, Detail.VARIANCE, VARIANCE));

    public static final Operation OPERATION = Operation.of(MeaningExtractor::new)
            .reads(TEXTS, STOP_WORDS)
            .takes(TextSettings.ALL)
            .takes(ONLY_LANGUAGE, THEMES, WORDS, MIN_PERCENT, MIN_LOADING, ScoringSettings.PREFIX)
            .givesMethods()
            .writes(LOADINGS, SCORES, DICTIONARY, VARIANCE, PLOT, PAGE);

    public static final Operation WITH_ONE_DETAIL = OPERATION.withOneOf(TABLES, DETAIL, DETAILS);

    private final TextInput input;
    private final StopWords stopWords;
    private final ThemeScores scores;

    private MeaningExtractor(Context context) {
        Settings settings = context.settings();
        input = new TextInput(context.columns(TEXTS), settings);
        stopWords = StopWords.BUILT_IN.plus(StopWords.of(context));
        AnalysedTexts.check(input, settings);
        Refusals.within(settings, THEMES, 0, Themes.MOST);
        Refusals.within(settings, WORDS, 0, Vocabulary.MOST_WORDS);
        Refusals.within(settings, MIN_PERCENT, 0, 100);
        Refusals.within(settings, MIN_LOADING, 0, 1);
        TABLES.forEach((detail, output) -> context.plan(output, ThemeTables.columns(detail)));
        scores = new ThemeScores(context.columns(TEXTS), input, settings.get(ScoringSettings.PREFIX));
        if (settings.get(THEMES) > 0) {
            context.plan(SCORES, scores.schema(settings.get(THEMES), Methods.UNKNOWN, warning -> {}));
        }
        context.publish(Methods.PARAGRAPH, () -> "");
    }

    @Override
    public void run(Context context) {
        Settings settings = context.settings();
        var corpus = new AnalysedTexts(context, input);
        var counter = new WordCounter(corpus, stopWords, context::warn);
        corpus.survey(context.table(TEXTS, 0.3), counter::add);
        var languages = new LanguageMixture(corpus);
        languages.checkTexts(context::warn);
        var vocabulary = new Vocabulary(counter, corpus, settings);
        var themes = new Themes(vocabulary, vocabulary.correlations(context.table(TEXTS, 0.3)), settings.get(THEMES));
        languages.checkThemes(themes, context::warn);
        corpus.report(context::warn);

        var tables = new ThemeTables(themes, corpus.language, settings.get(MIN_LOADING));
        var report = new ThemeReport(themes, corpus, settings, stopWords);
        context.note(report.summary());
        TABLES.forEach((detail, output) -> context.write(output, () -> tables.table(detail, context::warn)));
        if (context.wants(SCORES)) {
            context.plan(SCORES, scores.schema(themes.count, report.methods, context::warn));
            ThemeScores.write(context.table(TEXTS, 0.3), corpus, themes, context.open(SCORES));
        }
        report.paragraph().publish(context);
        context.drawAndShow(PLOT, () -> ScreePlot.draw(themes), PAGE, report::html);
    }
}
