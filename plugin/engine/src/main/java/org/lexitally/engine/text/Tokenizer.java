package org.lexitally.engine.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.table.InputException;

/**
 * Splits texts and dictionary entries into folded tokens, and counts words, sentences and punctuation on the way. It
 * reuses its buffers, so each thread needs its own.
 */
public final class Tokenizer {
    /** The wildcard in the tokens of an entry. A star there is a star. */
    public static final char WILDCARD = Characters.WILDCARD;

    static final int LONGEST_TEXT = 250_000_000;

    /** After this many tokens, a portion ends with its sentence, so that it stays in the processor's cache. */
    private static final int PORTION = 1024;

    private final Characters text;
    private final Boundaries boundaries;
    private final Clitics clitics;
    private final Faces faces;
    private final Tokens tokens = new Tokens();
    private final TextCounts counts = new TextCounts();
    private @Nullable BreakIterator segmenter;
    private int position;

    public Tokenizer(TextRules rules) {
        text = new Characters(rules.alphabet);
        boundaries = new Boundaries(text, rules.grammar);
        clitics = new Clitics(text, rules.grammar);
        faces = new Faces(text);
    }

    /** Starts on a text, which {@link #next} then gives in portions of whole sentences. */
    public void start(String source) {
        start(source, false);
    }

    /** All tokens of a dictionary entry. */
    public Tokens entry(String entry) {
        start(Wildcards.mark(entry, text), true);
        scan(Integer.MAX_VALUE);
        return tokens;
    }

    /** Puts the next sentences into {@link #tokens}, and returns false once there are none. */
    public boolean next() {
        scan(PORTION);
        return tokens.size() > 0;
    }

    public Tokens tokens() {
        return tokens;
    }

    /** The counts of the text so far. */
    public TextCounts counts() {
        return counts;
    }

    private void start(String source, boolean wildcards) {
        if (source.length() > LONGEST_TEXT) {
            throw new InputException("A text has " + source.length() + " characters, and the limit is " + LONGEST_TEXT
                    + ". Split it into several rows.");
        }
        text.reset(source, wildcards);
        counts.clear();
        position = 0;
    }

    private void scan(int portion) {
        tokens.clear();
        tokens.reserve(text.length - position);
        int at = plainWords(position);
        while (at < text.length) {
            at = token(at);
            if (tokens.size() >= portion && tokens.endsSentence(tokens.size() - 1) && text.isSpace(at)) {
                break;
            }
            at = plainWords(at);
        }
        position = Math.min(at, text.length);
    }

    /** The hot loop. Takes spaces, and words of plain letters that a space or a last sign ends, while there are any. */
    private int plainWords(int from) {
        char[] chars = text.chars;
        int[] codes = text.alphabet.codes;
        byte[] folded = tokens.folded;
        int length = text.length;
        int limit = tokens.limit();
        int at = from;
        while (at < length) {
            int code = codes[chars[at]];
            if (code >= Alphabet.PLAIN) {
                int start = at;
                do {
                    Tokens.CHARS.set(folded, limit, (char) code);
                    limit += 2;
                    code = codes[chars[++at]];
                } while (code >= Alphabet.PLAIN);
                boolean space = chars[at] == ' ';
                if (!space && (code >>> 16 != Alphabet.SIGN || codes[chars[at + 1]] != Alphabet.SPACE_CODE)) {
                    return start;
                }
                tokens.add(Tokens.WORD, start, at, limit);
                counts.addWord(at - start);
                if (!space) {
                    return at;
                }
            } else if (code != Alphabet.SPACE_CODE) {
                return at;
            }
            at++;
        }
        return at;
    }

