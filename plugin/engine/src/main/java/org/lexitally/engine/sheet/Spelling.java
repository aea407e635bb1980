package org.lexitally.engine.sheet;

import com.ibm.icu.lang.UCharacter;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Suggestion;

/** Turns a source's way of writing entries into the dictionary table's. */
public final class Spelling {
    /** With this many entries, a trait that only a few have is a stray, and not how the table was typed. */
    private static final int PUBLISHED = 1000;

    private static final Pattern BETWEEN_ENTRIES = Pattern.compile(
            "(?<=\\S) ?[,;]\\s+|(?<=[\\p{L}\\p{M}*])(?:[,;](?=[\\p{L}*#@]|$)| ?\\| ?(?=\\p{L}{2})| OR )|[、，；،\\r\\n]");
    private static final Pattern OPEN_ENDED = Pattern.compile("(?:^|[\\s,;])[^*\\s,;]*[\\p{L}\\p{M}]\\*(?![^\\s,;])");
    private static final Pattern STARRED_WORD = Pattern.compile("[\\p{L}\\p{N}]\\*|\\*[\\p{L}\\p{N}]");
    private static final Pattern CENSORED = Pattern.compile("\\p{L}\\*\\*|\\*\\*\\p{L}");
    private static final Pattern JOINED =
            Pattern.compile("(?=.{4})\\p{L}[\\p{L}\\p{M}']*+_[\\p{L}\\p{M}'_]*\\p{L}\\*?");
    private static final Pattern JOINING = Pattern.compile("(?<=[^\\s_])_(?=[^\\s_])");
    private static final Pattern ONE_CHARACTER =
            Pattern.compile("(?<!\\[)(?:(?<=[\\p{L}\\p{M}\\p{N}*]\\?{0,9})\\?|\\?(?=\\?{0,9}[\\p{L}\\p{N}]))");

    /** A sense or a part of speech after a word: {@code ABOUT#2}, {@code good#a#1}, {@code Abbau|NN}, {@code gut--belly}. */
    private static final Pattern SENSE =
            Pattern.compile("(?<=[^\\s#])(?:#_?\\d+|#[a-z](?:#\\d+)?|\\|[A-Z]+|--\\p{L}.*)$");

    private static final Pattern BULLET = Pattern.compile("(?:[-*•]|\\d+[.)]) +(?=\\S)");

    private boolean literalStars;
    private boolean lists;
    private boolean questionMarks;
    private boolean senses;
    private boolean bullets;
    private @Nullable Predicate<String> joined;

    private Spelling(Reading reading) {
        literalStars = reading.wildcards() == Choice.NO;
        lists = reading.lists() == Choice.YES;
    }

    /** As in the dictionary table and LIWC's files. */
    public static Spelling asWritten(Reading reading) {
        return new Spelling(reading);
    }

    /** As quanteda and WordStat read patterns, where a question mark in a word is any one character. */
    public static Spelling glob(Reading reading) {
        var spelling = new Spelling(reading);
        spelling.questionMarks = !spelling.literalStars;
        return spelling;
    }

    /** As WordStat writes phrases. */
    public Spelling withUnderscores() {
        joined = text -> text.codePoints().anyMatch(UCharacter::isLetter);
        return this;
    }

    /** As in the dictionary table, but a cell may list several entries. */
    static Spelling typed(Draft draft) {
        var spelling = new Spelling(draft.reading);
        spelling.findLists(draft);
        return spelling;
    }

