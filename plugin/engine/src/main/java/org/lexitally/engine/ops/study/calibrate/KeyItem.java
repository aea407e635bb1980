package org.lexitally.engine.ops.study.calibrate;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.math.Moments;

/** One text of a sample's key, with the ratings that it got. */
final class KeyItem {
    final String id;
    final Row row;
    final SampledStratum stratum;

    /** By rater. */
    final Map<String, Double> ratings = new LinkedHashMap<>();

    KeyItem(String id, Row row, SampledStratum stratum) {
        this.id = id;
        this.row = row;
        this.stratum = stratum;
    }

    /** The letters before the number, as {@code KQFD} in {@code KQFD-017}. Each sample has its own. */
    static String sampleOf(String id) {
        return id.substring(0, Math.max(0, id.lastIndexOf('-')));
    }

    /** An id as the key spells it, whatever a rater's keyboard or spreadsheet made of it. */
    static String readId(Row row, int column) {
        return row.trimmed(column).toUpperCase(Locale.ROOT);
    }

    /** The mean of the raters' ratings, or NaN where there is none. */
    double rating() {
        return Moments.of(ratings.values().stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray())
                .mean();
    }
}
