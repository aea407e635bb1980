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
import org.lexitally.engine.dictionary.ForeignSyntax;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.api.Settings;

/** Turns a source's way of writing entries into the dictionary table's. */
public final class Spelling {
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

    private Spelling(Settings settings) {
        literalStars = settings.get(ReadingSettings.WILDCARDS) == Choice.NO;
        if (settings.has(ReadingSettings.LIST_SEPARATORS)) {
            Pattern between = Lists.between(settings.get(ReadingSettings.LIST_SEPARATORS));
            items = cell -> Lists.items(cell, between);
        } else if (settings.get(ReadingSettings.LISTS) == Choice.YES) {
            items = Lists::items;
        }
    }

    /** As in LIWC's files. */
    public static Spelling asWritten(Settings settings) {
        return new Spelling(settings);
    }

    /** As in a dictionary table that Lexitally wrote. */
    static Spelling exported(Settings settings) {
        var spelling = new Spelling(settings);
        spelling.checksSyntax = false;
        return spelling;
    }

    /** As quanteda and WordStat read patterns, where a question mark in a word is any one character. */
    public static Spelling glob(Settings settings) {
        var spelling = new Spelling(settings);
        spelling.questionMarks = !spelling.literalStars;
        return spelling;
    }

    /** As WordStat writes phrases. */
    public Spelling withUnderscores() {
        joined = text -> text.codePoints().anyMatch(UCharacter::isLetter);
        return this;
    }

    public Spelling withoutRepeats() {
        dropsRepeats = true;
        return this;
    }

    /** As in the dictionary table, but a cell may list several entries. */
    static Spelling ours(Draft draft) {
        var spelling = new Spelling(draft.settings);
        spelling.typed = true;
        if (!draft.settings.has(ReadingSettings.LISTS) && !draft.settings.has(ReadingSettings.LIST_SEPARATORS)) {
            spelling.items = Lists::items;
        }
        return spelling;
    }

    /** As people type and publish tables. */
    public static Spelling typed(Draft draft, Typing typing) {
        var spelling = new Spelling(draft.settings);
        spelling.typed = true;
        spelling.keepsCensoredWords = true;
        spelling.unquotes = draft.settings.get(ReadingSettings.LISTS) != Choice.NO;
        boolean several = draft.entries().size() > 1;
        if (several && draft.texts().allMatch(text -> BULLET.matcher(text).lookingAt())) {
            spelling.bare = text -> BULLET.matcher(text).replaceFirst("");
        } else if (draft.texts().allMatch(text -> text.indexOf("--") > 0)) {
            // NRC's senses, as in gut--belly.
            spelling.bare = text -> text.substring(0, text.indexOf("--"));
            spelling.dropsRepeats = true;
        } else if (draft.texts().filter(Spelling::hasSense).limit(2).count() > 1) {
            spelling.bare = text -> SENSE.matcher(text).replaceAll("");
            spelling.dropsRepeats = true;
        }
        spelling.findLists(draft, typing);
        if (draft.texts().anyMatch(text -> text.contains("_"))
                && draft.texts()
                        .flatMap(text -> spelling.items.apply(text).stream())
                        .noneMatch(text -> text.contains(" "))) {
            spelling.joined = JOINED.asMatchPredicate();
        }
        if (!draft.settings.has(ReadingSettings.WILDCARDS)) {
            spelling.literalStars = typing.hasLiteralStars(draft);
        }
        return spelling;
    }

    private static boolean hasSense(String text) {
        return StringUtils.containsAny(text, "#|") && SENSE.matcher(text).find();
    }

    private void findLists(Draft draft, Typing typing) {
        boolean settled = draft.settings.has(ReadingSettings.LISTS) || draft.settings.has(ReadingSettings.LIST_SEPARATORS);
        if (!settled && typing.hasLists(draft, draft.texts().map(bare).toList())) {
            items = Lists::items;
        }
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
        return literalStars || censored ? text.replace("*", "\\*") : text;
    }
}
