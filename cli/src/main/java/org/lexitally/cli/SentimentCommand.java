package org.lexitally.cli;

import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.ops.score.sentiment.Factors;
import org.lexitally.engine.ops.score.sentiment.Polarity;
import org.lexitally.engine.ops.score.sentiment.SentimentMethod;
import org.lexitally.engine.ops.score.sentiment.SentimentScore;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "sentiment", description = "Adds a score from negative to positive to each row of a table.")
final class SentimentCommand extends TextCommand {
    @Option(names = "--method", paramLabel = "NAME", description = "sum, negation (the default) or vader.")
    SentimentMethod method = SentimentMethod.NEGATION;

    @Option(
            names = "--score",
            paramLabel = "KIND",
            description = "sum (the default), per-match, per-word or bounded. VADER's is always bounded.")
    @Nullable
    SentimentScore score;

    @Option(names = "--by-sentence", description = "Score each sentence, and give the mean.")
    boolean bySentence;

    @Option(
            names = "--alpha",
            paramLabel = "X",
            description = "Of the bounded score x / sqrt(x^2 + alpha). Default: 15.")
    double alpha = SentimentScorer.USUAL_ALPHA;

    @Option(names = "--neutral", paramLabel = "X", description = "The weight that means neutral, such as 5 for labMT.")
    String neutral = "";

    @Option(
            names = "--neutral-band",
            paramLabel = "X",
            description = "Leave out the entries less than this far from neutral.")
    double neutralBand;

    @Option(
            names = "--positive",
            paramLabel = "CATEGORY",
            description =
                    "The positive category, where its name does not say so. Without --negative, its weights keep their signs.")
    String positive = "";

    @Option(names = "--negative", paramLabel = "CATEGORY", description = "The negative category.")
    String negative = "";

    @ArgGroup(exclusive = false, heading = "%nWhat the method negation multiplies a weight by:%n")
    FactorOptions factors = new FactorOptions();

    @Option(names = "--cues-out", paramLabel = "FILE", description = "Also write the cues here, as a table for --cues.")
    @Nullable
    Path cuesOut;

    static final class FactorOptions {
        @Option(
                names = "--negated-positive",
                paramLabel = "X",
                description = "As in: not good. Default: ${DEFAULT-VALUE}.")
        double negatedPositive = Factors.USUAL.negatedPositive();

        @Option(
                names = "--negated-negative",
                paramLabel = "X",
                description = "As in: not bad. Default: ${DEFAULT-VALUE}.")
        double negatedNegative = Factors.USUAL.negatedNegative();

        @Option(
                names = "--modal-factor",
                paramLabel = "X",
                description = "After would or if. Default: ${DEFAULT-VALUE}.")
        double modal = Factors.USUAL.modal();

        @Option(
                names = "--question-factor",
                paramLabel = "X",
                description = "In a question. Default: ${DEFAULT-VALUE}.")
        double question = Factors.USUAL.question();

        @Option(names = "--contrast-factor", paramLabel = "X", description = "Before but. Default: ${DEFAULT-VALUE}.")
        double contrast = Factors.USUAL.contrast();
    }

    @Override
    Supplier<Methods> score(Table table, Dictionary dictionary, Workers workers) {
        Columns columns = table.columns();
        Cues cues = cues();
        var options = new SentimentScorer.Options(
                text.of(columns),
                text.profile,
                stopWords(),
                method,
                new Polarity(positive, negative, Polarity.neutral(neutral), neutralBand),
                new SentimentScorer.Summary(score == null ? method.usualScore() : score, alpha, bySentence),
                cues,
                new Factors(
                        factors.negatedPositive,
                        factors.negatedNegative,
                        factors.modal,
                        factors.question,
                        factors.contrast),
                prefix);
        var scorer = new SentimentScorer(columns, dictionary, options);
        if (cuesOut != null) {
            OutputFile.write(cuesOut, main.out, csv -> csv.table(cues.table()));
        }
        write(csv -> {
            csv.header(columns.plus(scorer.columns()));
            scorer.score(
                    table,
                    workers,
                    (row, numbers, label) -> appended(row, columns, numbers).text(label),
                    csv::line);
        });

        scorer.report(main::warn);
        return scorer::methods;
    }
}
