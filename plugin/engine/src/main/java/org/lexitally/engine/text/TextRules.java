package org.lexitally.engine.text;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How texts are tokenized and folded. Languages that need the same treatment have equal rules. */
public final class TextRules {
    final Grammar grammar;
    final Alphabet alphabet;
    final Splitting splitting;
    final SocialMedia social;

    /** The standard rules for a language, or for null those that suit most languages. */
    public TextRules(@Nullable Language language, boolean ignoreAccents) {
        this(language, ignoreAccents, Splitting.STANDARD, SocialMedia.KEEP);
    }

    public TextRules(@Nullable Language language, boolean ignoreAccents, Splitting splitting, SocialMedia social) {
        grammar = Grammar.of(language);
        alphabet = Alphabet.of(grammar.isTurkic(), ignoreAccents);
        this.splitting = splitting;
        this.social = social;
    }

    public Splitting splitting() {
        return splitting;
    }

    /** The words inside a folded word that entries match too: a hashtag's word, and those that ICU joins in Chinese. */
    public List<String> parts(CharSequence word) {
        if (word.length() > 1 && word.charAt(0) == '#') {
            return List.of(word.toString().substring(1));
        }
        return grammar == Grammar.ZH ? ChineseParts.of(word.toString()) : List.of();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TextRules rules
                && grammar == rules.grammar
                && alphabet.equals(rules.alphabet)
                && splitting == rules.splitting
                && social.equals(rules.social);
    }

    @Override
    public int hashCode() {
        return Objects.hash(grammar, alphabet, splitting, social);
    }
}
