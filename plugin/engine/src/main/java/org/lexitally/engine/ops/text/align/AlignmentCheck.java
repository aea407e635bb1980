package org.lexitally.engine.ops.text.align;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.ratings.Counterparts;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextSplitters;
import org.lexitally.engine.ops.text.align.Filters.Rule;

/** The Alignment Check node's operation: how similar each text is to the reference text of its target. */
public final class AlignmentCheck {
    public static final int USUAL_DIMENSIONS = 300;

    /** One row for each rule, and one for those that are on together. */
    public static final Columns REPORT_COLUMNS = Columns.of(
            Column.text("Filter"),
            Column.text("On"),
            Column.integer("Targets"),
            Column.integer("Failing"),
            Column.number("Percent Failing"),
            Column.integer("Dropped"));

    private static final Columns MEASURES =
            Columns.of(Column.number("Similarity"), Column.integer("Words"), Column.integer("Characters"));
    private static final int MOST_DIMENSIONS = 500;

    /** Translations of one text are nearly always above this, and unrelated texts below. */
    private static final double UNRELATED = 0.25;

    /** The language is that of all the texts, or blank for the general rules for words. */
    public record Options(
            String textColumn,
            String language,
            String target,
            String rater,
            String reference,
            int dimensions,
            Filters filters) {}

    /** Takes a row with its values in {@link #columns}, NaN where missing, and why it is dropped, or null. */
    @FunctionalInterface
    public interface Output {
        void accept(Row row, double[] measures, @Nullable String droppedFor);
    }

    private final Options options;
    private final TextInput input;
    private final Counterparts counterparts;
    private final Columns columns;
    private final Columns droppedColumns;

    /** Checks the options against the columns, before any row is read. */
    public AlignmentCheck(Columns table, Options options) {
        this.options = options;
        input = new TextInput(table, new TextInput.Options(options.textColumn(), null, options.language(), false));
        counterparts = new Counterparts(table, options.target(), options.rater(), options.reference());
        if (options.dimensions() < 2 || options.dimensions() > MOST_DIMENSIONS) {
            throw new InputException(
                    "The texts cannot be compared in " + Counted.of(options.dimensions(), "dimension") + ". Give 2 to "
                            + MOST_DIMENSIONS + ".",
                    Option.DIMENSIONS);
        }
        columns = MEASURES.distinctFrom(table);
        droppedColumns = MEASURES.plus(Columns.of(Column.text("Dropped For"))).distinctFrom(table);
    }

    /** The new columns of the rows that are kept, which go after the input's. */
    public Columns columns() {
        return columns;
    }

    /** Those, and the reason. */
    public Columns droppedColumns() {
        return droppedColumns;
    }

    /** Reads the table once. The progress is told the share of the computing after that. */
    public Result run(Table table, DoubleConsumer progress, Consumer<String> warnings) {
        var tokenizers = new TextSplitters(input);
        var builder = new Bags.Builder();
        IntStream.Builder characters = IntStream.builder();
        Counterparts.Found pairs = counterparts.read(
                table,
                row -> {
                    String text = input.text(row);
                    builder.add(tokenizers.of(row), Objects.requireNonNullElse(text, ""));
                    String composed =
                            Folding.composed(row.trimmed(input.textColumn()).replace("\r\n", "\n"));
                    characters.add(text == null ? -1 : composed.codePointCount(0, composed.length()));
                },
                warnings);
        Bags bags = builder.build();
        var space = new LatentSpace(bags, options.dimensions(), progress);
        double[] similarities = new double[bags.size()];
        for (int row = 0; row < similarities.length; row++) {
            Cancel.check();
            int reference = pairs.reference(row);
            boolean comparable = reference >= 0 && bags.wordCount(row) > 0 && bags.wordCount(reference) > 0;
            similarities[row] = !comparable ? Double.NaN : row == reference ? 1 : space.cosine(row, reference);
        }
        var result = new Result(
                pairs,
                similarities,
                IntStream.range(0, bags.size()).map(bags::wordCount).toArray(),
                characters.build().toArray());
        result.warn(warnings);
        return result;
    }

    /** Rows are counted without those that lack a target or a rater. */
    public final class Result {
        private final Counterparts.Found pairs;
        private final double[] similarities;
        private final int[] words;

