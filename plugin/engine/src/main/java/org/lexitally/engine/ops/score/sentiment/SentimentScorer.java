package org.lexitally.engine.ops.score.sentiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.match.Batches;
import org.lexitally.engine.internal.match.EntrySample;
import org.lexitally.engine.internal.match.LanguageCheck;
import org.lexitally.engine.internal.match.ScoreNames;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.TextSample;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.StopWords;

/** Gives each text of a table one signed score. One scorer serves one run, since it counts for its warnings. */
public final class SentimentScorer {
    /** VADER's, by which a sum of 4 becomes about 0.7. */
    public static final double USUAL_ALPHA = 15;

    private static final int SENTIMENT = 0;
    private static final int POSITIVE = 1;
    private static final int NEGATIVE = 2;
    private static final int MATCHES = 3;
    private static final int WORDS = 4;

    /** VADER's authors call a compound nearer to 0 than this neutral. */
    private static final double VADER_NEUTRAL = 0.05;

    private final Options options;
    private final TextInput input;
    private final Dictionary dictionary;
    private final String textColumn;
    private final ScoreNames names;
    private final Columns columns;
    private final TextCheck vaderCheck;
    private final List<String> notes = new ArrayList<>();
    private final @Nullable Scorer scorer;
    private final @Nullable Vader vader;
    private final LongAdder missingTexts = new LongAdder();
    private final LongAdder emptyMeans = new LongAdder();

    /** How the weights of a text become its Sentiment. With {@code bySentence}, that is the mean over its sentences. */
    public record Summary(SentimentScore score, double alpha, boolean bySentence) {}

    /** What to compute. Only the method {@code negation} reads the cues and the factors. */
    public record Options(
            TextInput.Options text,
            Profile profile,
            StopWords stopWords,
            SentimentMethod method,
            Polarity polarity,
            Summary summary,
            Cues cues,
            Factors factors,
            String prefix) {
        /** The defaults of a method. */
        public static Options of(TextInput.Options text, SentimentMethod method) {
            var summary = new Summary(method.usualScore(), USUAL_ALPHA, false);
            return new Options(
                    text,
                    Profile.STANDARD,
                    StopWords.NONE,
                    method,
                    Polarity.AS_GIVEN,
                    summary,
                    Cues.BUILT_IN,
                    Factors.USUAL,
                    "");
        }

        public Options with(Summary other) {
            return new Options(text, profile, stopWords, method, polarity, other, cues, factors, prefix);
        }
    }

    /** Makes a row's result. It is called on any thread, and the array is used again for the next row. */
    @FunctionalInterface
    public interface Combiner<R> {
        /** The numbers are all new columns but the last, with NaN for missing. */
        R of(Row row, double[] numbers, @Nullable String label);
    }

    public SentimentScorer(Columns table, Dictionary dictionary, Options options) {
        this.options = options;
        input = check(table, options);
        this.dictionary = dictionary;
        textColumn = table.get(input.textColumn()).name();
        names = new ScoreNames(options.prefix(), table, textColumn);
        columns = names.name(SentimentColumns.of(options.summary().score()));
        vaderCheck = new TextCheck(table, input);
        if (options.method() == SentimentMethod.VADER) {
            scorer = null;
            vader = new Vader(dictionary, options.polarity(), input, notes::add);
        } else {
            vader = null;
            var negation = options.method() == SentimentMethod.SUM ? Negation.COUNT : Negation.DROP;
            scorer = new Scorer(
                    table,
                    Valences.of(dictionary, options.polarity(), notes::add),
                    new Scorer.Options(
                            options.text(),
                            options.profile(),
                            Unit.COUNT,
                            Selection.ALL,
                            options.stopWords(),
                            negation,
                            options.cues(),
                            ""));
        }
    }

    /** Checks all that can be checked before the dictionary is read. */
    public static TextInput check(Columns table, Options options) {
        options.polarity().check();
        options.factors().check();
        double alpha = options.summary().alpha();
        if (!(alpha > 0 && Double.isFinite(alpha))) {
            throw new InputException("Alpha is " + alpha + ". Give a number above 0.", Option.ALPHA);
        }
        if (!options.cues().equals(Cues.BUILT_IN)) {
            Cues.requireUse(options.method() == SentimentMethod.NEGATION, Option.METHOD);
        }
        if (options.method() != SentimentMethod.NEGATION && !options.factors().equals(Factors.USUAL)) {
            throw new InputException("Only the method negation takes factors.", Option.METHOD);
        }
        if (options.method() == SentimentMethod.VADER) {
            Vader.check(options);
        }
        return new TextInput(table, options.text(), options.profile());
    }

