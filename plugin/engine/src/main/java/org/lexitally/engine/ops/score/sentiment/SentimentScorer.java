package org.lexitally.engine.ops.score.sentiment;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.DivisibleJob;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.ScorerMethods;
import org.lexitally.engine.internal.negation.CueTable;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.scoretable.ScoreTable;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** Gives each text one signed score, with its positive and negative parts and a label. */
public final class SentimentScorer implements DivisibleJob {
    public static final Setting<SentimentMethod> METHOD =
            Setting.of("method", "Method", SentimentMethod.NEGATION, "How the matches become a score.");
    public static final Setting<SentimentScore> SCORE = Setting.of(
            "score", "Score", SentimentScore.SUM, "What the column Sentiment holds. VADER's is always bounded.");
    public static final Setting<Boolean> BY_SENTENCE =
            Setting.of("by-sentence", "Average over sentences", false, "Score each sentence, and give the mean.");

    /** The default is VADER's, by which a sum of 4 becomes about 0.7. */
    public static final Setting<Double> ALPHA =
            Setting.of("alpha", "Alpha of the bounded score", 15.0, "Of the bounded score x / sqrt(x^2 + alpha).");

    /** A number as the user types it. Leaving it blank is not the same as 0. */
    public static final Setting<String> NEUTRAL =
            Setting.of("neutral", "Neutral point", "", "The weight that means neutral, such as 5 for labMT.");

    public static final Setting<Double> NEUTRAL_BAND =
            Setting.of("neutral-band", "Neutral band", 0.0, "Leave out the entries less than this far from neutral.");
    public static final Setting<String> POSITIVE = Setting.of(
            "positive",
            "Positive category",
            "",
            "The positive category, where its name does not say so. With no negative one, its weights keep their signs.");
    public static final Setting<String> NEGATIVE =
            Setting.of("negative", "Negative category", "", "The negative category.");

    public static final Setting<Double> NEGATED_POSITIVE =
            factor("negated-positive", "a negated positive word", -0.75, "in \"not good\"");
    public static final Setting<Double> NEGATED_NEGATIVE =
            factor("negated-negative", "a negated negative word", -0.25, "in \"not bad\"");
    public static final Setting<Double> MODAL_FACTOR =
            factor("modal-factor", "modals", 0.5, "after \"would\" or \"if\"");
    public static final Setting<Double> QUESTION_FACTOR = factor("question-factor", "questions", 0.75, "in a question");
    public static final Setting<Double> CONTRAST_FACTOR = factor("contrast-factor", "contrasts", 0.5, "before \"but\"");

    /** The factors, which only the method negation takes. */
    public static final List<Setting<?>> FACTORS =
            List.of(NEGATED_POSITIVE, NEGATED_NEGATIVE, MODAL_FACTOR, QUESTION_FACTOR, CONTRAST_FACTOR);

    public static final Output SCORES = Output.of("scores", Output.Kind.EACH_ROW, "each text with its sentiment.")
            .withOwnRowsIf(TableSettings::changeRows);
    public static final Output CUES = Output.table("cues", "the cues of the method negation, to report or to edit.");

    public static final Operation OPERATION = Operation.of(SentimentScorer::new)
            .reads(TextSettings.TEXTS, DictionaryTable.INPUT, StopWords.INPUT, ScoringSettings.CUES)
            .takes(TableSettings.ALL)
            .takes(METHOD, SCORE, BY_SENTENCE, ALPHA, NEUTRAL, NEUTRAL_BAND, POSITIVE, NEGATIVE)
            .takes(FACTORS)
            .takes(StopWords.DROP_BUILT_IN, ScoringSettings.PREFIX)
            .writes(SCORES, CUES)
            .givesMethods();

    private static final String EMPTY_MEANS = "empty means";

    private final Settings settings;
    private final SentimentMethod method;
    private final SentimentScore score;
    private final Polarity polarity;
    private final Factors factors;
    private final ScoreTable table;

    /** The steps of the chosen method: seeing each row first, analysing texts on each thread, and warning at the end. */
    private record Analysis(Consumer<Row> see, Supplier<Analyzer> analyzers, Runnable finish) {}

    /** It previews no input, since KNIME's streaming executor would then hold back all texts until it has those rows. */
    private SentimentScorer(Context context) {
        settings = context.settings();
        method = settings.get(METHOD);
        score = method == SentimentMethod.VADER && !settings.has(SCORE) ? SentimentScore.BOUNDED : settings.get(SCORE);
        polarity = Polarity.of(settings);
        factors = Factors.of(settings);
        double alpha = settings.get(ALPHA);
        if (!(alpha > 0 && Double.isFinite(alpha))) {
            throw new InputException("Alpha is " + alpha + ". Give a number above 0.", ALPHA);
        }
        Cues.requireUse(method == SentimentMethod.NEGATION || !context.has(Cues.INPUT), METHOD);
        if (method != SentimentMethod.NEGATION && !factors.equals(Factors.of(Settings.DEFAULTS))) {
            throw new InputException("Only the method negation takes factors.", METHOD);
        }
        if (method == SentimentMethod.VADER) {
            Vader.check(context, score);
        }
        table = new ScoreTable(context, SCORES);
        table.plan(this::columns);
        context.plan(CUES, CueTable.COLUMNS);
        if (context.fixesColumnsBeforeRun()) {
            DictionaryTable.preview(context).ifPresent(dictionary -> planWith(dictionary, cues(context), context));
        }
    }

