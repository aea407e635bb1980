package org.lexitally.engine.internal.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.lexitally.engine.api.Row;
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
    private final List<Text> texts = new ArrayList<>();
    private long rows;
    private int characters;
    private int halvings;

    /**
     * A text that is not blank.
     *
     * @param language as the settings give it
     * @param label its cell in the column that the sample was asked to keep
     * @param rank how many halvings of the sample it survives
     */
    public record Text(String text, String language, String label, int rank) {}

    /** The sample also keeps the cells of {@code labelColumn}, unless that is −1. */
    TextSample(TextInput input, int labelColumn) {
        this.input = input;
        this.labelColumn = labelColumn;
    }

    void see(Row row, String text) {
        int rank = Long.numberOfLeadingZeros(++rows * 0x9e3779b97f4a7c15L);
        if (rank < halvings || text.isBlank()) {
            return;
        }
        texts.add(new Text(
                text.substring(0, Math.min(text.length(), MOST_CHARACTERS)),
                input.language(row),
                labelColumn < 0 ? "" : row.trimmed(labelColumn),
                rank));
        characters += Math.min(text.length(), MOST_CHARACTERS);
        if (texts.size() > MOST_TEXTS || characters > MOST_CHARACTERS_IN_ALL) {
            halvings++;
            texts.removeIf(kept -> kept.rank < halvings);
            characters = texts.stream().mapToInt(kept -> kept.text.length()).sum();
        }
    }

    public List<Text> texts() {
        return Collections.unmodifiableList(texts);
    }

    /** {@code 3 of 40 texts}, or {@code 3 of 1,500 sampled texts} where this sample or the caller has left some out. */
    public String share(long some, long all, boolean thinned) {
        return String.format(Locale.ROOT, "%,d of ", some)
                + Counted.of(all, thinned || halvings > 0 ? "sampled text" : "text");
    }
}
