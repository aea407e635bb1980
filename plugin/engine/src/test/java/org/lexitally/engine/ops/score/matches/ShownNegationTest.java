package org.lexitally.engine.ops.score.matches;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;

class ShownNegationTest {
    @Test
    void theTableAndTheViewNameTheNegatorAsWritten() {
        var table = new MemoryTable(Columns.of(Column.text("text"), Column.text("language")))
                .add("ISN’T good, but good", "en")
                .add("Je n'aime plus", "fr")
                .add("Gut ist das nicht", "de")
                .add("inte good", "sv");
        Settings options = Settings.DEFAULTS.with(MatchFinder.SHOW_NEGATED, true);

        Found found = Found.of(Typed.table("joy|good", "joy|aime", "joy|gut"), table, options, 2);

        assertThat(found.table().rows().stream().map(row -> row.text(9)))
                .containsExactly("ISN’T", null, "n' … plus", "nicht", null);
        assertThat(found.page()).contains("[\"gut\",1,\"nicht\",", "struck through");
        assertThat(found.warnings()).anyMatch(warning -> warning.contains("no cues (\"sv\")"));
        assertThat(found.table().columns().names()).endsWith("End", "Negated By");
    }
}
