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

    /** Their columns follow those of the categories. */
    private final List<Index.Formula> indices;

    /** The punctuation comes before the categories here. */
    private final Columns toName;

    /** Where negated matches count separately, their columns follow those of the categories. */
    ScoreColumns(CategorySlots all, Scorer.Options options, boolean hasIndices) {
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
        List<String> pickedPaths = IntStream.of(picked).mapToObj(paths::get).toList();
        // The formulas are of percentages in which a negated word counts like any other.
        indices = Stream.of(Index.values())
                .filter(index -> hasIndices && unit == Unit.PERCENT && !options.negates())
                .flatMap(index -> index.among(pickedPaths, FIRST_CATEGORY).stream())
                .toList();
        indices.forEach(formula -> fixed.add(column(ScoreInfo.Kind.DESCRIPTOR, formula.index().title, "", unit)));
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
        Collections.rotate(named.subList(FIRST_CATEGORY, named.size()), slots.length + indices.size());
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

    /** Those of them of which the dictionary does not say that the language has no such class. */
    int[] undeclared(ScoredLanguage language) {
        return language.compiled == null ? new int[0] : lacking(language.compiled.matcher().declaredSlots);
    }

    /** How many counts a text has. */
    int counts() {
        return size() + (countsMatches() ? slots.length : 0);
    }

    private boolean countsMatches() {
        return unit == Unit.MEAN || unit == Unit.ANY;
    }

    /**
     * Puts each column's raw count at that column's place, with the sentences for WPS. Where the unit needs them, the
     * categories' numbers of matches follow.
     */
    void count(double[] into, TextCounts text, MatchCounter counter, int[] lacking) {
        into[0] = text.words();
        into[1] = text.sentences();
        into[2] = text.bigWords();
        into[3] = counter.matchedWords;
        if (slots.length == counter.sums.length) {
            System.arraycopy(counter.sums, 0, into, FIRST_CATEGORY, slots.length);
        } else {
            for (int i = 0; i < slots.length; i++) {
                into[FIRST_CATEGORY + i] = counter.sums[slots[i]];
            }
        }
        for (int i = 0; countsMatches() && i < slots.length; i++) {
            into[size() + i] = counter.matches[slots[i]];
        }
        for (int column : lacking) {
            into[column] = Double.NaN;
        }
        int allPunctuation = FIRST_CATEGORY + slots.length + indices.size();
        long signs = 0;
        for (int i = 0; i < punctuation.length; i++) {
            int count = text.count(punctuation[i]);
            signs += punctuation[i] == Punctuation.EMOJI ? 0 : count;
            into[allPunctuation + 1 + i] = count;
        }
        into[allPunctuation] = (double) signs;
    }

    /** Makes the scores of one text's counts, or of the sums of several texts' counts. */
    void fill(double[] scores, double[] counts, boolean tooShort) {
        double words = counts[0] > 0 ? counts[0] : Double.NaN;
        double divisor = tooShort ? Double.NaN : words;
        for (int column = 0; column < scores.length; column++) {
            scores[column] = 100 * counts[column] / divisor;
        }
        scores[0] = counts[0];
        scores[1] = words / counts[1];
        for (int i = 0; unit != Unit.PERCENT && i < slots.length; i++) {
            double sum = counts[FIRST_CATEGORY + i];
            scores[FIRST_CATEGORY + i] = unit == Unit.COUNT || Double.isNaN(sum)
                    ? sum
                    : unit == Unit.MEAN ? sum / counts[size() + i] : Math.min(counts[size() + i], 1);
        }
        for (int i = 0; i < indices.size(); i++) {
            scores[FIRST_CATEGORY + slots.length + i] = indices.get(i).of(scores);
        }
    }

    /** Whether a category that the dictionary has gets no mean, because nothing matched it. */
    boolean hasEmptyMean(double[] scores, double[] counts) {
        return unit == Unit.MEAN
                && IntStream.range(FIRST_CATEGORY, FIRST_CATEGORY + slots.length)
                        .anyMatch(column -> Double.isNaN(scores[column]) && !Double.isNaN(counts[column]));
    }
}