    /** The new columns, which go after those of this input. */
    public static Columns columns(Columns table, Options options) {
        return new ScoreNames(
                        options.prefix(),
                        table,
                        table.get(check(table, options).textColumn()).name())
                .name(SentimentColumns.of(options.summary().score()));
    }

    public Columns columns() {
        return columns;
    }

    /** The dictionary, and every setting that changes a number. */
    public Methods methods() {
        return SentimentColumns.methods(options).of(textColumn, dictionary);
    }

    /** Scores every row, and hands on the results in order, on the calling thread. */
    public <R> void score(Table table, Workers threads, Combiner<R> combine, Consumer<R> results) {
        Batches.<Row, R>run(
                table::read,
                row -> 2 * (table.columns().size() + columns.size())
                        + (scorer != null ? scorer.see(row) : seeForVader(row)).length(),
                threads,
                () -> {
                    var worker = new Worker();
                    return row -> worker.score(row, combine);
                },
                results);
        if (scorer != null) {
            scorer.finish();
        }
    }

    private String seeForVader(Row row) {
        String text = Objects.requireNonNullElse(input.text(row), "");
        vaderCheck.see(row, text);
        return text;
    }

    /** Gives the warnings about the dictionary and the rows scored so far. */
    public void report(Consumer<String> warnings) {
        notes.forEach(warnings);
        if (scorer != null) {
            scorer.reportEntries(warnings);
        } else {
            Objects.requireNonNull(vader).report(warnings);
            reportVaderTexts(warnings);
        }
        names.report(warnings);
        Scorer.report(missingTexts, "no text, so all scores are missing.", warnings);
        String divisor = options.summary().score() == SentimentScore.PER_WORD ? "words" : "match";
        Scorer.report(emptyMeans, "no " + divisor + ", so the mean is missing.", warnings);
    }

    private void reportVaderTexts(Consumer<String> warnings) {
        vaderCheck.reportTexts(warnings);
        vaderCheck.reportColumns(label -> Vader.ENGLISH, warnings);
        List<String> scored = vaderCheck.sample().texts().stream()
                .filter(text -> Vader.isEnglish(text.language()))
                .map(TextSample.Text::text)
                .toList();
        new LanguageCheck(vaderCheck.sample(), scored, Vader.ENGLISH, new EntrySample(dictionary.entries()))
                .report(warnings);
    }

    /** The buffers of one thread. */
    private final class Worker {
        private final Analyzer judge = scorer != null
                ? new MatchAnalyzer(scorer, options.factors())
                : Objects.requireNonNull(vader).newJudge();
        private final Map<TextRules, Sentences> cutters = new HashMap<>();
        private final Analyzer.Sums sums = new Analyzer.Sums();
        private final double[] numbers = new double[WORDS + 1];
        private int pieces;

        <R> R score(Row row, Combiner<R> combine) {
            String text = input.text(row);
            if (text != null && judge.open(input.language(row))) {
                score(row, text);
                return combine.of(row, numbers, label());
            }
            missingTexts.add(text == null ? 1 : 0);
            Arrays.fill(numbers, Double.NaN);
            return combine.of(row, numbers, null);
        }

        private void score(Row row, String text) {
            Arrays.fill(numbers, 0);
            pieces = 0;
            if (options.summary().bySentence()) {
                TextRules rules = scorer != null ? scorer.rules(row) : input.rules(Vader.ENGLISH);
                cutters.computeIfAbsent(rules, Sentences::new).cut(text, this::add);
            } else {
                add(text);
            }
            for (int column = SENTIMENT; column <= NEGATIVE && pieces != 1; column++) {
                numbers[column] /= pieces;
            }
            if (pieces == 0) {
                emptyMeans.increment();
            }
        }

        /** A piece with no mean stays out of the mean over the pieces. */
        private void add(String piece) {
            judge.read(piece, sums);
            numbers[MATCHES] += sums.matches;
            numbers[WORDS] += sums.words;
            SentimentScore score = options.summary().score();
            int divisor = score == SentimentScore.PER_MATCH
                    ? sums.matches
                    : score == SentimentScore.PER_WORD ? sums.words : 1;
            if (divisor > 0) {
                pieces++;
                numbers[SENTIMENT] += score == SentimentScore.BOUNDED
                        ? sums.total
                                / Math.sqrt(sums.total * sums.total
                                        + options.summary().alpha())
                        : sums.total / divisor;
                numbers[POSITIVE] += sums.positive / divisor;
                numbers[NEGATIVE] += sums.negative / divisor;
            }
        }

        private @Nullable String label() {
            double sentiment = numbers[SENTIMENT];
            if (Double.isNaN(sentiment) && numbers[MATCHES] > 0) {
                return null;
            }
            double least = vader != null ? VADER_NEUTRAL : 1e-12;
            return sentiment >= least ? "positive" : sentiment <= -least ? "negative" : "neutral";
        }
    }
}
