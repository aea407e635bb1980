package org.lexitally.engine.ops.score.words;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.ratings.Factor;

/** The group of each text, and which groups are compared. The first pass gathers the labels, and {@link #close} sorts them. */
final class TextGroups {
    static final int MOST = 50;

    /** In place of a reference group: all texts of the other groups. */
    static final int OTHERS = -1;

    /** Several spellings may turn out to be one group. */
    private static final int MOST_SPELLINGS = 10 * MOST;

    private final String column;
    private final Factor.Spellings spellings;
    private @Nullable Factor levels;
    private int reference;
    private long ungrouped;

    TextGroups(Columns table, int column) {
        this.column = table.get(column).name();
        spellings = new Factor.Spellings(table, column);
    }

    /** Returns whether the row has a group. */
    boolean see(Row row) {
        String label = spellings.read(row);
        if (label == null) {
            ungrouped++;
        } else if (spellings.add(label) >= MOST_SPELLINGS) {
            throw tooMany();
        }
        return label != null;
    }

    void close(String typedReference, Consumer<String> warnings) {
        levels = new Factor(spellings);
        if (size() > MOST) {
            throw tooMany();
        }
        if (size() < 2) {
            throw new InputException(
                    "A comparison needs two groups, and the texts have " + (size() == 0 ? "none" : "only " + name(0))
                            + " in the column \"" + column + "\".",
                    WordStatistics.GROUP);
        }
        reference = typedReference.isBlank() ? (size() == 2 ? 0 : OTHERS) : levels().find(typedReference);
        if (!typedReference.isBlank() && reference < 0) {
            throw InputException.unknown(
                    "The column \"" + column + "\" has no group \"" + typedReference + "\".",
                    typedReference,
                    levels().names,
                    WordStatistics.REFERENCE);
        }
        levels().report("group", warnings);
        if (ungrouped > 0) {
            warnings.accept(
                    Counted.of(ungrouped, "text has no group, and is", "texts have no group, and are") + " left out.");
        }
    }

    private InputException tooMany() {
        return new InputException(
                "The column \"" + column + "\" has more than " + MOST + " groups. Choose one with fewer.",
                WordStatistics.GROUP);
    }

    private Factor levels() {
        return Objects.requireNonNull(levels);
    }

    /** For the second pass. It is −1 where the row has no group. */
    int of(Row row) {
        String label = spellings.read(row);
        return label == null ? -1 : levels().level(spellings.add(label));
    }

    int size() {
        return levels().size();
    }

    String name(int group) {
        return group == OTHERS ? "All others" : levels().names.get(group);
    }

    /** One for each group that has words in the language. A language with only the reference group still gets one. */
    List<Comparison> comparisons(Subcorpus texts) {
        List<Comparison> all = IntStream.range(0, size())
                .filter(group -> group != reference)
                .mapToObj(group -> new Comparison(texts, group, reference))
                .toList();
        List<Comparison> present =
                all.stream().filter(comparison -> comparison.groupWords() > 0).toList();
        return present.isEmpty() ? all.subList(0, 1) : present;
    }

    /** For the methods. */
    String design() {
        return "Within each language, each group of " + column + " was compared with "
                + (reference == OTHERS ? "all others" : "the group " + name(reference)) + ".";
    }
}
