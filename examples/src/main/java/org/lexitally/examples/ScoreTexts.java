package org.lexitally.examples;

import java.util.List;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.scoring.TextScores;

/** Prints the percentage of first-person plural pronouns in two texts. */
public final class ScoreTexts {
    private ScoreTexts() {}

    public static void main(String[] args) {
        var dictionary = CompiledDictionary.of(BuiltinDictionary.load(2, List.of("en", "nl")));
        TextScores scores = dictionary.score("We love our dog.", "en");
        System.out.println(scores.get("we"));

        // The same instance serves its other languages, and any number of threads.
        System.out.println(dictionary.score("Wij houden van de hond.", "nl").get("we"));
    }
}
