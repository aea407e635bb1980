package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lexitally.engine.dictionary.Entry;

/** A sample of a language's entries, to tell their script and whether they are English. Many dictionaries name no language. */
public final class EntrySample {
    private static final int SIZE = 300;
    private static final int FEWEST_TO_JUDGE = 20;

    /** A quarter to a half of an English lexicon has these spellings. A language with as many of them also has accents. */
    private static final Pattern ENGLISH_SPELLING = Pattern.compile(
            "th|wh|sh|ea[^u]|oa[dtkms]|igh|ow|ness|less|[a-z]{2}(y|ed|ful|ous|ive|ate|ize)\\b|[^ ]{3}ing\\b");

    private final List<String> entries = new ArrayList<>();

    public EntrySample(List<Entry> all) {
        int step = all.size() / SIZE + 1;
        for (int i = 0; i < all.size(); i += step) {
            String text = all.get(i).text();
            if (text != null && script(text) != Character.UnicodeScript.COMMON) {
                entries.add(text.toLowerCase(Locale.ROOT));
            }
        }
    }

    /** The script of most of the first letters, or COMMON where there are none. Japanese counts as Han. */
    public static Character.UnicodeScript script(String text) {
        int latin = 0;
        int others = 0;
        Character.UnicodeScript other = Character.UnicodeScript.COMMON;
        for (int i = 0; i < text.length() && latin + others < 200; i++) {
            char c = text.charAt(i);
            if (Character.isLetter(c) && (c < '\u0370' || (c >= '\u1e00' && c < '\u1f00'))) {
                latin++;
            } else if (Character.isLetter(c)) {
                // An ideograph says as much as several letters.
                others += Character.isIdeographic(c) ? 3 : 1;
                other = other == Character.UnicodeScript.COMMON ? Character.UnicodeScript.of(c) : other;
            }
        }
        if (other == Character.UnicodeScript.HIRAGANA || other == Character.UnicodeScript.KATAKANA) {
            other = Character.UnicodeScript.HAN;
        }
        return latin > 2 * others ? Character.UnicodeScript.LATIN : other;
    }

    /** The scripts that entries are written in. There are none where all are emoji or signs. */
    Set<Character.UnicodeScript> scripts() {
        return entries.stream().map(EntrySample::script).collect(Collectors.toSet());
    }

    boolean looksEnglish() {
        return entries.size() >= FEWEST_TO_JUDGE
                && entries.stream().filter(ENGLISH_SPELLING.asPredicate()).count() > 0.2 * entries.size()
                && entries.stream()
                                .filter(entry -> entry.chars().anyMatch(c -> c > '~'))
                                .count()
                        < 0.05 * entries.size();
    }
}
