package org.lexitally.engine.internal.text;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.internal.cells.Counted;

/**
 * The openings of some rows' texts, spread over the whole table. It holds every row until it is full, and then half
 * of them, a quarter and so on. A hash of the row's number picks them, since a fixed step could miss a language that
 * alternates with another. For one thread.
 */
public final class TextSample {
    private static final int MOST_TEXTS = 2048;
    private static final int MOST_CHARACTERS = 1500;

    /** Checking so many takes about a hundredth of the time that scoring ten million words does. */
    private static final int MOST_CHARACTERS_IN_ALL = 400_000;

    private final TextInput input;
    private final int labelColumn;
    private final Drawn drawn;
    private long rows;

    /**
     * A text that is not blank.
     *
     * @param language as the settings give it
     * @param label its cell in the column that the sample was asked to keep
     * @param row its place in the table
     */
    public record Text(String text, String language, String label, long row) implements Serializable {}

    /** The sampled texts in the table's order. Those of several parts add up to a sample of the whole. */
    private static final class Drawn implements Tally.Item<Drawn> {
        private final List<Text> texts = new ArrayList<>();
        private int characters;
        private int halvings;

        boolean takes(long row) {
            return Long.numberOfLeadingZeros(row * 0x9e3779b97f4a7c15L) >= halvings;
        }

        boolean isFull() {
            return texts.size() > MOST_TEXTS || characters > MOST_CHARACTERS_IN_ALL;
        }

        void thin(int toHalvings) {
            halvings = toHalvings;
            texts.removeIf(kept -> !takes(kept.row));
            characters = texts.stream().mapToInt(kept -> kept.text.length()).sum();
        }

        @Override
        public void addAll(Drawn other) {
            texts.addAll(other.texts);
            texts.sort(Comparator.comparingLong(Text::row));
            thin(Math.max(halvings, other.halvings));
            while (isFull()) {
                thin(halvings + 1);
            }
        }
    }

    /** The sample also keeps the cells of {@code labelColumn}, unless that is −1. */
    TextSample(TextInput input, int labelColumn, Tally tally) {
        this.input = input;
        this.labelColumn = labelColumn;
        drawn = tally.item("sample", Drawn::new);
        // Each part has row numbers of its own, above those of the parts before it.
        rows = (long) tally.part() << Integer.SIZE;
    }

    void see(Row row, String text) {
        if (!drawn.takes(++rows) || text.isBlank()) {
            return;
        }
        drawn.texts.add(new Text(
                text.substring(0, Math.min(text.length(), MOST_CHARACTERS)),
                input.language(row),
                labelColumn < 0 ? "" : row.trimmed(labelColumn),
                rows));
        drawn.characters += Math.min(text.length(), MOST_CHARACTERS);
        if (drawn.isFull()) {
            drawn.thin(drawn.halvings + 1);
        }
    }

    public List<Text> texts() {
        return Collections.unmodifiableList(drawn.texts);
    }

    /** {@code 3 of 40 texts}, or {@code 3 of 1,500 sampled texts} where this sample or the caller has left some out. */
    public String share(long some, long all, boolean thinned) {
        return String.format(Locale.ROOT, "%,d of ", some)
                + Counted.of(all, thinned || drawn.halvings > 0 ? "sampled text" : "text");
    }
}
