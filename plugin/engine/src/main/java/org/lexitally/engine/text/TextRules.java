package org.lexitally.engine.text;

import org.jspecify.annotations.Nullable;

/** How texts are tokenized and folded. Languages that need the same treatment have equal rules. */
public final class TextRules {
    final Grammar grammar;
    final Alphabet alphabet;

    /** The rules for a language, or for null those that suit most languages. */
    public TextRules(@Nullable Language language, boolean ignoreAccents) {
        grammar = Grammar.of(language);
        alphabet = Alphabet.of(grammar.isTurkic(), ignoreAccents);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TextRules rules && grammar == rules.grammar && alphabet.equals(rules.alphabet);
    }

    @Override
    public int hashCode() {
        return 31 * grammar.hashCode() + alphabet.hashCode();
    }
}