    /** As the entries themselves suggest. */
    public static Spelling inferred(Draft draft) {
        var spelling = new Spelling(draft.reading);
        long all = draft.texts().count();
        if (2 * draft.texts().limit(PUBLISHED).filter(Line::isProse).count() > Math.min(all, PUBLISHED)
                && draft.reading.mapping().equals(Reading.Mapping.AUTO)) {
            throw new InputException(
                    draft.name
                            + " has sentences where a dictionary has words. If they are its entries, choose its layout.",
                    Option.LAYOUT);
        }
        long senses = draft.texts()
                .filter(text -> hasAny(text, "#|-") && SENSE.matcher(text).find())
                .count();
        spelling.senses = 5 * senses >= all && senses > 1;
        if (spelling.senses) {
            draft.warnings.accept(
                    draft.name
                            + " tells the senses of a word apart, which scoring cannot. A word is in the categories of all its senses.");
        }
        spelling.bullets =
                all > 1 && draft.texts().allMatch(text -> BULLET.matcher(text).lookingAt());
        spelling.findLists(draft);
        if (draft.texts().noneMatch(text -> text.contains(" ") && listed(text).size() == 1)) {
            spelling.joined = JOINED.asMatchPredicate();
        }
        spelling.literalStars = !draft.reading.wildcards().or(() -> hasWildcards(draft, all));
        return spelling;
    }

    private static boolean hasAny(String text, String characters) {
        for (int i = 0; i < characters.length(); i++) {
            if (text.indexOf(characters.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    private void findLists(Draft draft) {
        if (draft.reading.lists() != Choice.AUTO) {
            return;
        }
        List<String> found = draft.texts()
                .map(this::bare)
                .filter(text -> listed(text).size() > 1)
                .toList();
        long all = draft.texts().count();
        lists = all < PUBLISHED
                || 20L * found.size() >= all
                || found.stream().anyMatch(text -> OPEN_ENDED.matcher(text).find());
        if (!lists) {
            DictionaryTable.reportLists(found.stream().distinct().toList(), draft.warnings);
        }
    }

    /** People who type wildcards mostly end words with them. A lexicon's stars are in censored words and emoticons. */
    private static boolean hasWildcards(Draft draft, long all) {
        List<String> starred = draft.texts().filter(text -> text.contains("*")).toList();
        List<String> words = starred.stream()
                .filter(text -> STARRED_WORD.matcher(text).find())
                .toList();
        long openEnded =
                words.stream().filter(text -> OPEN_ENDED.matcher(text).find()).count();
        boolean strays = (all >= PUBLISHED && 100L * starred.size() < all)
                || words.stream().anyMatch(text -> CENSORED.matcher(text).find());
        boolean wildcards = !strays || (openEnded > 0 && 2 * openEnded >= words.size());
        if (!wildcards && !words.isEmpty()) {
            draft.warnings.accept(draft.name + ": a star is read as a star, and not as a wildcard, in "
                    + Suggestion.list(words.stream().distinct().toList()) + ".");
        }
        return wildcards;
    }

    /** The items of a cell such as {@code Sorge*, Angst}. Emoticons and numbers keep their commas. */
    public static List<String> listed(String cell) {
        if (!hasAny(cell, ",;|、，；،\r\n") && !cell.contains(" OR ")) {
            return List.of(cell);
        }
        List<String> items = BETWEEN_ENTRIES
                .splitAsStream(cell)
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
        return items.isEmpty() ? List.of(cell) : items;
    }

    boolean hasSenses() {
        return senses;
    }

    List<String> entries(String written) {
        List<String> items = lists ? listed(bare(written)) : List.of(bare(written));
        return items.size() == 1
                ? List.of(entry(items.get(0)))
                : items.stream().map(this::entry).toList();
    }

    private String bare(String written) {
        String text = bullets ? BULLET.matcher(written).replaceFirst("") : written;
        return senses ? SENSE.matcher(text).replaceFirst("") : text;
    }

    private String entry(String written) {
        String text = written;
        if (joined != null && text.contains("_") && joined.test(text)) {
            text = JOINING.matcher(text).replaceAll(" ");
        }
        if (questionMarks && text.contains("?")) {
            text = ONE_CHARACTER.matcher(text).replaceAll("[?]");
        }
        return literalStars ? text.replace("*", "\\*") : text;
    }
}
