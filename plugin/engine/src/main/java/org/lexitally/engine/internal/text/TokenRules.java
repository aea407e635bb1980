package org.lexitally.engine.internal.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.TextSettings;

/** Makes tokens of all that is not just plain letters before a space: signs, emoticons, links, and joined or marked words. */
final class TokenRules {
    /** ICU holds several arrays as long as a run without spaces, so a longer one is split a window at a time. */
    private static final int WINDOW = 4096;
    /** A window's last words may be cut short, so this much of it is split again with the next. */
    private static final int MARGIN = 256;

    private final TextBuffer text;
    private final Tokens tokens;
    private final TextCounts counts;
    private final Boundaries boundaries;
    private final Clitics clitics;
    private final Emoticons emoticons;
    private final SocialTags tags;

    private final boolean standard;
    private final SocialMedia social;
    private @Nullable BreakIterator wordBreaks;
    private @Nullable ChineseSplitter chinese;

    TokenRules(TextBuffer text, TextRules rules, Tokens tokens, TextCounts counts) {
        this.text = text;
        this.tokens = tokens;
        this.counts = counts;
        standard = rules.profile == Profile.STANDARD;
        social = rules.social;
        boundaries = standard ? new Boundaries(text, rules.grammar) : new Liwc2015Boundaries(text, rules.grammar);
        clitics = new Clitics(text, standard ? rules.grammar : Grammar.OTHER);
        emoticons = new Emoticons(text);
        tags = new SocialTags(text, boundaries, rules.grammar);
    }

    /** Gets ready for a new text or entry. {@link Tokenizer#entry(String, boolean)} says what {@code split} does. */
    void start(boolean split) {
        // An entry has a second reading only where hyphens and apostrophes sometimes split words: with clitics, or in
        // LIWC2015.
        boundaries.splitsAtWildcards = split && (!standard || clitics.exist());
        boundaries.joinsAtPeriods = text.isEntry() && !split;
        tags.clear();
    }

    /** An entry always keeps its links and tags, or {@code #*} could become every word. */
    private SocialMedia social() {
        return text.isEntry() ? SocialMedia.KEEP : social;
    }

    private void plainWord(int start, int end) {
        tokens.add(Tokens.WORD, start, end, end - start);
        counts.addWord(end - start);
    }

    /** Takes the tokens from {@code start} on, where the plain letters end at {@code stop} with no space, and returns their end. */
    int takeUpToStop(int start, int stop) {
        if (text.chars[stop] == ' ') {
            return stop + 1;
        }
        if (text.kind(stop) != CharacterTable.SIGN) {
            return token(start);
        }
        boolean last = text.chars[stop + 1] == ' ';
        if (stop > start) {
            // A single letter may be the eyes of an emoticon.
            if (!last && (stop == start + 1 || boundaries.mayGoOn(stop))) {
                return token(start);
            }
            plainWord(start, stop);
        }
        return last ? sign(stop) : token(stop);
    }

    /** Adds the token that starts here, if any, and returns where it ends. */
    private int token(int start) {
        int kind = text.kind(start);
        int keycapEnd =
                kind == CharacterTable.DIGIT || kind == CharacterTable.SIGN ? emoticons.keycapEnd(start) : start;
        if (kind == CharacterTable.EMOJI || keycapEnd > start) {
            int end = kind == CharacterTable.EMOJI ? emoticons.emojiEnd(start) : keycapEnd;
            tokens.add(Tokens.SIGN, start, end, emoticons.foldEmoji(start, end));
            if (end > start + 1 || "©®™".indexOf(text.chars[start]) < 0) {
                counts.addEmoji();
            }
            return end;
        }
        if (kind == CharacterTable.UNSPACED) {
            return unspacedWords(start);
        }
        if (kind != CharacterTable.SIGN && kind < CharacterTable.COMPLEX) {
            return text.after(start);
        }
        int end = standard && (kind == CharacterTable.SIGN || text.kind(start + 1) == CharacterTable.SIGN)
                ? emoticons.emoticonEnd(start)
                : start;
        if (end > start) {
            int repeatsEnd = emoticons.repeatsEnd(end);
            tokens.add(Tokens.SIGN, start, repeatsEnd, text.fold(start, end));
            countSigns(start, end);
            return repeatsEnd;
        }
        if (kind != CharacterTable.SIGN) {
            return spacedWords(start);
        }
        return text.folded(start) == '#' || text.folded(start) == '@' ? tag(start) : sign(start);
    }

    private int tag(int sign) {
        boolean hashtag = text.folded(sign) == '#';
        boolean kept = hashtag
                ? social().hashtags() == TextSettings.Hashtags.KEEP
                : social().mentions() == TextSettings.Use.KEEP;
        int end = kept && !standard ? sign : tags.end(sign);
        if (end == sign || (kept && !tags.isSpaced(sign, end))) {
            return sign(sign);
        }
        if (kept) {
            word(sign, end, end);
        } else if (hashtag && social().hashtags() == TextSettings.Hashtags.WORDS) {
            hashtagWords(sign + 1, end);
        }
        return end;
    }

    private void hashtagWords(int start, int end) {
        for (int at = start; at < end; ) {
            if (text.isAlphanumeric(at)) {
                int wordEnd = tags.wordEnd(at, end);
                word(at, wordEnd, wordEnd);
                at = wordEnd;
            } else {
                at = text.kind(at) == CharacterTable.UNSPACED ? unspacedWords(at) : text.after(at);
            }
        }
    }

