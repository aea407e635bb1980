package org.lexitally.engine.internal.match;

import java.util.BitSet;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.internal.text.Tokens;

/** A compiled {@link Condition}. */
record CompiledCondition(Condition condition, Phrase words, BitSet slots) {
    boolean isNegated() {
        return condition.negated();
    }

    /** The words that must come first, as in LIWC2015's {@code (did not) like*}. With them, it counts as another entry. */
    String lead() {
        return condition.kind() == Condition.Kind.PRECEDED_BY && !isNegated() ? words.key : "";
    }

    /** How many tokens {@link #lead} has. */
    int leadTokens() {
        return lead().isEmpty() ? 0 : words.steps.length;
    }

    /** The pattern of the first token of {@link #lead}. */
    int firstPattern() {
        return Phrase.pattern(words.steps[0]);
    }

    int wordCount() {
        return lead().isEmpty() ? 1 : words.words;
    }

    /** The {@link Matcher#beside} label of the word that must stand next to a match, or -1 where none must. */
    int neighbour() {
        if (isNegated() || condition.kind() == Condition.Kind.PRECEDED_BY_CATEGORY || words.steps.length == 0) {
            return -1;
        }
        boolean before = condition.kind() == Condition.Kind.PRECEDED_BY;
        return Matcher.beside(Phrase.pattern(words.steps[before ? words.steps.length - 1 : 0]), before);
    }

    /** The same for equal conditions, however they were spelt. */
    String key() {
        return condition.kind() + " " + isNegated() + " " + words.key + slots;
    }

    /** Whether the condition holds for a match of the tokens from {@code start} to {@code end}. */
    boolean holds(Tokens tokens, Forms forms, int[] formOfToken, int start, int end) {
        boolean present =
                switch (condition.kind()) {
                    case FOLLOWED_BY -> wordsAt(tokens, forms, formOfToken, end);
                    case PRECEDED_BY -> wordsAt(tokens, forms, formOfToken, start - words.steps.length);
                    case PRECEDED_BY_CATEGORY -> start > 0 && forms.countsInAny(formOfToken[start - 1], slots);
                };
        return present != isNegated();
    }

    /** Whether the words that must come first end at this token, given that the last of them fits it. */
    boolean leadsUpTo(Tokens tokens, Forms forms, int[] formOfToken, int last) {
        return wordsAt(tokens, forms, formOfToken, last + 1 - words.steps.length, words.steps.length - 1);
    }

    private boolean wordsAt(Tokens tokens, Forms forms, int[] formOfToken, int start) {
        return wordsAt(tokens, forms, formOfToken, start, words.steps.length);
    }

    private boolean wordsAt(Tokens tokens, Forms forms, int[] formOfToken, int start, int count) {
        if (start < 0 || start + count > tokens.size()) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            int step = words.steps[i];
            if (!forms.fits(formOfToken[start + i], Phrase.pattern(step))
                    || (i > 0 && Phrase.isAttached(step) != tokens.isAttached(start + i))) {
                return false;
            }
        }
        return true;
    }
}
