package org.lexitally.site;

import java.util.Map;
import java.util.function.Supplier;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.scoring.TextScores;

/** Scores one text with whichever engine its class loader finds. */
public final class ScoringProbe implements Supplier<Map<String, Double>> {
    @Override
    public Map<String, Double> get() {
        TextScores scores = CompiledDictionary.of(BuiltinDictionary.load(1, BuiltinDictionary.tags(1)))
                .score("NÓS não vamos hoje.", "Português");
        return Map.of("WC", scores.get("WC"), "we", scores.get("we"), "negation", scores.get("negation"));
    }
}
