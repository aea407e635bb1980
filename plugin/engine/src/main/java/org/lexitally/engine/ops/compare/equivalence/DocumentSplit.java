package org.lexitally.engine.ops.compare.equivalence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.ratings.Labels;

/**
 * Which documents train the classifiers and which test them. All translations of a document are on one side.
 *
 * <p>The documents are sorted by name and then shuffled with the seed, so the order of the rows does not matter. The
 * first three quarters are the training side.
 */
final class DocumentSplit {
    static final Columns COLUMNS = Columns.of(Column.text("Document"), Column.text("Side"));

    /** An SVM's time grows with the square of its rows. This many give an AUC to about ±0.03 with four languages. */
    static final int MOST_ROWS = 10_000;

    /** Two test documents are the fewest that give an AUC a confidence interval. */
    static final int FEWEST_DOCUMENTS = 8;

    private static final double TRAINING_SHARE = 0.75;

    /** The training documents and then the test documents, by their place in {@link #names}. */
    final List<Integer> drawn;

    final int training;
    private final List<String> names;
    private final BitSet complete;

    /** Only the {@code complete} documents are drawn, and of those no more than make {@link #MOST_ROWS} rows. */
    DocumentSplit(List<String> names, BitSet complete, int languages, int seed) {
        this.names = names;
        this.complete = complete;
        // KNIME reads "007" and "7.0" as numbers, and a command reads them as they are written.
        List<String> keys = names.stream().map(Labels::typedForm).toList();
        List<Integer> all = complete.stream()
                .boxed()
                .sorted(Comparator.<Integer, String>comparing(keys::get).thenComparing(names::get))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(all, new Random(seed));
        drawn = List.copyOf(all.subList(0, Math.min(all.size(), MOST_ROWS / languages)));
        training = (int) (TRAINING_SHARE * drawn.size());
    }

    /** One row for each document, in the order of the input. */
    MemoryTable table() {
        String[] sides = new String[names.size()];
        Arrays.setAll(sides, document -> complete.get(document) ? "not drawn" : "incomplete");
        for (int place = 0; place < drawn.size(); place++) {
            sides[drawn.get(place)] = place < training ? "training" : "test";
        }
        var table = new MemoryTable(COLUMNS);
        for (int document = 0; document < sides.length; document++) {
            table.add(names.get(document), sides[document]);
        }
        return table;
    }

    boolean isSample() {
        return drawn.size() < complete.cardinality();
    }

    /** Says how many documents are on each side. */
    String summary() {
        return "Of " + Counted.of(complete.cardinality(), "document") + " with scores in every language, "
                + (isSample()
                        ? "a random sample of " + Counted.of(drawn.size(), "document") + " was drawn, of which "
                        : "")
                + Counted.of(training, "was", "were") + " used to train the classifiers and "
                + String.format(Locale.ROOT, "%,d", drawn.size() - training) + " to test them.";
    }
}
