package org.lexitally.engine.internal.ratings;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.text.Folding;

/**
 * The levels of a column of labels, such as its groups. They are sorted, and each has its commonest spelling, so that
 * nothing depends on the order of the rows.
 */
public final class Factor {
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");
    private static final Pattern SHORTEST_INTEGER = Pattern.compile("[1-9]\\d*");

    /** Numbers go by their value and before words, so that 2 comes before 10. */
    private static final Comparator<SortKey> ORDER = Comparator.comparingDouble(SortKey::number)
            .thenComparing(SortKey::caseless)
            .thenComparing(SortKey::name);

    public final String column;
    public final List<String> names;
    private final Labels labels;
    private final int[] levelOfLabel;
    private final int[] levelOfSpelling;

    private record SortKey(double number, String caseless, String name, int label) {
        SortKey(String name, int label) {
            this(Decimals.isNumber(name) ? Decimals.value(name) : Double.NaN, Folding.caseless(name), name, label);
        }
    }

    /** Numbers the spellings while the rows are read. Which of them are one level shows only at the end. */
    public static final class Spellings {
        private final Column column;
        private final int index;
        private final Map<String, Spelling> known = new HashMap<>();

        public Spellings(Columns input, int index) {
            column = input.get(index);
            this.index = index;
        }

        /** Null where the cell is missing, which a numeric column of a file may write as NA. */
        public @Nullable String read(Row row) {
            String text = Labels.read(row, index);
            return text != null && column.type().isNumeric() && Decimals.isMissing(text) ? null : text;
        }

        public int add(String text) {
            Spelling spelling = known.computeIfAbsent(text, key -> new Spelling(key, form(key), known.size()));
            spelling.rows++;
            return spelling.number;
        }

        public int size() {
            return known.size();
        }

        /** What 1 and 1.0 have in common, or two labels that differ in the spaces between their words. */
        private String form(String text) {
            if (column.type().isNumeric() && Decimals.isNumber(text)) {
                return SHORTEST_INTEGER.matcher(text).matches() ? text : Labels.typedForm(text);
            }
            return SPACES.matcher(text).replaceAll(" ");
        }
    }

    private static final class Spelling {
        final String text;
        final String form;
        final int number;
        int rows;

        Spelling(String text, String form, int number) {
            this.text = text;
            this.form = form;
            this.number = number;
        }
    }

    public Factor(Spellings read) {
        column = read.column.name();
        List<Spelling> commonestFirst = read.known.values().stream()
                .sorted(Comparator.<Spelling>comparingInt(spelling -> -spelling.rows)
                        .thenComparing(spelling -> spelling.text))
                .toList();
        Cancel.check();
        labels = new Labels(commonestFirst.stream()
                .map(spelling -> spelling.form)
                .distinct()
                .toList());
        SortKey[] keys = new SortKey[labels.names().size()];
        for (Spelling spelling : commonestFirst) {
            int label = labels.indexOf(spelling.form);
            keys[label] = keys[label] == null ? new SortKey(spelling.text, label) : keys[label];
        }
        Cancel.check();
        Arrays.sort(keys, ORDER);
        names = Stream.of(keys).map(SortKey::name).toList();
        levelOfLabel = new int[keys.length];
        IntStream.range(0, keys.length).forEach(level -> levelOfLabel[keys[level].label] = level);
        levelOfSpelling = new int[commonestFirst.size()];
        commonestFirst.forEach(
                spelling -> levelOfSpelling[spelling.number] = levelOfLabel[labels.indexOf(spelling.form)]);
    }

    public int size() {
        return names.size();
    }

    /** The level of the spelling that {@link Spellings#add} gave this number. */
    public int level(int spelling) {
        return levelOfSpelling[spelling];
    }

    /** The level that a user typed, who may write {@code Control} for {@code control} or 1 for 1.0, or -1. */
    public int find(String typed) {
        int label = labels.find(typed);
        return label < 0 ? -1 : levelOfLabel[label];
    }

    /** Warns of spellings that were united, that look alike, or that may mean a missing value. */
    public void report(String role, Consumer<String> warnings) {
        labels.report(role, warnings);
        names.stream()
                .filter(name -> Decimals.isMissing(name) && !name.equals("NA"))
                .forEach(name -> Labels.reportMissingMark(name, role, warnings));
    }
}
