package org.lexitally.site;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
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

/** Scores one text with whichever engine its class loader finds. */
public final class ScoringProbe implements Supplier<Map<String, Double>> {

    @Override
    public Map<String, Double> get() {
        var texts = new MemoryTable(Columns.of(Column.text("text"))).add("NÓS não vamos hoje.");
        var scorer = new Scorer(
                texts.columns(),
                BuiltinDictionary.load(1, BuiltinDictionary.tags(1)),
                new Scorer.Options(
                        new TextInput.Options("text", null, "Português", false),
                        Profile.STANDARD,
                        Unit.PERCENT,
                        Selection.ALL));
        Map<String, Double> found = new HashMap<>();
        scorer.score(texts, Workers.CALLER_ONLY, (row, scores) -> scores.clone(), scores -> {
            for (String name : List.of("WC", "we", "negation")) {
                found.put(name, scores[scorer.columns().names().indexOf(name)]);
            }
        });
        return found;
    }
}
