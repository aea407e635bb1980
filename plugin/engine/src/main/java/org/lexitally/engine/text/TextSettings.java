package org.lexitally.engine.text;

import java.util.List;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Setting;

/** The input and the settings of every operation that splits texts into words. */
public final class TextSettings {
    public static final Input TEXTS = Input.of("texts", "Texts", "The texts.", Input.Trait.ONE_PASS);

    public static final Setting<String> TEXT_COLUMN = Setting.column(
                    "text-column", "Text column", "The column that holds the texts.")
            .guessedAmong((columns, settings) -> Guess.textCandidates(columns));
    public static final Setting<String> LANGUAGE = Setting.of("language", "Language", "", "The language of all rows.");
    public static final Setting<String> LANGUAGE_COLUMN = Setting.column(
                    "language-column", "Language column", "The column with each row's language.")
            .guessedAmong((columns, settings) -> Guess.languageCandidates(settings.get(TEXT_COLUMN), columns).stream()
                    .filter(column -> !settings.has(LANGUAGE))
                    .toList());
    public static final Setting<Profile> PROFILE =
            Setting.of("profile", "Profile", Profile.STANDARD, "The rules by which words are counted.");
    public static final Setting<Boolean> IGNORE_ACCENTS =
            Setting.of("ignore-accents", "Ignore accents", false, "Let cafe and café match each other.");
    public static final Setting<Use> LINKS =
            Setting.of("links", "Links", Use.KEEP, "What becomes of URLs and e-mail addresses.");
    public static final Setting<Use> MENTIONS = Setting.of("mentions", "Mentions", Use.KEEP, "What becomes of @names.");
    public static final Setting<Hashtags> HASHTAGS =
            Setting.of("hashtags", "Hashtags", Hashtags.KEEP, "What becomes of hashtags. As words, #NoWar is No War.");

    public static final List<Setting<?>> ALL =
            List.of(TEXT_COLUMN, LANGUAGE, LANGUAGE_COLUMN, PROFILE, IGNORE_ACCENTS, LINKS, MENTIONS, HASHTAGS);

    /** The choices for links and mentions. */
    public enum Use {
        KEEP,
        DROP
    }

    /** The choices for hashtags. */
    public enum Hashtags {
        KEEP,
        DROP,
        /** {@code #NoWar} is {@code No War}. */
        WORDS
    }

    private TextSettings() {}
}
