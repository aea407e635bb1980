package org.lexitally.engine.ops.score.categories;

import static org.lexitally.engine.scoring.ScoringSettings.CATEGORIES;
import static org.lexitally.engine.scoring.ScoringSettings.LEAVES;
import static org.lexitally.engine.scoring.ScoringSettings.NEGATED;
import static org.lexitally.engine.scoring.ScoringSettings.PREFIX;
import static org.lexitally.engine.scoring.ScoringSettings.UNIT;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.DivisibleJob;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.TableWriter.RowBuilder;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.TextScorer;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.scoretable.Measure;
import org.lexitally.engine.internal.scoretable.ScoreTable;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** Adds to each text its word count, a score for each category of a dictionary, and its punctuation. */
public final class CategoryScorer implements DivisibleJob {
    public static final Output SCORES = Output.of("scores", Output.Kind.EACH_ROW, "each text with its scores.")
            .withOwnRowsIf(TableSettings::changeRows);

    public static final Operation OPERATION = Operation.of(CategoryScorer::new)
            .reads(TextSettings.TEXTS, DictionaryTable.INPUT, StopWords.INPUT, ScoringSettings.CUES)
            .takes(TableSettings.ALL)
            .takes(UNIT, CATEGORIES, LEAVES, NEGATED, StopWords.DROP_BUILT_IN, PREFIX)
            .writes(SCORES)
            .givesMethods();

    private final ScoreTable table;

    /** Null in a plan that does not have the dictionary's rows, on which the columns depend. */
    private final @Nullable Scorer scorer;

    private CategoryScorer(Context context) {
        table = new ScoreTable(context, SCORES);
        Negation negation = context.get(NEGATED);
        Scorer.Options options = Scorer.Options.of(table.settings(), context.get(UNIT), StopWords.of(context))
                .with(negation, Cues.of(context, negation != Negation.COUNT, NEGATED));
        scorer = DictionaryTable.preview(context)
                .map(dictionary -> new Scorer(table.columns(), dictionary, options).counting(table.countedUnit()))
                .orElse(null);
        if (scorer != null) {
            Scorer planned = scorer;
            table.plan(planned::columns, () -> known(planned.methods(), context));
        }
    }

    /** The names by which a dictionary's categories can be picked, in the order of their columns. */
    public static List<String> categories(Dictionary dictionary) {
        return Scorer.categories(dictionary);
    }

    /** The settings name the stop words and the cues, so they are left out while those rows are not known. */
    private static Methods known(Methods methods, Context context) {
        boolean complete = Stream.of(StopWords.INPUT, ScoringSettings.CUES)
                .allMatch(input -> !context.has(input) || context.preview(input).isPresent());
        return complete ? methods : methods.withSettings("");
    }

    @Override
    public void run(Context context) {
        Scorer known = Objects.requireNonNull(scorer);
        table.write(known::see, () -> new CategoryMeasure(known.newWorker()));
        known.finish();
        report(table, known, context);
    }

    @Override
    public Parts divide(Context context) {
        Scorer shared = Objects.requireNonNull(scorer);
        shared.requireDivisible();
        return table.divide(
                tally -> {
                    var own = new Scorer(shared, tally);
                    return new ScoreTable.Counter(own::see, new CategoryMeasure(own.newWorker()));
                },
                all -> report(table.with(all), new Scorer(shared, all), context));
    }

    private static void report(ScoreTable table, Scorer scorer, Context context) {
        scorer.reportDictionary(context::warn);
        table.report("the percentages");
        scorer.reportScores(table.scoredUnit(), context::warn);
    }

    private record CategoryMeasure(TextScorer.Worker worker) implements Measure {
        @Override
        public double @Nullable [] count(String text, String language) {
            return worker.count(text, language);
        }

        @Override
        public void put(double @Nullable [] counts, boolean tooShort, RowBuilder row) {
            row.numbers(worker.scores(counts, tooShort));
        }
    }
}
