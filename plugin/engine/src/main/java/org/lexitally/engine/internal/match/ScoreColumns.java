package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.internal.text.Punctuation;
import org.lexitally.engine.internal.text.TextCounts;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** The scorer's columns, and how a text's counts become their values. NaN stands for a missing value. */
final class ScoreColumns {
    private static final int FIRST_CATEGORY = 4;

    final List<Scorer.CategoryColumn> categories;

    private final int slotCount;

    /** For each column of a category, the index of its sum in a {@link MatchCounter}. */
    private final int[] slots;

    private final int[] columnOfSlot;
    private final Unit unit;
    private final Punctuation[] punctuation;

    /** The punctuation comes before the categories here. */
    private final Columns toName;

    /** Where negated matches count separately, their columns follow those of the categories. */
    ScoreColumns(CategorySlots all, Scorer.Options options) {
        int[] picked = all.select(options.selection());
        Profile profile = options.profile();
        boolean separate = options.negation() == Negation.SEPARATE;
        slotCount = all.size();
        punctuation = Punctuation.countedBy(profile).toArray(Punctuation[]::new);
        slots = IntStream.concat(
                        IntStream.of(picked),
                        IntStream.of(picked).filter(slot -> separate).map(slot -> slotCount + slot))
                .toArray();
        unit = options.unit();
        columnOfSlot = new int[all.size()];
        Arrays.fill(columnOfSlot, -1);
        for (int i = 0; i < picked.length; i++) {
            columnOfSlot[slots[i]] = FIRST_CATEGORY + i;
        }
        categories = IntStream.range(0, picked.length)
                .mapToObj(i -> new Scorer.CategoryColumn(FIRST_CATEGORY + i, all.name(slots[i])))
                .toList();
        List<Column> fixed = new ArrayList<>();
        fixedNames(profile).forEach(name -> fixed.add(fixed(name, fixed.size())));
        List<String> paths = all.paths();
        for (int slot : slots) {
            String ending = slot < slotCount ? "" : " (negated)";
            String path = paths.get(slot % slotCount).replace(" > ", ending + " > ") + ending;
            fixed.add(column(ScoreInfo.Kind.CATEGORY, all.name(slot % slotCount) + ending, path, unit));
        }
        toName = new Columns(fixed);
    }

    private static Column fixed(String name, int index) {
        if (index == 0) {
            return new ScoreInfo(ScoreInfo.Kind.DESCRIPTOR, name, "", "count", Methods.UNKNOWN)
                    .column(ColumnType.INTEGER);
        }
        ScoreInfo.Kind kind = index < FIRST_CATEGORY ? ScoreInfo.Kind.DESCRIPTOR : ScoreInfo.Kind.PUNCTUATION;
        return column(kind, name, "", index == 1 ? Unit.MEAN : Unit.PERCENT);
    }

    private static Column column(ScoreInfo.Kind kind, String name, String path, Unit unit) {
        return new ScoreInfo(kind, name, path, unit.name().toLowerCase(Locale.ROOT), Methods.UNKNOWN)
                .column(unit == Unit.ANY ? ColumnType.INTEGER : ColumnType.NUMBER);
    }

    /** The columns before the categories, and then those after them. */
    static List<String> fixedNames(Profile profile) {
        return Stream.concat(
                        Stream.of("WC", "WPS", profile == Profile.LIWC2015 ? "Sixltr" : "BigWords", "Dic", "AllPunc"),
                        Punctuation.countedBy(profile).stream().map(Punctuation::column))
                .toList();
    }

    int size() {
        return toName.size();
    }

    /** The columns in order, under the names that this function gives. It sees the categories last, so that one called Period is renamed and not the punctuation. */
    Columns named(UnaryOperator<Columns> naming) {
        List<Column> named = new ArrayList<>(naming.apply(toName).list());
        Collections.rotate(named.subList(FIRST_CATEGORY, named.size()), slots.length);
        return new Columns(named);
    }

    /** The index of the slot's column, or -1. */
    int ofSlot(int slot) {
        return columnOfSlot[slot];
    }

    /** The columns of the categories that a language's dictionary lacks. */
    int[] lacking(BitSet present) {
        return IntStream.range(0, slots.length)
                .filter(i -> !present.get(slots[i] % slotCount))
                .map(i -> FIRST_CATEGORY + i)
                .toArray();
    }

    void fill(double[] scores, TextCounts counts, MatchCounter counter, int[] lacking) {
        double words = counts.words() > 0 ? counts.words() : Double.NaN;
        scores[0] = counts.words();
        scores[1] = words / counts.sentences();
        scores[2] = 100.0 * counts.bigWords() / words;
        scores[3] = 100.0 * counter.matchedWords / words;
        fillCategories(counter, words, scores);
        for (int column : lacking) {
            scores[column] = Double.NaN;
        }
        int allPunctuation = FIRST_CATEGORY + slots.length;
        long signs = 0;
        for (int i = 0; i < punctuation.length; i++) {
            int count = counts.count(punctuation[i]);
            signs += punctuation[i] == Punctuation.EMOJI ? 0 : count;
            scores[allPunctuation + 1 + i] = 100.0 * count / words;
        }
        scores[allPunctuation] = 100.0 * signs / words;
    }

    /** Works on the counter's sums in place, in loops that the processor does several slots at a time. */
    private void fillCategories(MatchCounter counter, double words, double[] scores) {
        double[] values = counter.sums;
        if (unit == Unit.PERCENT) {
            for (int slot = 0; slot < values.length; slot++) {
                values[slot] = 100 * values[slot] / words;
            }
        } else if (unit != Unit.COUNT) {
            for (int slot = 0; slot < values.length; slot++) {
                values[slot] =
                        unit == Unit.MEAN ? values[slot] / counter.matches[slot] : Math.min(counter.matches[slot], 1);
            }
        }
        if (slots.length == values.length) {
            System.arraycopy(values, 0, scores, FIRST_CATEGORY, values.length);
            return;
        }
        for (int i = 0; i < slots.length; i++) {
            scores[FIRST_CATEGORY + i] = values[slots[i]];
        }
    }

    /** Whether a category has no mean, because nothing in the text matched it. */
    boolean hasEmptyMean(double[] scores, int[] lacking) {
        return unit == Unit.MEAN
                && Arrays.stream(scores, FIRST_CATEGORY, FIRST_CATEGORY + slots.length)
                                .filter(Double::isNaN)
                                .count()
                        > lacking.length;
    }
}
