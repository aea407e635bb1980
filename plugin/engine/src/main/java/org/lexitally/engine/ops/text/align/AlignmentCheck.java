package org.lexitally.engine.ops.text.align;

import static org.lexitally.engine.ops.StatisticsSettings.RATER;
import static org.lexitally.engine.ops.StatisticsSettings.REFERENCE;
import static org.lexitally.engine.ops.StatisticsSettings.TARGET;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.ratings.LongForm;
import org.lexitally.engine.internal.ratings.Pairing;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextSplitters;
import org.lexitally.engine.text.TextSettings;

/** Measures how similar each text is to the reference text of its target, and drops the targets that fail a filter. */
public final class AlignmentCheck implements Operation.Job {
    public static final Input TEXTS =
            Input.of("texts", "Texts", "One row for each target and rater, with the texts in one language.");

    public static final Setting<String> TEXT_COLUMN = TextSettings.TEXT_COLUMN.guessedBy(Guess::text);
    public static final Setting<Integer> DIMENSIONS =
            Setting.of("dimensions", "Dimensions", 300, "Of the semantic space. With fewer, texts look more alike.");

    // The limits of the filters are those of Windsor, Cupit and Windsor (2019).
    public static final Setting<Boolean> BY_SIMILARITY = Setting.of(
            "filter-similarity", "Drop targets with a dissimilar text", false, "Drop targets with a dissimilar text.");
    public static final Setting<Double> LEAST_SIMILARITY =
            Setting.of("least-similarity", "Threshold", 0.4, "The least that is kept. Implies --filter-similarity.");
    public static final Setting<Boolean> BY_CHARACTERS = Setting.of(
            "filter-characters", "Drop targets with a short reference", false, "Drop targets with a short reference.");
    public static final Setting<Integer> FEWEST_CHARACTERS =
            Setting.of("fewest-characters", "Fewest characters", 140, "Of the reference. Implies --filter-characters.");
    public static final Setting<Boolean> BY_WORDS = Setting.of(
            "filter-words", "Drop targets with a short or long text", false, "Drop targets with a short or long text.");
    public static final Setting<Integer> FEWEST_WORDS =
            Setting.of("fewest-words", "Fewest words", 15, "Of each text. Implies --filter-words.");
    public static final Setting<Integer> MOST_WORDS =
            Setting.of("most-words", "Most words", 230, "Of each text. Implies --filter-words.");

    public static final Output KEPT =
            Output.of("kept", Output.Kind.SOME_ROWS, "the rows that pass, with their similarity and length.");
    public static final Output DROPPED =
            Output.of("dropped", Output.Kind.SOME_ROWS, "the other rows, with the reason.");
    public static final Output FILTERS = Output.table("filters", "how many targets fail each filter, on or off.");

    public static final Operation OPERATION = Operation.of(AlignmentCheck::new)
            .reads(TEXTS)
            .takes(TEXT_COLUMN, TextSettings.LANGUAGE, TARGET, RATER, REFERENCE, DIMENSIONS)
            .takes(
                    BY_SIMILARITY,
                    LEAST_SIMILARITY,
                    BY_CHARACTERS,
                    FEWEST_CHARACTERS,
                    BY_WORDS,
                    FEWEST_WORDS,
                    MOST_WORDS)
            .writes(KEPT, DROPPED, FILTERS);

    private static final Columns MEASURES =
            Columns.of(Column.number("Similarity"), Column.integer("Words"), Column.integer("Characters"));
    private static final int MOST_DIMENSIONS = 500;
    private static final int MOST_RATERS = 1_000;

    /** Translations of one text are nearly always above this similarity, and unrelated texts below. */
    private static final double UNRELATED = 0.25;

    private final Filters filters;
    private final TextInput input;
    private final LongForm form;

    // By row, without the rows that lack a target or a rater. A missing text has -1 characters.
    private double[] similarities = {};
    private int[] references = {};
    private int[] words = {};
    private int[] characters = {};

    private AlignmentCheck(Context context) {
        Columns table = context.columns(TEXTS);
        Settings settings = context.settings();
        filters = new Filters(settings);
        input = new TextInput(table, settings);
        form = LongForm.of(table, settings.require(TARGET), settings.require(RATER));
        Refusals.within(settings, DIMENSIONS, 2, MOST_DIMENSIONS);
        Columns withReason = MEASURES.plus(Columns.of(Column.text("Dropped For")));
        context.plan(KEPT, Schema.copyOf(table).plus(MEASURES.distinctFrom(table)));
        context.plan(DROPPED, Schema.copyOf(table).plus(withReason.distinctFrom(table)));
        context.plan(FILTERS, Filters.COLUMNS);
    }

