package org.lexitally.engine.internal.ratings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.math.Buckets;
import org.lexitally.engine.ops.StatisticsSettings;

/**
 * Which target and which rater each row of a long table belongs to. Rows are counted without those that lack either.
 * Targets and raters are numbered in order of first appearance. Names that differ only in case are one, unless a pair
 * of target and rater would then have two rows, which shows that case matters in their column.
 */
public final class Pairing {
    public final Labels raters;
    public final int[] targetOfRow;
    public final int[] raterOfRow;

    /** The rows by target. Those of target t are from {@code starts[t]} up to {@code starts[t + 1]}. */
    public final int[] rows;

    public final int[] starts;

    private Pairing(Labels raters, int targets, int[] targetOfRow, int[] raterOfRow) {
        this.raters = raters;
        this.targetOfRow = targetOfRow;
        this.raterOfRow = raterOfRow;
        var byTarget = Buckets.of(targetOfRow.length, targets, row -> targetOfRow[row]);
        starts = byTarget.starts();
        rows = byTarget.items();
    }

    public int targets() {
        return starts.length - 1;
    }

    /** The reference's place among the raters. With none given, it is the one that is called so, or else the first. */
    public int findReference(String reference, Consumer<String> warnings) {
        if (reference.isBlank() && !raters.names().isEmpty()) {
            int[] named = Stream.of("reference", "original", "source", "human")
                    .mapToInt(raters::find)
                    .filter(place -> place >= 0)
                    .toArray();
            int guess = named.length == 0 ? 0 : named[0];
            if (named.length != 1) {
                warnings.accept("No reference rater is given, so the others are compared with \""
                        + raters.names().get(guess) + "\". Give it, or another.");
            }
            return guess;
        }
        int place = raters.find(reference);
        if (place < 0) {
            throw InputException.unknown(
                    "The table has no rater \"" + reference + "\".",
                    reference,
                    raters.names(),
                    StatisticsSettings.REFERENCE);
        }
        return place;
    }

    /** For each row, this rater's row for the same target, or -1. */
    public int[] counterparts(int rater) {
        int[] byTarget = new int[targets()];
        Arrays.fill(byTarget, -1);
        for (int row = 0; row < raterOfRow.length; row++) {
            if (raterOfRow[row] == rater) {
                byTarget[targetOfRow[row]] = row;
            }
        }
        return IntStream.of(targetOfRow).map(target -> byTarget[target]).toArray();
    }

    /** The first row that repeats a pair of target and rater, after the row that it repeats. Empty if none does. */
    private int[] firstRepeat() {
        int[] first = {};
        int[] latest = new int[raters.names().size()];
        Arrays.fill(latest, -1);
        for (int row : rows) {
            int earlier = latest[raterOfRow[row]];
            if (earlier >= 0 && targetOfRow[earlier] == targetOfRow[row] && (first.length == 0 || row < first[1])) {
                first = new int[] {earlier, row};
            }
            latest[raterOfRow[row]] = row;
        }
        return first;
    }

    /** Reads a table's targets and raters. Which spellings are one rater is decided after the last row. */
    public static final class Reader {
        private final int targetColumn;
        private final int raterColumn;
        private final int mostRaters;
        private final Map<String, Integer> targets = new HashMap<>();
        private final Map<String, Integer> spellings = new LinkedHashMap<>();
        private final IntStream.Builder targetOfRow = IntStream.builder();
        private final IntStream.Builder spellingOfRow = IntStream.builder();
        private long unlabelled;

        /** Each row's target, before spellings are united. */
        private int[] rowTargets = {};

        public Reader(int targetColumn, int raterColumn, int mostRaters) {
            this.targetColumn = targetColumn;
            this.raterColumn = raterColumn;
            this.mostRaters = mostRaters;
        }

        /** Hands on each row that has a target and a rater. */
        public Pairing read(Table table, Consumer<Row> action, Consumer<String> warnings) {
            readLabelled(table, (row, target, rater) -> {
                add(target, rater);
                action.accept(row);
            });
            if (unlabelled > 0) {
                warnings.accept("Left out " + Counted.of(unlabelled, "row") + " with no target or no rater.");
            }
            Cancel.check();
            Pairing pairing = withTargetsUnited(withRatersUnited());
            pairing.raters.reportApart("rater", warnings);
            requirePairs(pairing);
            Labels.reportNa(targets.keySet(), "target", warnings);
            if (!Labels.areLanguages(spellings.keySet()) && Labels.areLanguages(targets.keySet())) {
                warnings.accept("The targets are languages and the raters are not. To compare languages, swap the"
                        + " target and rater columns.");
            }
            Cancel.check();
            int[] repeat = pairing.firstRepeat();
            if (repeat.length > 0) {
                throw repeated(table, repeat);
            }
            return pairing;
        }