    private int sign(int at) {
        char sign = text.folded(at);
        // An invisible mark after a sign is part of it, so that what follows still touches it.
        int end = text.visibleFrom(text.after(at));
        int last = tokens.size() - 1;
        boolean ends = Punctuation.of(sign).canEndSentence()
                && boundaries.endsSentence(
                        last >= 0 && tokens.isWord(last) && tokens.to(last) == at ? tokens.from(last) : at, at);
        int kind = ends ? Tokens.SENTENCE_END : Tokens.SIGN;
        if (foldInPlace(at, sign)) {
            tokens.add(kind, at, end, 1);
        } else {
            tokens.add(kind, at, end, text.fold(at, end));
        }
        counts.addSign(sign);
        if (ends) {
            counts.endSentence();
        }
        return end;
    }

    private int spacedWords(int start) {
        int end = boundaries.wordEnd(start);
        boolean dropsLinks = social().links() == TextSettings.Use.DROP;
        int linkEnd = standard || dropsLinks ? boundaries.linkEnd(start, end) : start;
        if (linkEnd > end && dropsLinks) {
            return linkEnd;
        }
        linkEnd = linkEnd > end && boundaries.isOneWord(start, linkEnd) ? linkEnd : start;
        if (linkEnd > end || !clitics.exist()) {
            end = Math.max(end, linkEnd);
            word(start, end, end);
            return end;
        }
        int at = proclitics(start, end);
        int cut = clitics.hostEnd(at, end);
        word(at, cut < end ? clitics.hostFormEnd(at, cut) : cut, cut);
        while (cut < end) {
            at = sign(cut);
            int cliticEnd = clitics.encliticEnd(at, end);
            cut = cliticEnd < end && clitics.isEnding(cliticEnd + 1, end) ? end : cliticEnd;
            word(proclitics(at, cliticEnd), cliticEnd, cut);
        }
        return end;
    }

    /** Takes the clitics that open this form, and returns where the rest starts. */
    private int proclitics(int start, int end) {
        int at = start;
        for (int cut = clitics.procliticEnd(at, end); cut > at; cut = clitics.procliticEnd(at, end)) {
            word(at, cut, cut);
            at = sign(cut);
        }
        return at;
    }

    private int unspacedWords(int start) {
        int usualEnd = start;
        while (usualEnd - start < WINDOW && isUsualChinese(text.chars[usualEnd])) {
            usualEnd++;
        }
        int end = text.unspacedEnd(usualEnd, WINDOW - (usualEnd - start));
        boolean usual = end == usualEnd;
        IntUnaryOperator endOfWord = usual ? chineseWords(start, end) : otherWords(start, end);
        // An entry's wildcard belongs to the word before it.
        int entryEnd = text.isWildcard(end) && text.chars[end] == TextBuffer.WILDCARD ? end + 1 : end;
        int settled = end - start < WINDOW ? end : end - MARGIN;
        int from = start;
        while (from < settled) {
            int to = start + endOfWord.applyAsInt(from - start);
            int wordEnd = to == end ? entryEnd : to;
            if (usual && wordEnd == to) {
                tokens.addEscaped(text.chars, from, to);
                counts.addWord(to - from);
            } else if (text.countAlphanumeric(from, wordEnd) > 0) {
                word(from, wordEnd, wordEnd);
            }
            from = wordEnd;
        }
        return from;
    }

    /** Unicode's main block of ideographs, in which folding and normalizing change nothing. */
    private static boolean isUsualChinese(char c) {
        return c >= 0x4e00 && c <= 0x9fff;
    }

    private IntUnaryOperator chineseWords(int start, int end) {
        if (chinese == null) {
            chinese = new ChineseSplitter();
        }
        chinese.split(text.chars, start, end - start);
        return chinese;
    }

    private IntUnaryOperator otherWords(int start, int end) {
        if (wordBreaks == null) {
            wordBreaks = BreakIterator.getWordInstance(ULocale.ROOT);
        }
        BreakIterator breaks = wordBreaks;
        breaks.setText(new String(text.chars, start, end - start));
        return from -> breaks.next();
    }

    /** Adds a word. From {@code formEnd} to {@code end} is a verb's ending or a linking sound, which is not part of its form. */
    private void word(int start, int formEnd, int end) {
        int letters = 0;
        int at = start;
        for (; at < formEnd && foldInPlace(at, text.folded(at)); at++) {
            int code = text.code(at);
            if (code >= CharacterTable.PLAIN) {
                tokens.codebook.plain[text.chars[at]] = (char) Byte.toUnsignedInt(tokens.folded[at]);
                letters++;
            } else if (code != CharacterTable.SPACE_CODE && boundaries.counts(at)) {
                counts.addSign((char) code);
            }
        }
        if (at == end) {
            tokens.add(Tokens.WORD, start, end, end - start);
        } else {
            CharSequence form = tokens.hasBrokenWords() ? text.foldBroken(start, formEnd) : text.fold(start, formEnd);
            tokens.add(Tokens.WORD, start, end, form);
            letters += text.countAlphanumeric(at, formEnd);
            countSigns(at, end);
        }
        counts.addWord(letters);
    }

    /** Returns whether the character here has a folded form of one byte, which then stands at its place. */
    private boolean foldInPlace(int at, char form) {
        tokens.folded[at] = form == 0 ? Codebook.NONE : tokens.codebook.encode(form);
        return tokens.folded[at] != Codebook.NONE;
    }

    private void countSigns(int start, int end) {
        for (int at = start; at < end; at = text.after(at)) {
            if (text.kind(at) == CharacterTable.SIGN && boundaries.counts(at)) {
                counts.addSign(text.folded(at));
            }
        }
    }
}
