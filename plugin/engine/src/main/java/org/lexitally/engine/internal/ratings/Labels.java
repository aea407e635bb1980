package org.lexitally.engine.internal.ratings;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.text.Language;

/**
 * The raters, groups or subjects that a column names. Names that differ only in case are one label, unless they are
 * evidently ids. The scorer takes {@code en}, {@code EN} and {@code English} for one language, so they are one label
 * here too. That holds only where every label is a language: among judges, {@code Dan} is not Danish.
 */
public final class Labels {
    private final List<String> spellings;
    private final boolean languages;
    private final List<List<String>> united;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> indexes = new HashMap<>();

    /**
     * Finds spellings that the column did not have, by their {@link #form}. It has -1 where several labels share one.
     */
    private final Map<String, Integer> byForm = new HashMap<>();

    /** From the column's distinct spellings, in order of appearance. */
    public Labels(Collection<String> spellings) {
        this(spellings, areLanguages(spellings), CaseVariants.of(new LinkedHashSet<>(spellings)));
    }

    private Labels(Collection<String> spellings, boolean languages, List<List<String>> caseVariants) {
        this.spellings = List.copyOf(spellings);
        this.languages = languages;
        united = languages ? List.of() : caseVariants;
        for (String spelling : spellings) {
            Integer known = languages || !united.isEmpty() ? byForm.get(form(spelling)) : null;
            int index = known == null ? names.size() : known;
            indexes.put(spelling, index);
            if (known == null) {
                names.add(spelling);
                byForm.merge(form(spelling), index, (first, second) -> -1);
            }
        }
    }

    /** For spellings that are known to be different labels even where they differ only in case. */
    public static Labels caseSensitive(Collection<String> spellings) {
        return new Labels(spellings, areLanguages(spellings), List.of());
    }

    /**
     * Merges the values of names that differ only in case, under their first spelling. It is for people and accounts,
     * which are never taken for languages.
     */
    public static <V> Map<String, V> unite(
            Map<String, V> byName, BinaryOperator<V> merge, String role, Consumer<String> warnings) {
        var labels = new Labels(byName.keySet(), false, CaseVariants.of(byName.keySet()));
        labels.report(role, warnings);
        Map<String, V> united = new LinkedHashMap<>();
        byName.forEach((name, value) -> united.merge(labels.names.get(labels.indexOf(name)), value, merge));
        return united;
    }

    private String form(String spelling) {
        return languages ? looseForm(spelling) : Folding.caseless(spelling);
    }

    /** The index of a column that is to name targets, raters or groups. */
    public static int column(Columns input, String name, Argument option) {
        int column = input.require(name, option);
        if (input.get(column).type() == ColumnType.DOCUMENT) {
            throw new InputException(
                    "The column \"" + name + "\" holds documents. Choose a column of names or ids.", option);
        }
        return column;
    }

    /** The same for a column that need not be chosen. It is then -1. */
    public static int optionalColumn(Columns input, Settings settings, Setting<String> column) {
        return settings.get(column).isEmpty() ? -1 : column(input, settings.get(column), column);
    }

    /** A cell without its surrounding spaces, or null where it is missing or blank. */
    public static @Nullable String read(Row row, int column) {
        String text = row.trimmed(column);
        return text.isEmpty() ? null : Folding.composed(text);
    }

    static boolean areLanguages(Collection<String> spellings) {
        return spellings.stream().allMatch(spelling -> Language.parse(spelling).isPresent());
    }

    public static String looseForm(String spelling) {
        return Language.parse(spelling).map(Language::tag).orElseGet(() -> Folding.caseless(spelling));
    }

    /** Each label under its first spelling. */
    public List<String> names() {
        return names;
    }

    /** The label's place in {@link #names}, or -1. A label is also found in a new case, and a language by a new name. */
    public int indexOf(String spelling) {
        Integer known = indexes.get(spelling);
        if (known != null) {
            return known;
        }
        int index = byForm.getOrDefault(form(spelling), -1);
        return index >= 0 && !languages && CaseVariants.areIds(List.of(spelling, names.get(index))) ? -1 : index;
    }

    /** The place of the label that a user typed, who may write {@code Human} for {@code human} or 1 for 1.0, or -1. */
    public int find(String typed) {
        int exact = indexOf(Folding.composed(typed.strip()));
        int[] alike = IntStream.range(0, names.size())
                .filter(label -> typedForm(names.get(label)).equals(typedForm(typed)))
                .toArray();
        return exact < 0 && alike.length == 1 ? alike[0] : exact;
    }

    /** What the ways of typing one word or number have in common. A number is in its shortest form. */
    public static String typedForm(String text) {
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
    static void reportNa(Collection<String> labels, String role, Consumer<String> warnings) {
        if (labels.contains("NA")) {
            reportMissingMark("NA", role, warnings);
        }
    }

    /** Warns that a label which may stand for a missing value was taken as it is. */
    public static void reportMissingMark(String label, String role, Consumer<String> warnings) {
        warnings.accept('"' + label + "\" counts as a " + role
                + ". If it stands for a missing value, leave those cells empty.");
    }

    /** Also warns of names that were united across cases. Groups and subjects have no pairs of rows to confirm that. */
    public void report(String role, Consumer<String> warnings) {
        reportApart(role, warnings);
        if (!united.isEmpty()) {
            warnings.accept("Names that differ only in case count as one " + role + ": " + list(united.stream())
                    + ". If they are not one, give them different names.");
        }
    }

    /** Names the labels that look alike and yet count as different. */
    void reportApart(String role, Consumer<String> warnings) {
        reportNa(spellings, role, warnings);
        Map<String, List<String>> alike = new LinkedHashMap<>();
        for (String name : names) {
            alike.computeIfAbsent(looseForm(name.replaceFirst("[.,;:]$", "")), key -> new ArrayList<>())
                    .add(name);
        }
        alike.values().removeIf(set -> set.size() == 1 || CaseVariants.areIds(set));
        if (!alike.isEmpty()) {
            warnings.accept("Labels that look alike count as separate " + role + "s: " + list(alike.values().stream())
                    + ". Spell them the same if they are one.");
        }
    }

    private static String list(Stream<List<String>> sets) {
        return Suggestion.list(sets.map(set -> String.join(" / ", set)).toList());
    }
}