    /** Takes whatever starts here, and returns where it ends. */
    private int token(int start) {
        int kind = text.kind(start);
        if (kind == Alphabet.SIGN && text.chars[start + 1] == ' ') {
            return sign(start);
        }
        int keycapEnd = kind == Alphabet.DIGIT || kind == Alphabet.SIGN ? faces.keycapEnd(start) : start;
        if (kind == Alphabet.EMOJI || keycapEnd > start) {
            int end = kind == Alphabet.EMOJI ? faces.emojiEnd(start) : keycapEnd;
            add(Tokens.SIGN, start, end, faces.foldEmoji(start, end));
            if (end > start + 1 || "©®™".indexOf(text.chars[start]) < 0) {
                counts.addEmoji();
            }
            return end;
        }
        if (kind == Alphabet.SIGN) {
            int end = faces.emoticonEnd(start);
            if (end == start) {
                return sign(start);
            }
            add(Tokens.SIGN, start, end, text.fold(start, end));
            countSigns(start, end);
            return end;
        }
        if (kind == Alphabet.UNSPACED) {
            return unspacedWords(start);
        }
        return text.isAlphanumeric(start) ? spacedWords(start) : text.after(start);
    }

    private int sign(int at) {
        char sign = text.folded(at);
        // An invisible mark after a sign is part of it, so that what follows still touches it.
        int end = text.visibleFrom(text.after(at));
        int last = tokens.size() - 1;
        boolean ends = Punctuation.of(sign).canEndSentence()
                && boundaries.endsSentence(
                        last >= 0 && tokens.isWord(last) && tokens.end(last) == at ? tokens.start(last) : at, at);
        add(ends ? Tokens.SENTENCE_END : Tokens.SIGN, at, end, text.fold(at, end));
        counts.addSign(sign);
        if (ends) {
            counts.endSentence();
        }
        return end;
    }

    private int spacedWords(int start) {
        int end = boundaries.wordEnd(start);
        int linkEnd = boundaries.linkEnd(start, end);
        if (linkEnd > end || !clitics.exist()) {
            end = Math.max(end, linkEnd);
            word(start, end, end);
            return end;
        }
        int at = start;
        for (int cut = clitics.procliticEnd(at, end); cut > at; cut = clitics.procliticEnd(at, end)) {
            word(at, cut, cut);
            at = sign(cut);
        }
        int cut = clitics.hostEnd(at, end);
        word(at, cut, cut);
        while (cut < end) {
            at = sign(cut);
            int cliticEnd = clitics.nextSign(at, end);
            cut = cliticEnd < end && clitics.isEnding(cliticEnd + 1, end) ? end : cliticEnd;
            word(at, cliticEnd, cut);
        }
        return end;
    }

    private int unspacedWords(int start) {
        int end = start;
        while (text.kind(end) >= Alphabet.INVISIBLE && text.kind(end) <= Alphabet.MARK) {
            end = text.after(end);
        }
        if (segmenter == null) {
            segmenter = BreakIterator.getWordInstance(ULocale.ROOT);
        }
        segmenter.setText(new String(text.chars, start, end - start));
        // An entry's wildcard belongs to the word before it.
        int entryEnd = text.folded(end) == WILDCARD && text.isLetter(end) ? end + 1 : end;
        for (int from = start, to = segmenter.next(); to != BreakIterator.DONE; to = segmenter.next()) {
            int wordEnd = start + to == end ? entryEnd : start + to;
            if (text.countAlphanumeric(from, wordEnd) > 0) {
                word(from, wordEnd, wordEnd);
            }
            from = wordEnd;
        }
        return entryEnd;
    }

    /** Adds a word. From {@code formEnd} to {@code end} is a verb's ending, which is not part of the clitic's form. */
    private void word(int start, int formEnd, int end) {
        add(Tokens.WORD, start, end, text.fold(start, formEnd));
        counts.addWord(text.countAlphanumeric(start, formEnd));
        countSigns(start, end);
    }

    private void countSigns(int start, int end) {
        for (int at = start; at < end; at = text.after(at)) {
            if (text.kind(at) == Alphabet.SIGN) {
                counts.addSign(text.folded(at));
            }
        }
    }

    private void add(byte kind, int start, int end, CharSequence form) {
        // Folding can lengthen a word, and the hot loop counts on room for the rest of the text.
        tokens.reserve(form.length() + text.length - end);
        tokens.add(kind, start, end, form);
    }
}
