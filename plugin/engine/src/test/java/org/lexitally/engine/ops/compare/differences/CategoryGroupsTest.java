package org.lexitally.engine.ops.compare.differences;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.internal.ratings.Variables;

class CategoryGroupsTest {
    private static final List<Column> SCORES = List.of(
            new ScoreInfo(ScoreInfo.Kind.DESCRIPTOR, "WC").column(ColumnType.NUMBER),
            category("affect", "affect"),
            category("anxiety", "affect > anxiety"),
            category("joy", "affect > joy"),
            category("time", "time"));

    private static Column category(String name, String path) {
        return new ScoreInfo(ScoreInfo.Kind.CATEGORY, name, path, "percent", Methods.UNKNOWN).column(ColumnType.NUMBER);
    }

    private static Variables variables(List<Column> columns) {
        return Variables.choose(new Columns(columns), List.of(), Map.of());
    }

    @Test
    void pathsTellParentsFromLeaves() {
        Variables marked = variables(SCORES);

        assertThat(new CategoryGroups(marked, null).groups().get(0).leaves())
                .map(marked.names()::get)
                .containsExactly("anxiety", "joy", "time");
    }

    @Test
    void namesAloneDoNot() {
        var unmarked = new CategoryGroups(
                variables(SCORES.stream()
                        .map(column -> Column.number(column.name()))
                        .toList()),
                null);

        assertThat(unmarked.groups().get(0).leaves()).isEmpty();
        assertThat(unmarked.note()).get().asString().contains("give the dictionary");
    }
}
