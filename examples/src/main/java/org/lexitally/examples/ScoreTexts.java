package org.lexitally.examples;

import java.util.List;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** Prints the percentage of first-person plural pronouns in two texts. */
public final class ScoreTexts {
    private ScoreTexts() {}

    public static void main(String[] args) {
        var texts = new MemoryTable(Columns.of(Column.text("text"), Column.text("language")))
                .add("We love our dog.", "en")
                .add("Wij houden van de hond.", "nl");
        var dictionary = BuiltinDictionary.load(2, List.of("en", "nl"));
        var input = new TextInput.Options("text", "language", "", false);
        var options = new Scorer.Options(input, Profile.STANDARD, Unit.PERCENT, Selection.ALL);
        var scorer = new Scorer(texts.columns(), dictionary, options);
        int we = scorer.columns().find("we").orElseThrow();
        scorer.score(texts, Workers.CALLER_ONLY, (row, scores) -> scores[we], System.out::println);
        scorer.report(System.err::println);
    }
}
