package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrammarNamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "article",
                "Articles",
                "Personal Pronouns",
                "ppron",
                "preps",
                "auxverb",
                "negate",
                "quant",
                "Swear"
            })
    void grammarHasEveryNameThatStyleMatchingTakesForFunctionWords(String name) {
        assertThat(GrammarNames.has(name)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"cogproc", "cognition", "negative", "particle", "family"})
    void contentIsNoGrammar(String name) {
        assertThat(GrammarNames.has(name)).isFalse();
    }
}
