package org.lexitally.engine.internal.ratings;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.ops.StatisticsSettings;

/** Finds for each row of a long table the reference rater's row for the same target. */
public final class Counterparts {
    private static final int MOST_RATERS = 1_000;

    private final LongForm form;
    private final String reference;

    /** Checks the options against the columns, before any row is read. */
    public Counterparts(Columns input, String target, String rater, String reference) {
        form = LongForm.of(input, target, rater);
        this.reference = requireGiven(reference);
    }

    public static String requireGiven(String reference) {
        if (reference.isBlank()) {
            throw new InputException(
                    "No reference is given. Type the rater that the others are compared with, as the rater column"
                            + " spells it.",
                    StatisticsSettings.REFERENCE);
        }
        return reference;
    }

    /** The reference's place among the raters. */
    public static int find(Labels raters, String reference) {
        int place = raters.find(reference);
        if (place < 0) {
            throw new InputException(
                    "The table has no rater \"" + reference + "\". " + Suggestion.among(raters.names(), reference),
                    StatisticsSettings.REFERENCE);
        }
        return place;
    }

    /** Whether the row has a target and a rater. Only such rows are handed on and counted. */
    public boolean isLabelled(Row row) {
        return Labels.read(row, form.target) != null && Labels.read(row, form.rater) != null;
    }

    public Found read(Table table, Consumer<Row> action, Consumer<String> warnings) {
        return new Found(new Pairing.Reader(form.target, form.rater, MOST_RATERS).read(table, action, warnings));
    }

    /** Rows, targets and raters are numbered from 0, in order of first appearance. */
    public final class Found {
        private final Pairing pairing;
        private final int[] referenceRows;

        private Found(Pairing pairing) {
            this.pairing = pairing;
            int rater = find(pairing.raters, reference);
            referenceRows = new int[pairing.targets()];
            Arrays.fill(referenceRows, -1);
            for (int row = 0; row < pairing.raterOfRow.length; row++) {
                if (pairing.raterOfRow[row] == rater) {
                    referenceRows[pairing.targetOfRow[row]] = row;
                }
            }
        }

        public int targets() {
            return pairing.targets();
        }

        public List<String> raters() {
            return pairing.raters.names();
        }

        public int target(int row) {
            return pairing.targetOfRow[row];
        }

        public int rater(int row) {
            return pairing.raterOfRow[row];
        }

        /** The reference's row for this row's target, or -1. */
        public int reference(int row) {
            return referenceRows[target(row)];
        }
    }
}