    /** Plans the scores with the methods in their properties, and returns how to count. */
    private Scorer.Options planWith(Dictionary dictionary, Cues cues, Context context) {
        Scorer.Options options = Scorer.Options.of(table.settings(), Unit.COUNT, StopWords.of(context))
                .with(method == SentimentMethod.NEGATION ? Negation.DROP : Negation.COUNT, cues);
        table.plan(this::columns, () -> methods(options).of(options.text().textColumn(), dictionary));
        return options;
    }

    private Columns columns(UnaryOperator<Columns> naming) {
        return naming.apply(SentimentCells.columns(score));
    }

    private static Setting<Double> factor(String key, String what, double byDefault, String where) {
        return Setting.of(
                key, "Factor for " + what, byDefault, "What the method negation multiplies a weight by " + where + ".");
    }

    @Override
    public void run(Context context) {
        Cues cues = cues(context);
        var tally = new Tally();
        Analysis analysis = compile(context, cues, false).apply(tally);
        // The cues come first, since a later node of a stream may wait for them before it takes any score.
        context.write(CUES, cues::table);
        table.write(analysis.see, () -> cells(analysis, tally));
        report(table, analysis, tally, context);
    }

    @Override
    public Parts divide(Context context) {
        Function<Tally, Analysis> compiled = compile(context, cues(context), true);
        return table.divide(
                tally -> {
                    Analysis analysis = compiled.apply(tally);
                    return new ScoreTable.Counter(analysis.see, cells(analysis, tally));
                },
                all -> report(table.with(all), compiled.apply(all), all, context));
    }

    private Cues cues(Context context) {
        return Cues.of(context, method == SentimentMethod.NEGATION, METHOD);
    }

    /** Reads the dictionary once, and returns what makes an analysis that counts in a given tally. */
    private Function<Tally, Analysis> compile(Context context, Cues cues, boolean divided) {
        Dictionary dictionary = DictionaryTable.read(context);
        Scorer.Options options = planWith(dictionary, cues, context);
        Columns texts = table.columns();
        if (method == SentimentMethod.VADER) {
            var shared = new Vader(texts, table.input(), dictionary, polarity, context::warn);
            return tally -> {
                var vader = new Vader(shared, tally);
                return new Analysis(
                        vader::see,
                        () -> new VaderAnalyzer(vader),
                        () -> vader.report(table.countedUnit(), context::warn));
            };
        }
        var shared = new Scorer(texts, Valences.of(dictionary, polarity, context::warn), options)
                .counting(table.countedUnit());
        if (divided) {
            shared.requireDivisible();
        }
        return tally -> {
            var scorer = new Scorer(shared, tally);
            return new Analysis(scorer::see, () -> new MatchAnalyzer(scorer, factors), () -> {
                scorer.finish();
                scorer.reportEntries(context::warn);
            });
        };
    }

    private SentimentCells cells(Analysis analysis, Tally tally) {
        return new SentimentCells(analysis.analyzers.get(), settings, score, tally.count(EMPTY_MEANS));
    }

    private void report(ScoreTable counted, Analysis analysis, Tally tally, Context context) {
        analysis.finish.run();
        counted.report("the sentiment, its parts and its label");
        String cause = "no " + (score == SentimentScore.PER_WORD ? "words" : "match") + ", so the mean is missing.";
        Scorer.report(tally.count(EMPTY_MEANS), table.scoredUnit(), cause, context::warn);
    }

    /** Every setting that changes a number. */
    private ScorerMethods methods(Scorer.Options options) {
        var methods = new ScorerMethods(options)
                .add("method", method)
                .add("score", score)
                .add("by sentence", settings.get(BY_SENTENCE) ? "yes" : "no")
                .add("positive category", polarity.positive().isBlank() ? "by name" : polarity.positive())
                .add("negative category", polarity.negative().isBlank() ? "by name" : polarity.negative())
                .add("neutral point", Objects.requireNonNullElse(polarity.neutral(), 0.0))
                .add("neutral band", polarity.band());
        if (score == SentimentScore.BOUNDED) {
            methods.add("alpha", settings.get(ALPHA));
        }
        if (method == SentimentMethod.NEGATION) {
            methods.add(options.cues())
                    .add("negated positive", factors.negatedPositive())
                    .add("negated negative", factors.negatedNegative())
                    .add("modal factor", factors.modal())
                    .add("question factor", factors.question())
                    .add("contrast factor", factors.contrast());
        }
        return methods;
    }
}
