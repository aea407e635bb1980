package org.lexitally.engine.internal.sheet;

import com.ibm.icu.lang.UCharacter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.internal.entries.ForeignSyntax;

/** Turns a source's way of writing entries into the dictionary table's. */
public final class EntrySyntax {
    static final Pattern CENSORED = Pattern.compile("\\p{L}\\*\\*|\\*\\*\\p{L}");
    private static final Pattern JOINED =
            Pattern.compile("(?=.{4})\\p{L}[\\p{L}\\p{M}']*+_[\\p{L}\\p{M}'_]*\\p{L}\\*?");
    private static final Pattern JOINING = Pattern.compile("(?<=[^\\s_])_(?=[^\\s_])");
    private static final Pattern ONE_CHARACTER =
            Pattern.compile("(?<!\\[)(?:(?<=[\\p{L}\\p{M}\\p{N}*]\\?{0,9})\\?|\\?(?=\\?{0,9}[\\p{L}\\p{N}]))");

    /** A sense or a part of speech after a word: {@code ABOUT#2}, {@code good#a#1}, {@code Abbau|NN}. */
    static final Pattern SENSE =
            Pattern.compile("(?<=[^\\s#])(?:#_?\\d+|#[a-z](?:#\\d+)?|(?<=\\p{Ll})\\|[A-Z]{2,})(?= |$)");

    public static final Pattern BULLET = Pattern.compile("^(?:[-*•–]|\\d+[.)]) +(?=\\S)");

    private boolean literalStars;
    private boolean questionMarks;
    private boolean typed;
    private boolean unquotes;
    private boolean keepsCensoredWords;
    private boolean dropsRepeats;
    private boolean checksSyntax = true;
    private UnaryOperator<String> bare = UnaryOperator.identity();
    private Function<String, List<String>> items = List::of;
    private @Nullable Predicate<String> joined;

    private EntrySyntax(Settings settings) {
        literalStars = settings.get(ReadingSettings.WILDCARDS) == Choice.NO;
        if (settings.has(ReadingSettings.LIST_SEPARATORS)) {
            Pattern between = Lists.between(settings.get(ReadingSettings.LIST_SEPARATORS));
            items = cell -> Lists.items(cell, between);
        } else if (settings.get(ReadingSettings.LISTS) == Choice.YES) {
            items = Lists::items;
        }
    }

    /** As in LIWC's files. */
    public static EntrySyntax asWritten(Settings settings) {
        return new EntrySyntax(settings);
    }

    /** As in a dictionary table that Lexitally wrote. */
    static EntrySyntax exported(Settings settings) {
        var syntax = new EntrySyntax(settings);
        syntax.checksSyntax = false;
        return syntax;
    }

    /** As quanteda and WordStat read patterns, where a question mark in a word is any one character. */
    public static EntrySyntax glob(Settings settings) {
        var syntax = new EntrySyntax(settings);
        syntax.questionMarks = !syntax.literalStars;
        return syntax;
    }

    /** As WordStat writes phrases. */
    public EntrySyntax withUnderscores() {
        joined = text -> text.codePoints().anyMatch(UCharacter::isLetter);
        return this;
    }

    public EntrySyntax withoutRepeats() {
        dropsRepeats = true;
        return this;
    }

    /** As in the dictionary table, but a cell may list several entries. */
    static EntrySyntax ofDictionaryTable(DictionaryBuilder builder) {
        var syntax = new EntrySyntax(builder.settings);
        syntax.typed = true;
        if (!Lists.areSettled(builder.settings)) {
            syntax.items = Lists::items;
        }
        return syntax;
    }

    /** As people type and publish tables. */
    public static EntrySyntax typed(DictionaryBuilder builder, CellStyle style) {
        var syntax = new EntrySyntax(builder.settings);
        syntax.typed = true;
        syntax.keepsCensoredWords = true;
        syntax.unquotes = builder.settings.get(ReadingSettings.LISTS) != Choice.NO;
        boolean several = builder.entries().size() > 1;
        if (several && builder.texts().allMatch(text -> BULLET.matcher(text).lookingAt())) {
            syntax.bare = text -> BULLET.matcher(text).replaceFirst("");
        } else if (builder.texts().allMatch(text -> text.indexOf("--") > 0)) {
            // NRC's senses, as in gut--belly.
            syntax.bare = text -> text.substring(0, text.indexOf("--"));
            syntax.dropsRepeats = true;
        } else if (builder.texts().filter(EntrySyntax::hasSense).limit(2).count() > 1) {
            syntax.bare = text -> SENSE.matcher(text).replaceAll("");
            syntax.dropsRepeats = true;
        }
        if (!Lists.areSettled(builder.settings)
                && style.hasLists(builder, builder.texts().map(syntax.bare).toList())) {
            syntax.items = Lists::items;
        }
        if (builder.texts().anyMatch(text -> text.contains("_"))
                && builder.texts()
                        .flatMap(text -> syntax.items.apply(text).stream())
                        .noneMatch(text -> text.contains(" "))) {
            syntax.joined = JOINED.asMatchPredicate();
        }
        if (!builder.settings.has(ReadingSettings.WILDCARDS)) {
            syntax.literalStars = style.hasLiteralStars(builder);
        }
        return syntax;
    }

    private static boolean hasSense(String text) {
        return StringUtils.containsAny(text, "#|") && SENSE.matcher(text).find();
    }

    boolean dropsRepeats() {
        return dropsRepeats;
    }

    /** Other tools' files may well have an entry such as HIV/AIDS. Lost characters are reported as faults. */
    Optional<ForeignSyntax> foreignSyntax(String entry) {
        return checksSyntax && entry.indexOf('\ufffd') < 0
                ? ForeignSyntax.of(entry).filter(kind -> typed || kind != ForeignSyntax.ALTERNATIVES)
                : Optional.empty();
    }

    List<String> entries(String written) {
        List<String> found = items.apply(bare.apply(written));
        return found.size() == 1
                ? List.of(entry(found.get(0)))
                : found.stream().map(this::entry).toList();
    }

    private String entry(String written) {
        String text = unquotes ? Lists.unquoted(written) : written;
        if (joined != null && text.contains("_") && joined.test(text)) {
            text = JOINING.matcher(text).replaceAll(" ");
        }
        if (questionMarks && text.contains("?")) {
            text = ONE_CHARACTER.matcher(text).replaceAll("[?]");
        }
        boolean censored = keepsCensoredWords
                && text.contains("**")
                && CENSORED.matcher(text).find();
        return literalStars || censored ? Entry.literal(text) : text;
    }
}