        /** The name of each target of the pairing that this has read. One with several spellings has its first. */
        public List<String> targetNames(Pairing pairing) {
            String[] spelled = new String[targets.size()];
            targets.forEach((name, number) -> spelled[number] = name);
            return IntStream.range(0, pairing.targets())
                    .mapToObj(target -> spelled[rowTargets[pairing.rows[pairing.starts[target]]]])
                    .toList();
        }

        private Pairing withRatersUnited() {
            rowTargets = targetOfRow.build().toArray();
            int[] rowSpellings = spellingOfRow.build().toArray();
            Function<Labels, Pairing> pair = raters -> {
                int[] raterOfSpelling =
                        spellings.keySet().stream().mapToInt(raters::indexOf).toArray();
                return new Pairing(raters, targets.size(), rowTargets, renumbered(rowSpellings, raterOfSpelling));
            };
            Pairing united = pair.apply(new Labels(spellings.keySet()));
            Labels apart = Labels.caseSensitive(spellings.keySet());
            boolean caseMatters = !apart.names().equals(united.raters.names()) && united.firstRepeat().length > 0;
            return caseMatters ? pair.apply(apart) : united;
        }

        private Pairing withTargetsUnited(Pairing apart) {
            List<List<String>> variants = CaseVariants.of(targets.keySet());
            if (variants.isEmpty()) {
                return apart;
            }
            int[] numbers = IntStream.range(0, targets.size()).toArray();
            for (List<String> set : variants) {
                int[] own = set.stream()
                        .map(targets::get)
                        .mapToInt(Objects::requireNonNull)
                        .sorted()
                        .toArray();
                IntStream.of(own).forEach(target -> numbers[target] = own[0]);
            }
            int count = 0;
            for (int target = 0; target < numbers.length; target++) {
                numbers[target] = numbers[target] == target ? count++ : numbers[numbers[target]];
            }
            var united = new Pairing(apart.raters, count, renumbered(apart.targetOfRow, numbers), apart.raterOfRow);
            return united.firstRepeat().length > 0 ? apart : united;
        }

        private static int[] renumbered(int[] byRow, int[] numbers) {
            return IntStream.of(byRow).map(old -> numbers[old]).toArray();
        }

        private interface Labelled {
            void accept(Row row, String target, String rater);
        }

        private void readLabelled(Table table, Labelled action) {
            table.read(row -> {
                String target = Labels.read(row, targetColumn);
                String rater = Labels.read(row, raterColumn);
                if (target == null || rater == null) {
                    unlabelled++;
                } else {
                    action.accept(row, target, rater);
                }
            });
        }

        private void add(String target, String rater) {
            targetOfRow.add(targets.computeIfAbsent(target, key -> targets.size()));
            spellingOfRow.add(spellings.computeIfAbsent(rater, key -> spellings.size()));
            if (spellings.size() > mostRaters) {
                throw new InputException(
                        "The rater column has more than " + Counted.of(mostRaters, "different value")
                                + ", which is the limit: " + Suggestion.list(spellings.keySet())
                                + ". Are target and rater swapped? A rater is a language, translation or judge, and a"
                                + " target is a document.",
                        StatisticsSettings.RATER);
            }
        }

        private void requirePairs(Pairing pairing) {
            List<String> raters = pairing.raters.names();
            if (raters.isEmpty()) {
                throw new InputException("The table has no row with both a target and a rater.");
            }
            if (raters.size() == 1) {
                throw new InputException(
                        "A comparison needs at least two raters, but the only one is " + Suggestion.list(raters)
                                + ". Give a table with one row for each target and rater.",
                        StatisticsSettings.RATER);
            }
            if (pairing.targets() == pairing.rows.length) {
                throw new InputException(
                        "Every row has a target of its own, so there is nothing to compare. Choose a target column"
                                + " that has the same value in all the rows of one document.",
                        StatisticsSettings.TARGET);
            }
        }

        /** Reads the table again to find the two rows, which costs less than keeping the place of every row. */
        private InputException repeated(Table table, int[] repeat) {
            record Found(String place, String target, String rater) {}
            List<Found> found = new ArrayList<>();
            int[] position = {0};
            readLabelled(table, (row, target, rater) -> {
                if (position[0] == repeat[0] || position[0] == repeat[1]) {
                    found.add(new Found(row.place(), target, rater));
                }
                position[0]++;
            });
            Found earlier = found.get(0);
            Found row = found.get(1);
            String spelled = row.rater().equals(earlier.rater()) ? "" : ", as \"" + earlier.rater() + "\"";
            return new InputException(
                    row.place() + ": the target \"" + row.target() + "\" already has a row for the rater \""
                            + row.rater() + "\" (" + earlier.place() + spelled + "). Remove or combine the repeated"
                            + " rows, or choose a target column that tells them apart.",
                    StatisticsSettings.TARGET);
        }
    }
}
