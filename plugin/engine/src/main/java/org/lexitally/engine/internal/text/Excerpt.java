package org.lexitally.engine.internal.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import java.util.regex.Pattern;

/**
 * The part of a text that shows its language: its words and their punctuation, with no markup, links, mentions,
 * hashtags, numbers or emoji. Of a long text it has a few stretches, from the start to the end.
 */
public final class Excerpt {
    private static final int STRETCHES = 4;
    private static final int STRETCH = 250;
    private static final int LONGEST_LINK = 2_000;

    /** In a script without spaces, fewer letters are a word or a name. */
    private static final int UNSPACED_LETTERS = 4;

    private static final String PUNCTUATION = "'’-.,!?。、，！？،؟";
    private static final TextRules RULES = new TextRules(null, false);
    private static final Normalizer2 COMPATIBLE = Normalizer2.getNFKCInstance();

    /** Up to four words with a capital, and the particles between them, as in "Vincent van Gogh"; or two in capitals. */
    private static final Pattern NAME = Pattern.compile(
            " (?:\\p{Lu}\\p{L}*+(?:['’.-]\\p{L}*+)*+[,!?]? (?:(?:v[ao]n|d[aeiou][nrsl]?|l[ae]|te[nr]?|[ae]l|bin|y) )*+){1,4}");

    private static final Pattern SHOUTED = Pattern.compile("(?: [^\\p{Ll} ]++){3,} ");

    private final StringBuilder kept = new StringBuilder(" ");
    private int words;
    private int unspacedLetters;

    public Excerpt(String text) {
        String plain = text.indexOf('<') < 0 && text.indexOf('&') < 0 ? text : new PlainText(RULES).of(text, false);
        if (plain.length() <= STRETCHES * STRETCH) {
            add(plain);
            return;
        }
        for (int i = 0; i < STRETCHES; i++) {
            int start = (int) ((long) i * (plain.length() - STRETCH) / (STRETCHES - 1));
            add(plain.substring(i == 0 ? 0 : cut(plain, start), cut(plain, start + STRETCH)));
        }
    }

    /** The next place that is not inside a link. */
    private static int cut(String text, int from) {
        int at = from;
        while (at < text.length() && at - from < LONGEST_LINK && text.charAt(at) > ' ' && text.charAt(at) <= '~') {
            at++;
        }
        return at;
    }

    private void add(String stretch) {
        var text = new TextBuffer(RULES.alphabet);
        text.reset(COMPATIBLE.normalize(stretch), false);
        var links = new Links(text);
        var tags = new SocialTags(text, new Boundaries(text, RULES.grammar), RULES.grammar);
        int at = 0;
        while (at < text.length) {
            char c = text.chars[at];
            int end = c == '@' || c == '#' ? tags.end(at) : mayOpenLink(text, at) ? links.end(at) : at;
            if (end > at) {
                endWord();
                // A retweet opens with "RT @name:".
                if (c == '@' && " RT ".contentEquals(kept)) {
                    kept.setLength(1);
                    words = 0;
                }
                at = end;
            } else {
                addCharacter(text, at);
                at = text.after(at);
            }
        }
        endWord();
    }

    /** Spares nearly all words the search for a link, which has a dot or a colon inside it. */
    private static boolean mayOpenLink(TextBuffer text, int start) {
        if (text.isAlphanumeric(start - 1) || !text.isAlphanumeric(start)) {
            return false;
        }
        for (int at = start; text.chars[at] > ' ' && text.chars[at] <= '~'; at++) {
            if ((text.chars[at] == '.' || text.chars[at] == ':') && text.chars[at + 1] > ' ') {
                return true;
            }
        }
        return false;
    }

    private void addCharacter(TextBuffer text, int at) {
        int kind = text.kind(at);
        int c = text.codePoint(at);
        char last = kept.charAt(kept.length() - 1);
        if (kind >= CharacterTable.UNSPACED && kind != CharacterTable.DIGIT) {
            words += last == ' ' && kind != CharacterTable.UNSPACED ? 1 : 0;
            unspacedLetters += kind == CharacterTable.UNSPACED ? 1 : 0;
            // The model learnt "sooooo" as "soo".
            if (c != last || c != kept.charAt(kept.length() - 2)) {
                kept.appendCodePoint(c);
            }
        } else if (c == '¿' || c == '¡' || (last != ' ' && c != last && PUNCTUATION.indexOf(c) >= 0)) {
            words += last == ' ' ? 1 : 0;
            kept.appendCodePoint(c);
        } else if (kind != CharacterTable.INVISIBLE) {
            endWord();
        }
    }

    private void endWord() {
        if (kept.charAt(kept.length() - 1) != ' ') {
            kept.append(' ');
        }
    }

    /** Whether there is too little to go by: one word, or what looks like a name. */
    public boolean isTooShort() {
        return unspacedLetters < UNSPACED_LETTERS
                && (words < 2
                        || (words < 9
                                && NAME.matcher(kept).matches()
                                && !SHOUTED.matcher(kept).matches()));
    }

    /** The excerpt, with a space before and after each word. */
    public String lowerCase() {
        var lower = new StringBuilder(kept.length());
        for (int at = 0; at < kept.length(); at++) {
            lower.append((char) UCharacter.toLowerCase(kept.charAt(at)));
        }
        return lower.toString();
    }
}
