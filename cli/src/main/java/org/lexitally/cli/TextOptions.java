package org.lexitally.cli;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.SocialMedia;
import picocli.CommandLine.Option;

/** The options of every command that reads texts. */
final class TextOptions {
    @Option(names = "--text-column", paramLabel = "C", description = "Default: text.")
    String textColumn = "text";

    @Option(
            names = "--language-column",
            paramLabel = "C",
            description = "Each row's language. Default: a column with a name such as language or lang.")
    @Nullable
    String languageColumn;

    @Option(names = "--language", paramLabel = "L", description = "The language of all rows.")
    @Nullable
    String language;

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            description = "The counting rules: standard (the default) or liwc2015.")
    Profile profile = Profile.STANDARD;

    @Option(names = "--ignore-accents", description = "Let cafe and café match each other.")
    boolean ignoreAccents;

    @Option(
            names = "--links",
            paramLabel = "USE",
            description = "URLs and e-mail addresses: keep (the default) or drop.")
    SocialMedia.Use links = SocialMedia.Use.KEEP;

    @Option(names = "--mentions", paramLabel = "USE", description = "@names: keep (the default) or drop.")
    SocialMedia.Use mentions = SocialMedia.Use.KEEP;

    @Option(
            names = "--hashtags",
            paramLabel = "USE",
            description = "keep (the default), drop, or words, which reads #NoWar as No War.")
    SocialMedia.Hashtags hashtags = SocialMedia.Hashtags.KEEP;

    TextInput.Options of(Columns columns) {
        if (language != null && languageColumn != null) {
            throw new InputException("Give --language or --language-column, and not both.");
        }
        String column = language != null || languageColumn != null
                ? languageColumn
                : Guess.languageOf(textColumn, columns).orElse(null);
        return new TextInput.Options(
                textColumn,
                column,
                language == null ? "" : language,
                ignoreAccents,
                new SocialMedia(links, mentions, hashtags));
    }
}
