package org.lexitally.engine.ops.compare.standardize;

import java.util.List;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.ops.compare.Tables;

/** The percentiles that the plot shows for each language, in a table of {@link Tables#SCORES}. */
public final class Boxes {
    final List<Distribution> byGroup;

    private Boxes(List<Distribution> byGroup) {
        this.byGroup = byGroup;
    }

    public static Boxes of(Table scores) {
        MemoryTable fitted = Tables.standardizer(scores, "language", Standardizer.Method.Z_SCORE)
                .execute(Standardizer.TABLE)
                .table(Standardizer.TABLE);
        List<Norm> norms = fitted.rows().stream()
                .map(row -> Norm.read(fitted.columns(), row))
                .toList();
        var statistics = new GroupStatistics(
                new Grouping("language", 1), Variables.of(Tables.SCORES, new int[] {2}), true, new Tally());
        return new Boxes(statistics
                .distributions(statistics.read(scores, warning -> {}), norms)
                .get(0));
    }

    public double[] before(int group) {
        return byGroup.get(group).before().stream().mapToDouble(value -> value).toArray();
    }

    public double[] after(int group) {
        return byGroup.get(group).after().stream().mapToDouble(value -> value).toArray();
    }
}
