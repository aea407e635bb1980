package org.lexitally.engine.ops;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.TextSettings;

/** Short texts with what makes offsets hard: marks that folding drops, letters that it doubles, emoji and clitics. */
public final class RandomText {
    private static final List<String> WORDS = List.of(
            "a",
            "b",
            "A",
            "ab",
            "ba",
            "abba",
            "a\u00adb",
            "Straße",
            "cafe\u0301",
            "İyi",
            "l'eau",
            "dá-me",
            "a-b",
            "3.5",
            "Dr.",
            "👍🏽",
            ":)",
            "𝐚",
            "音乐",
            "سَلام",
            "(a)",
            "\"b\"",
            "#ab",
            "#AbBa",
            "l&#39;eau",
            "@ab",
            "&amp;",
            "http://a.b/ab",
            "the");
    private static final List<String> GAPS =
            List.of(" ", " ", " ", " ", "  ", ", ", ". ", "! ", "\n", "\r\n\r\n", " - ");
    private static final List<String> LANGUAGES = List.of("en", "fr", "pt", "tr", "de");

    private RandomText() {}

    public static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public static String language(Random random) {
        return pick(random, LANGUAGES);
    }

    public static Settings settings(Random random, Profile profile) {
        List<TextSettings.Use> uses = List.of(TextSettings.Use.values());
        return Settings.DEFAULTS
                .with(TextSettings.TEXT_COLUMN, "text")
                .with(TextSettings.LANGUAGE_COLUMN, "language")
                .with(TextSettings.PROFILE, profile)
                .with(TextSettings.LINKS, pick(random, uses))
                .with(TextSettings.MENTIONS, pick(random, uses))
                .with(TextSettings.HASHTAGS, pick(random, List.of(TextSettings.Hashtags.values())))
                .with(TextSettings.IGNORE_ACCENTS, random.nextBoolean());
    }

    public static TextInput.Options input(Random random) {
        return TextInput.Options.of(settings(random, Profile.STANDARD));
    }

    public static String of(Random random, int mostWords) {
        return Stream.generate(
                        () -> pick(random, random.nextBoolean() ? WORDS : WORDS.subList(0, 5)) + pick(random, GAPS))
                .limit(random.nextInt(mostWords))
                .collect(Collectors.joining());
    }
}
