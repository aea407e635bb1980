package org.lexitally.engine.ops.compare.agreement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.agreement;
import static org.lexitally.engine.ops.compare.Tables.assertNear;
import static org.lexitally.engine.ops.compare.Tables.cells;
import static org.lexitally.engine.ops.compare.Tables.texts;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.ratings.Variables;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

class AgreementSummaryTest {
    /** The ICC(3,1) and r of the categories are 1, exactly 0.5, and missing. The first Period is a category. */
    @Test
    void countsCategoriesAndNamesWhatItLeavesOut() {
        var table = new MemoryTable(Columns.of(
                        Column.text("id"),
                        Column.text("language"),
                        Column.number("WC"),
                        Column.number("joy"),
                        Column.number("Period (#1)"),
                        Column.number("flat"),
                        Column.number("AllPunc"),
                        Column.number("Period")))
                .add("1", "en", 1, 1, 1, 0, 1, 1)
                .add("2", "en", 2, 2, 2, 0, 2, 2)
                .add("3", "en", 3, 3, 3, 0, 3, 3)
                .add("1", "nl", 1, 3, 1, 0, 1, 1)
                .add("2", "nl", 2, 4, 3, 0, 2, 2)
                .add("3", "nl", 3, 5, 2, 0, 3, 3);

        MemoryTable summary = agreement(table).table(Agreement.SUMMARY);

        int row = IccForm.ICC_3_1.ordinal();
        assertNear(
                cells(summary, row, "Categories", "Mean ICC", "Poor", "Moderate", "Good", "Excellent", "No ICC"),
                1e-12,
                3,
                0.75,
                0,
                1,
                0,
                1,
                1);
        assertNear(cells(summary, row, "Correlations", "r > 0.50", "r >= 0.72"), 0, 2, 1, 1);
        assertThat(texts(summary, "Note")).containsOnly("Not counted as categories: WC, AllPunc, Period.");
    }

    @ParameterizedTest
    @EnumSource
    void everyColumnOfTheScorerIsADescriptorOrACategory(Profile profile) {
        var dictionary = BuiltinDictionary.load(1, List.of("en"));
        var options = new Scorer.Options(
                new TextInput.Options("text", null, "en", false), profile, Unit.PERCENT, Selection.ALL);
        Columns columns = new Scorer(Columns.of(Column.text("text")), dictionary, options).columns();
        var variables = Variables.choose(columns, List.of(), Map.of());

        assertThat(IntStream.range(0, variables.size())
                        .filter(i -> !variables.isDescriptor(i))
                        .mapToObj(variables.names()::get))
                .hasSameElementsAs(dictionary.entries().stream()
                        .flatMap(entry -> entry.category().names().stream())
                        .toList());
    }
}
