package org.lexitally.engine.internal.text;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;

/** How texts are tokenized and folded. Languages that need the same treatment have equal rules. */
public final class TextRules {
    final Grammar grammar;
    final CharacterTable alphabet;
    final Profile profile;
    final SocialMedia social;
    private final WordParts parts;
    private final @Nullable Language language;

    /** The standard rules for a language, or for null those that suit most languages. */
    public TextRules(@Nullable Language language, boolean ignoreAccents) {
        this(language, ignoreAccents, Profile.STANDARD, SocialMedia.KEEP);
    }

    public TextRules(@Nullable Language language, boolean ignoreAccents, Profile profile, SocialMedia social) {
        grammar = Grammar.of(language);
        alphabet = CharacterTable.of(grammar.isTurkic(), ignoreAccents);
        this.language = language;
        this.profile = profile;
        this.social = social;
        parts = new WordParts(grammar, alphabet.folding, profile);
    }

    public Profile profile() {
        return profile;
    }

    /** A new splitter that follows these rules. */
    public TextSplitter splitter() {
        Settings settings = Settings.DEFAULTS
                .with(TextSettings.IGNORE_ACCENTS, alphabet.folding.ignoresAccents())
                .with(TextSettings.PROFILE, profile)
                .with(TextSettings.LINKS, social.links())
                .with(TextSettings.MENTIONS, social.mentions())
                .with(TextSettings.HASHTAGS, social.hashtags());
        return new TextSplitter(language, settings);
    }

    /** What entries match in a folded word besides the whole of it, such as the word of a hashtag. */
    public List<String> parts(CharSequence word) {
        return parts.of(word);
    }

    /** Whether ae, oe and ue in entries and stop words are the same as ä, ö and ü. */
    public boolean spellsOutUmlauts() {
        return grammar == Grammar.DE && profile == Profile.STANDARD;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TextRules rules
                && grammar == rules.grammar
                && alphabet.equals(rules.alphabet)
                && profile == rules.profile
                && social.equals(rules.social);
    }

    @Override
    public int hashCode() {
        return Objects.hash(grammar, alphabet, profile, social);
    }
}
