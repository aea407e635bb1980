package org.lexitally.engine.ops.study.calibrate;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.ratings.SampleColumns;

/** Reads a table of scores with the key of a validation sample and its returned sheets, and checks that they fit. */
final class SampleKey {
    /** What a key has before the columns of the table that it was drawn from. */
    static final List<String> COLUMNS = List.of(SampleColumns.ITEM, SampleColumns.STRATUM, SampleColumns.WEIGHT);

    private final ScoredTexts texts;
    private final KeyLookup lookup;
    private final ReturnedSheets sheets;
    private final Map<String, KeyItem> items = new LinkedHashMap<>();
    private final Map<List<String>, SampledStratum> strata = new HashMap<>();

    /** The rows of the table that have a text. */
    private long drawable;

    SampleKey(ScoredTexts texts, KeyLookup lookup, ReturnedSheets sheets) {
        this.texts = texts;
        this.lookup = lookup;
        this.sheets = sheets;
    }

    /** Refuses a table that is no key. */
    static void check(Columns key) {
        for (String name : COLUMNS) {
            if (key.find(name).isEmpty()) {
                throw new InputException(
                        "The key has no column \"" + name + "\". Give the key as Validation Sample made it, and not"
                                + " the sheets or the scores.",
                        Calibrator.KEY);
            }
        }
    }

    RatedSample read(Context context) {
        readKey(context.table(Calibrator.KEY));
        lookup.seek(items.values());
        int raters = sheets.read(context.table(Calibrator.SHEETS), items, lookup::text, context::warn);
        int textColumn = lookup.textColumn().orElse(-1);
        context.table(Calibrator.SCORES, 0.9).read(row -> {
            if (textColumn >= 0 && row.trimmed(textColumn).isEmpty()) {
                texts.leaveOut(textColumn);
            } else {
                drawable++;
                lookup.offer(row, texts.add(row));
            }
        });
        lookup.refuseAbsent(items.values());
        List<RatedGroup> groups = texts.finish(context::warn);
        refuseOtherSize(groups.stream().mapToLong(group -> group.scores.count()).sum());
        items.values().forEach(item -> item.stratum.rated += Double.isNaN(item.rating()) ? 0 : 1);
        items.values().forEach(this::assign);
        String design = strata.size() == 1
                ? "a simple random sample"
                : "a random sample from each of " + Counted.of(strata.size(), "stratum", "strata");
        return new RatedSample(groups, design, raters);
    }

    private void readKey(Table key) {
        int itemColumn = key.columns().require(SampleColumns.ITEM, Calibrator.KEY);
        int stratumColumn = key.columns().require(SampleColumns.STRATUM, Calibrator.KEY);
        int weightColumn = key.columns().require(SampleColumns.WEIGHT, Calibrator.KEY);
        key.read(row -> {
            String id = KeyItem.readId(row, itemColumn);
            String typedWeight = row.trimmed(weightColumn);
            if (id.isEmpty() && typedWeight.isEmpty()) {
                return;
            }
            double weight = Decimals.isNumber(typedWeight) ? Decimals.value(typedWeight) : Double.NaN;
            if (id.isEmpty() || !Double.isFinite(weight) || weight < 1) {
                throw new InputException(
                        row.place() + ": the key needs an item and a sampling weight of at least 1, and has \"" + id
                                + "\" and \"" + typedWeight + "\". Give the key as Validation Sample made it.",
                        Calibrator.KEY);
            }
            // Keys of several samples may be joined, such as one for each language, and their strata be named alike.
            String name = row.trimmed(stratumColumn);
            SampledStratum stratum =
                    strata.computeIfAbsent(List.of(KeyItem.sampleOf(id), name), both -> new SampledStratum(name));
            stratum.size += weight;
            if (items.put(id, new KeyItem(id, row, stratum)) != null) {
                throw new InputException(
                        row.place() + ": the key has item " + id + " twice. Give each of its rows once.",
                        Calibrator.KEY);
            }
        });
        if (items.isEmpty()) {
            throw new InputException("The key has no rows.", Calibrator.KEY);
        }
        strata.values().forEach(stratum -> stratum.size = Math.rint(stratum.size));
    }

    /** The weights add up to the rows that the sample was drawn from. Those may or may not have included the unusable. */
    private void refuseOtherSize(long usable) {
        long drawnFrom = Math.round(
                strata.values().stream().mapToDouble(stratum -> stratum.size).sum());
        if (drawnFrom < usable || drawnFrom > drawable) {
            throw new InputException(
                    "The key's sample stands for " + Counted.of(drawnFrom, "text") + ", and the table of scores has "
                            + Counted.of(drawnFrom < usable ? usable : drawable, "text")
                            + ". Give the whole key and the table that the sample was drawn from"
                            + (drawnFrom < usable
                                    ? ", without any rows that Validation Sample said it could not draw."
                                    : ". To look at a part of the texts, make it a group."),
                    Calibrator.KEY);
        }
    }

    /** A rated text that is in no group still counts in its stratum, whose weights also stand for such texts. */
    private void assign(KeyItem item) {
        ScoredTexts.Scored scored = lookup.find(item);
        if (scored == null) {
            return;
        }
        RatedGroup group = texts.group(scored.group());
        if (item.stratum.rated == 0) {
            group.unratedStrata.add(item.stratum.name);
        } else if (!Double.isNaN(item.rating())) {
            String name = item.id + " " + lookup.text(item);
            group.rated.add(new RatedText(name, scored.score(), item.rating(), item.stratum));
        }
    }
}
