package org.lexitally.engine.ops.study.sample;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Counted;

/** A stratum for each value of a column. */
final class Categories implements Strata {
    private final Function<Row, @Nullable String> category;
    private final int most;
    private final Map<String, Long> sizes = new HashMap<>();
    private List<String> names = List.of();

    /** The function gives null for a missing value. */
    Categories(Function<Row, @Nullable String> category, int most) {
        this.category = category;
        this.most = most;
    }

    @Override
    public boolean observe(Row row) {
        String name = category.apply(row);
        if (name == null) {
            return false;
        }
        sizes.merge(name, 1L, Long::sum);
        if (sizes.size() > most) {
            throw new InputException(
                    "The column to stratify by has more categories than the sample's " + Counted.of(most, "text")
                            + ". Draw more texts, choose a column with fewer values, or stratify by score.",
                    ValidationSample.CATEGORY);
        }
        return true;
    }

    @Override
    public List<Stratum> finish() {
        names = sizes.keySet().stream().sorted().toList();
        return names.stream()
                .map(name -> new Stratum(name, sizes.getOrDefault(name, 0L)))
                .toList();
    }

    @Override
    public int of(Row row) {
        String name = category.apply(row);
        return name == null ? -1 : Collections.binarySearch(names, name);
    }
}
