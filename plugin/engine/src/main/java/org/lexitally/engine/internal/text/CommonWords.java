package org.lexitally.engine.internal.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.text.Language;

/**
 * The words of a text as evidence of its language. A third to a half of any prose is the commonest words of its
 * language, and the lists of stop words hold those. It serves warnings, and settles the language detector's close cases.
 */
public final class CommonWords {
    private static final int MOST_WORDS = 50;

    /** Of the languages that are close to each other, the first wins a tie. */
    private static final List<String> LANGUAGES = List.of(
            "en", "de", "nl", "fr", "es", "pt", "it", "ro", "pl", "ru", "ar", "sv", "da", "no", "fi", "hu", "cs", "tr",
            "id", "ca", "uk", "bg", "el", "fa", "hi", "lt", "lv");

    /** Model-written, for two large languages that would otherwise be taken for their neighbours. */
    private static final Map<String, String> UNLISTED = Map.of(
            "pl",
            "a aby ale bardzo bo by być był była było co czy dla do gdy go i ich ja jak jako jego jej jest jestem"
                    + " jeszcze już kiedy która które który ma mam mi mnie może na nie o od oraz po przez przy się są"
                    + " ta tak tam tego tej ten też to tu tylko tym w we więc z za ze że żeby",
            "uk",
            "а або але бо був була було бути в вже ви від він вона вони все де для до дуже з за зі й к коли мене мені"
                    + " ми на не по при про та так також те теж ти то тому у це цей цього ця чи ще що щоб я як яка"
                    + " який які є і із їх її його");

    private static final Map<String, Set<String>> LISTS = new ConcurrentHashMap<>();

    private final List<String> words = new ArrayList<>();

    /** Takes the text's first words, without links, mentions and hashtags. */
    public CommonWords(String text) {
        int start = 0;
        for (int at = 0; at <= text.length() && words.size() < MOST_WORDS; at++) {
            if (at == text.length() || text.charAt(at) <= ' ' || text.charAt(at) == '\u00a0') {
                add(text, start, at);
                start = at + 1;
            }
        }
    }

    private void add(String text, int from, int to) {
        int start = from;
        int end = to;
        while (start < end && !Character.isLetter(text.charAt(start))) {
            start++;
        }
        while (start < end && !Character.isLetter(text.charAt(end - 1)) && !isMark(text.charAt(end - 1))) {
            end--;
        }
        if (start < end && "@#".indexOf(text.charAt(from)) < 0 && !text.startsWith("http", start)) {
            words.add(text.substring(start, end).toLowerCase(Locale.ROOT).replace('’', '\''));
        }
    }

    private static boolean isMark(char c) {
        return Character.getType(c) == Character.NON_SPACING_MARK
                || Character.getType(c) == Character.COMBINING_SPACING_MARK;
    }

    private static Set<String> list(String code) {
        return LISTS.computeIfAbsent(code, key -> {
            Set<String> list = new HashSet<>();
            for (String line : UNLISTED.getOrDefault(code, StopLists.text(new Language(code)))
                    .split("\n", -1)) {
                String listed = StringUtils.substringBefore(line, '|').strip();
                Collections.addAll(list, listed.split(" ", -1));
            }
            // Many people type without accents.
            List.copyOf(list).forEach(word -> list.add(Folding.withoutAccents(word)));
            list.remove("");
            return list;
        });
    }

    /** Whether this language's common words are known. */
    public static boolean knows(Language language) {
        return !list(language.code()).isEmpty();
    }

    public int size() {
        return words.size();
    }

    /** How many of the words are common in this language. */
    public int in(Language language) {
        return count(list(language.code()), Set.of(), 1);
    }

    private int count(Set<String> list, Set<String> without, int shortest) {
        int count = 0;
        for (String word : words) {
            count += word.length() >= shortest && list.contains(word) && !without.contains(word) ? 1 : 0;
        }
        return count;
    }

    /**
     * Whether some other language fits clearly better. Only the words that tell the two apart count, and no single letter. Where the expected
     * language has no list, its neighbours would fit it too, so only English is tried.
     */
    public boolean speakAgainst(Language expected) {
        Set<String> own = list(expected.code());
        for (String code : own.isEmpty() ? List.of("en") : LANGUAGES) {
            int others = count(list(code), own, 2);
            if (others >= Math.max(2, words.size() * (own.isEmpty() ? 0.35 : 0.15))
                    && others > 3 * count(own, list(code), 1)) {
                return true;
            }
        }
        return false;
    }

    /** The language whose common words make up most of these texts, if that is at least a sixth. */
    public static Optional<Language> likeliest(List<CommonWords> texts) {
        int most = texts.stream().mapToInt(CommonWords::size).sum() / 6;
        Language likeliest = null;
        for (String code : LANGUAGES) {
            var language = new Language(code);
            int count = texts.stream().mapToInt(text -> text.in(language)).sum();
            if (count > most) {
                most = count;
                likeliest = language;
            }
        }
        return Optional.ofNullable(likeliest);
    }
}
