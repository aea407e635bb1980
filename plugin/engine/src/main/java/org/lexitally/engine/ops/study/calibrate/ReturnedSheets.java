package org.lexitally.engine.ops.study.calibrate;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.SampleColumns;
import org.lexitally.engine.internal.text.Folding;

/** Reads the sheets that raters have filled in, and gives each item of the key its ratings. */
final class ReturnedSheets {
    /** What messages call the rater of sheets that name none. */
    private static final String NAMELESS = "the rater";

    private final int itemColumn;
    private final int ratingColumn;
    private final OptionalInt raterColumn;
    private final OptionalInt textColumn;
    private final RatingReader ratings;

    /** Each rater's first spelling, by the name in small letters. */
    private final Map<String, String> raters = new LinkedHashMap<>();

    ReturnedSheets(Columns sheets, String rating, RatingScale scale) {
        check(sheets);
        itemColumn = sheets.require(SampleColumns.ITEM, Calibrator.SHEETS);
        ratingColumn = sheets.find(rating)
                .orElseThrow(() -> InputException.unknown(
                        "The sheets have no column \"" + rating + "\".", rating, sheets.names(), Calibrator.RATING));
        raterColumn = sheets.find(SampleColumns.RATER);
        textColumn = sheets.find(SampleColumns.TEXT);
        ratings = new RatingReader(sheets, ratingColumn, scale);
    }

    /** Refuses a table that holds no sheets. */
    static void check(Columns sheets) {
        if (sheets.find(SampleColumns.ITEM).isEmpty()) {
            throw new InputException(
                    "The sheets have no column \"" + SampleColumns.ITEM + "\". Give the sheets of Validation Sample,"
                            + " as the raters filled them in.",
                    Calibrator.SHEETS);
        }
    }

    /**
     * Returns the number of raters who gave a rating.
     *
     * @param items the key's, by their ids
     * @param textOf an item's text in the key
     */
    int read(Table sheets, Map<String, KeyItem> items, Function<KeyItem, String> textOf, Consumer<String> warnings) {
        Set<String> wordings = items.values().stream()
                .map(item -> onSheet(textOf.apply(item)))
                .filter(wording -> !wording.isEmpty())
                .collect(Collectors.toSet());
        sheets.read(row -> {
            Cancel.check();
            String id = KeyItem.readId(row, itemColumn);
            if (id.isEmpty() && Decimals.isMissing(row.trimmed(ratingColumn))) {
                return;
            }
            String rater = rater(row);
            KeyItem item = items.get(id);
            if (item == null) {
                throw unknown(row, rater, id, items.keySet());
            }
            String shown = textColumn.isPresent() ? onSheet(row.trimmed(textColumn.getAsInt())) : "";
            if (wordings.contains(shown) && !shown.equals(onSheet(textOf.apply(item)))) {
                throw new InputException(
                        row.place() + ": on the sheet of " + rater + ", item " + id + " has the text of another item."
                                + " Its columns may have been sorted apart. Give each text its own id again.",
                        Calibrator.SHEETS);
            }
            add(row, rater, item);
        });
        ratings.refuseOffScale();
        return reportMissing(items.values(), warnings);
    }

    /** A sheet has an apostrophe before a text that a spreadsheet would run, and a spreadsheet may drop it. */
    private static String onSheet(String text) {
        return KeyLookup.wording(text).replaceFirst("^'+", "");
    }

    private String rater(Row row) {
        String name = raterColumn.isPresent() ? Labels.read(row, raterColumn.getAsInt()) : null;
        String spelling = name == null ? NAMELESS : name;
        return raters.computeIfAbsent(Folding.caseless(spelling), key -> spelling);
    }

    private static InputException unknown(Row row, String rater, String id, Set<String> known) {
        Set<String> samples = known.stream().map(KeyItem::sampleOf).collect(Collectors.toCollection(TreeSet::new));
        String sample = KeyItem.sampleOf(id);
        String problem;
        if (id.isEmpty()) {
            problem = rater + " gave a rating with no item. Give it its id, or remove the row.";
        } else if (sample.isEmpty() || samples.contains(sample)) {
            problem = "the sheet of " + rater + " has item " + id + ", which the key lacks. Correct the id, or give"
                    + " the whole key.";
        } else {
            problem = "the sheet of " + rater + " belongs to another sample. It has item " + id
                    + ", and the key's ids start with " + Suggestion.list(samples) + ". Give the sheets that were"
                    + " made with this key. A sample changes with its texts, its strata, its size and its seed.";
        }
        return new InputException(row.place() + ": " + problem, Calibrator.SHEETS);
    }

    private void add(Row row, String rater, KeyItem item) {
        double rating = ratings.read(row, () -> rater + " gave item " + item.id);
        if (!Double.isNaN(rating) && item.ratings.put(rater, rating) != null) {
            throw new InputException(
                    row.place() + ": " + rater + " rated item " + item.id + " twice. Give each sheet once, and each"
                            + " rater a name of their own in the column \"" + SampleColumns.RATER + "\".",
                    Calibrator.SHEETS);
        }
    }

    /** Returns the number of raters who gave a rating. */
    private int reportMissing(Collection<KeyItem> items, Consumer<String> warnings) {
        List<KeyItem> rated =
                items.stream().filter(item -> !item.ratings.isEmpty()).toList();
        if (rated.isEmpty()) {
            throw new InputException(
                    "The sheets have no ratings. Give them as the raters filled them in.", Calibrator.SHEETS);
        }
        if (rated.size() < items.size()) {
            List<String> ids = items.stream()
                    .filter(item -> item.ratings.isEmpty())
                    .map(item -> item.id)
                    .toList();
            warnings.accept("Nobody rated " + Counted.listed("item", ids) + " of the key's " + items.size()
                    + ". The estimates hold only if those were passed over by chance.");
        }
        Map<String, Long> given = rated.stream()
                .flatMap(item -> item.ratings.keySet().stream())
                .collect(Collectors.groupingBy(rater -> rater, Collectors.counting()));
        List<String> gaps = raters.values().stream()
                .filter(rater -> given.getOrDefault(rater, 0L) < rated.size())
                .map(rater -> rater + ": " + (rated.size() - given.getOrDefault(rater, 0L)))
                .toList();
        if (!gaps.isEmpty()) {
            warnings.accept("Some raters have no rating for items that others rated (" + Suggestion.list(gaps)
                    + "). Each such item has the mean of the ratings that it got.");
        }
        return given.size();
    }
}
