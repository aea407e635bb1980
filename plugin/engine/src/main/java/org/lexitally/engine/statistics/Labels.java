package org.lexitally.engine.statistics;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.ColumnType;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.Decimals;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.text.Folding;
import org.lexitally.engine.text.Language;

/**
 * The raters or groups that a column names. The scorer takes {@code en}, {@code EN} and {@code English} for one
 * language, so they are one label here too. That holds only where every label is a language: among judges, {@code Dan}
 * is not Danish.
 */
public final class Labels {
    private final List<String> spellings;
    private final boolean languages;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();

    /** From the column's distinct spellings, in order of appearance. */
    Labels(Collection<String> spellings) {
        this.spellings = List.copyOf(spellings);
        this.languages = areLanguages(spellings);
        for (String spelling : spellings) {
            int index = indexes.computeIfAbsent(languages ? looseForm(spelling) : spelling, key -> names.size());
            indexes.put(spelling, index);
            if (index == names.size()) {
                names.add(spelling);
            }
        }
    }

    /** The index of a column that is to name targets, raters or groups. */
    public static int column(Columns input, String name, Option option) {
        int column = input.require(name, option);
        if (input.get(column).type() == ColumnType.DOCUMENT) {
            throw new InputException(
                    "The column \"" + name + "\" holds documents. Choose a column of names or ids.", option);
        }
        return column;
    }

    /** A cell without its surrounding spaces, or null where it is missing or blank. */
    public static @Nullable String read(Row row, int column) {
        String text = row.trimmed(column);
        return text.isEmpty() ? null : Folding.composed(text);
    }

    static boolean areLanguages(Collection<String> spellings) {
        return spellings.stream().allMatch(spelling -> Language.parse(spelling).isPresent());
    }

    static String looseForm(String spelling) {
        return Language.parse(spelling).map(Language::tag).orElseGet(() -> spelling.toLowerCase(Locale.ROOT));
    }

    /** Each label under its first spelling. */
    List<String> names() {
        return names;
    }

    /** The label's place in {@link #names}, or -1. A language is also found under a spelling that is new. */
    int indexOf(String spelling) {
        Integer index = indexes.get(spelling);
        if (index != null) {
            return index;
        }
        return languages ? indexes.getOrDefault(looseForm(spelling), -1) : -1;
    }

    /** The place of the label that a user typed, who may write {@code Human} for {@code human} or 1 for 1.0, or -1. */
    int find(String typed) {
        int exact = indexOf(Folding.composed(typed.strip()));
        int[] alike = IntStream.range(0, names.size())
                .filter(label -> typedForm(names.get(label)).equals(typedForm(typed)))
                .toArray();
        return exact < 0 && alike.length == 1 ? alike[0] : exact;
    }

    /** What the ways of typing one word or number have in common. A number is in its shortest form. */
    static String typedForm(String text) {
        String form = Folding.caseless(text)
                .replaceAll("[\\s\\h]+", " ")
                .replace('–', '-')
                .strip();
        if (form.matches("[+-]?\\d{1,100}")) {
            // Long codes have more digits than a double.
            return new BigInteger(form).toString();
        }
        return Decimals.isNumber(form) && Double.isFinite(Decimals.value(form))
                ? BigDecimal.valueOf(Decimals.value(form)).stripTrailingZeros().toPlainString()
                : form;
    }

    /** NA may be North America or a missing value, and only the user knows which. */
    public static void reportNa(Collection<String> labels, String role, Consumer<String> warnings) {
        if (labels.contains("NA")) {
            warnings.accept(
                    "\"NA\" counts as a " + role + ". If it stands for a missing value, leave those cells empty.");
        }
    }

    /** Says which look-alike spellings were united or kept apart, since either may be a surprise. */
    void report(String role, Consumer<String> warnings) {
        reportNa(spellings, role, warnings);
        Map<String, List<String>> alike = new LinkedHashMap<>();
        for (String spelling : spellings) {
            alike.computeIfAbsent(looseForm(spelling), key -> new ArrayList<>()).add(spelling);
        }
        List<String> sets = alike.values().stream()
                .filter(set -> set.size() > 1)
                .map(set -> String.join(" / ", set))
                .toList();
        if (!sets.isEmpty()) {
            warnings.accept(
                    languages
                            ? "Spellings of one language count as one " + role + ": " + Suggestion.list(sets) + "."
                            : "Labels that look alike count as separate " + role + "s, because not every " + role
                                    + " is a language: " + Suggestion.list(sets)
                                    + ". Spell them the same if they are one.");
        }
    }
}
