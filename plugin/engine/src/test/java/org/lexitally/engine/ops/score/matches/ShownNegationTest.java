package org.lexitally.engine.ops.score.matches;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

class ShownNegationTest {
    @Test
    void theTableAndTheViewNameTheNegatorAsWritten() {
        var table = new MemoryTable(Columns.of(Column.text("text"), Column.text("language")))
                .add("ISN’T good, but good", "en")
                .add("Je n'aime plus", "fr")
                .add("Gut ist das nicht", "de")
                .add("non good", "it");
        var options = new Scorer.Options(
                        new TextInput.Options("text", "language", "", false),
                        Profile.STANDARD,
                        Unit.COUNT,
                        Selection.ALL)
                .with(Negation.DROP, Cues.BUILT_IN);

        Found found = Found.of(Typed.table("joy|good", "joy|aime", "joy|gut"), table, options, 2);

        assertThat(found.rows().stream().flatMap(List::stream).map(MatchFinder.Match::negator))
                .containsExactly("ISN’T", null, "n' … plus", "nicht", null);
        assertThat(found.page()).contains("negated\" title=\"gut, negated by nicht: joy\">Gut</mark>");
        assertThat(found.warnings()).anyMatch(warning -> warning.contains("no cues (\"it\")"));
        assertThat(MatchFinder.matchColumns(options).names()).endsWith("End", "Negated By");
    }
}