        /** -1 for a missing text. */
        private final int[] characters;

        /** By target. */
        private final List<Set<Rule>> broken = new ArrayList<>();

        private Result(Counterparts.Found pairs, double[] similarities, int[] words, int[] characters) {
            this.pairs = pairs;
            this.similarities = similarities;
            this.words = words;
            this.characters = characters;
            IntStream.range(0, pairs.targets()).forEach(target -> broken.add(EnumSet.noneOf(Rule.class)));
            for (int row = 0; row < words.length; row++) {
                int reference = pairs.reference(row);
                int length = reference < 0 ? -1 : characters[reference];
                broken.get(pairs.target(row)).addAll(options.filters().broken(length, words[row], similarities[row]));
            }
        }

        /** Hands on every row of the same table, in order. */
        public void write(Table table, Output output) {
            int[] next = {0};
            table.read(row -> {
                if (!counterparts.isLabelled(row)) {
                    output.accept(row, new double[] {Double.NaN, Double.NaN, Double.NaN}, "No target or no rater");
                    return;
                }
                int i = next[0]++;
                boolean missing = characters[i] < 0;
                Set<Rule> rules = broken.get(pairs.target(i));
                output.accept(
                        row,
                        new double[] {
                            similarities[i], missing ? Double.NaN : words[i], missing ? Double.NaN : characters[i]
                        },
                        isDropped(rules) ? reasons(rules) : null);
            });
        }

        private boolean isDropped(Set<Rule> rules) {
            return !Collections.disjoint(rules, options.filters().on());
        }

        private String reasons(Set<Rule> rules) {
            return rules.stream()
                    .filter(options.filters().on()::contains)
                    .map(options.filters()::fault)
                    .collect(Collectors.joining("; "));
        }

        private long count(Predicate<Set<Rule>> test) {
            return broken.stream().filter(test).count();
        }

        /** A target that breaks several rules counts under each. */
        public MemoryTable report() {
            var table = new MemoryTable(REPORT_COLUMNS);
            int targets = pairs.targets();
            for (Rule rule : Rule.values()) {
                boolean on = options.filters().on().contains(rule);
                long failing = count(rules -> rules.contains(rule));
                table.add(
                        options.filters().fault(rule),
                        on ? "yes" : "no",
                        targets,
                        failing,
                        100.0 * failing / targets,
                        on ? failing : 0);
            }
            long dropped = count(this::isDropped);
            return table.add("All that are on", null, targets, dropped, 100.0 * dropped / targets, dropped);
        }

        private void warn(Consumer<String> warnings) {
            // Where neither text has words, as with a question that was skipped, nothing is amiss. Nor where it is
            // dropped.
            if (IntStream.range(0, words.length)
                    .filter(row -> !isDropped(broken.get(pairs.target(row))))
                    .anyMatch(row ->
                            pairs.reference(row) < 0 || (words[row] == 0) != (words[pairs.reference(row)] == 0))) {
                long missing = Arrays.stream(similarities).filter(Double::isNaN).count();
                warnings.accept(Counted.of(missing, "row has", "rows have")
                        + " no similarity, since the text or its reference is missing or has no words. Check that the"
                        + " texts are translated and paired.");
            }
            int[] compared = new int[pairs.raters().size()];
            int[] unrelated = new int[compared.length];
            for (int row = 0; row < similarities.length; row++) {
                compared[pairs.rater(row)] += Double.isNaN(similarities[row]) ? 0 : 1;
                unrelated[pairs.rater(row)] += similarities[row] < UNRELATED ? 1 : 0;
            }
            List<String> strangers = IntStream.range(0, compared.length)
                    .filter(rater -> 2 * unrelated[rater] > compared[rater])
                    .mapToObj(pairs.raters()::get)
                    .toList();
            if (!strangers.isEmpty()) {
                warnings.accept("Most texts of " + Counted.listed("rater", strangers) + " have little in common with"
                        + " their references. Are they translated into the same language, and paired rightly?");
            }
            if (count(this::isDropped) == pairs.targets()) {
                warnings.accept("The filters drop every target. The third output has the count for each filter.");
            }
        }
    }
}