    @Override
    public void run(Context context) {
        Pairing pairs = measure(context);
        for (int row = 0; row < words.length; row++) {
            int ofReference = references[row] < 0 ? -1 : characters[references[row]];
            filters.test(pairs.targetOfRow[row], ofReference, words[row], similarities[row]);
        }
        warn(pairs, context::warn);
        if (filters.dropped() > 0) {
            context.note("Dropped " + filters.dropped() + " of " + Counted.of(pairs.targets(), "target") + ".");
        }
        writeRows(pairs, context);
        context.write(FILTERS, () -> filters.table(pairs.targets()));
    }

    private Pairing measure(Context context) {
        var splitters = new TextSplitters(input);
        var builder = new TfIdfVectors.Builder();
        IntStream.Builder lengths = IntStream.builder();
        var reader = new Pairing.Reader(form.target, form.rater, MOST_RATERS);
        Pairing pairs = reader.read(
                context.table(TEXTS, 0.1),
                row -> {
                    String text = input.text(row);
                    builder.add(splitters.of(row), Objects.requireNonNullElse(text, ""));
                    String composed =
                            Folding.composed(row.trimmed(input.textColumn()).replace("\r\n", "\n"));
                    lengths.add(text == null ? -1 : composed.codePointCount(0, composed.length()));
                },
                context::warn);
        references = pairs.counterparts(pairs.findReference(context.get(REFERENCE), context::warn));
        TfIdfVectors vectors = builder.build();
        characters = lengths.build().toArray();
        words = IntStream.range(0, vectors.size()).map(vectors::wordCount).toArray();
        var space = new LatentSpace(vectors, context.get(DIMENSIONS), context.progress(0.8));
        similarities = new double[words.length];
        for (int row = 0; row < words.length; row++) {
            Cancel.check();
            int reference = references[row];
            boolean comparable = reference >= 0 && words[row] > 0 && words[reference] > 0;
            similarities[row] = !comparable ? Double.NaN : row == reference ? 1 : space.cosine(row, reference);
        }
        return pairs;
    }

    private void writeRows(Pairing pairs, Context context) {
        TableWriter kept = context.open(KEPT);
        TableWriter dropped = context.open(DROPPED);
        int[] next = {0};
        context.table(TEXTS, 0.1).read(row -> {
            double[] measures = {Double.NaN, Double.NaN, Double.NaN};
            String reason = "No target or no rater";
            if (form.isLabelled(row)) {
                int i = next[0]++;
                measures = characters[i] < 0 ? measures : new double[] {similarities[i], words[i], characters[i]};
                reason = filters.reasons(pairs.targetOfRow[i]);
            }
            if (reason.isEmpty()) {
                kept.row(row).numbers(measures).add();
            } else {
                dropped.row(row).numbers(measures).text(reason).add();
            }
        });
    }

    private void warn(Pairing pairs, Consumer<String> warnings) {
        // No warning is needed for a dropped target, or where neither text has words, as with a skipped question.
        if (IntStream.range(0, words.length)
                .filter(row -> !filters.drops(pairs.targetOfRow[row]))
                .anyMatch(row -> references[row] < 0 || (words[row] == 0) != (words[references[row]] == 0))) {
            long missing = Arrays.stream(similarities).filter(Double::isNaN).count();
            warnings.accept(Counted.of(missing, "row has", "rows have")
                    + " no similarity, since the text or its reference is missing or has no words. Check that the"
                    + " texts are translated and paired.");
        }
        int[] compared = new int[pairs.raters.names().size()];
        int[] unrelated = new int[compared.length];
        for (int row = 0; row < similarities.length; row++) {
            compared[pairs.raterOfRow[row]] += Double.isNaN(similarities[row]) ? 0 : 1;
            unrelated[pairs.raterOfRow[row]] += similarities[row] < UNRELATED ? 1 : 0;
        }
        List<String> suspect = IntStream.range(0, compared.length)
                .filter(rater -> 2 * unrelated[rater] > compared[rater])
                .mapToObj(pairs.raters.names()::get)
                .toList();
        if (!suspect.isEmpty()) {
            warnings.accept("Most texts of " + Counted.listed("rater", suspect) + " have little in common with"
                    + " their references. Are they translated into the same language, and paired rightly?");
        }
        if (filters.dropped() == pairs.targets()) {
            warnings.accept("The filters drop every target. The table \"Filters\" has the count for each filter.");
        }
    }
}
