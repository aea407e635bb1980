package org.lexitally.engine.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import org.jspecify.annotations.Nullable;

/** Makes tokens of all that is not just plain letters before a space: signs, faces, links, and joined or marked words. */
final class TokenRules {
    private final Characters text;
    private final Tokens tokens;
    private final TextCounts counts;
    private final Boundaries boundaries;
    private final Clitics clitics;
    private final Faces faces;
    private @Nullable BreakIterator segmenter;

    TokenRules(Characters text, Grammar grammar, Tokens tokens, TextCounts counts) {
        this.text = text;
        this.tokens = tokens;
        this.counts = counts;
        boundaries = new Boundaries(text, grammar);
        clitics = new Clitics(text, grammar);
        faces = new Faces(text);
    }

    void plainWord(int start, int end) {
        tokens.add(Tokens.WORD, start, end, end - start);
        counts.addWord(end - start);
    }

    /** Takes the plain letters before a stop that is not just the space after them, and returns where that ends. */
    int upTo(int start, int stop) {
        if (text.chars[stop] == ' ') {
            return stop + 1;
        }
        if (text.kind(stop) != Alphabet.SIGN) {
            return token(start);
        }
        boolean last = text.chars[stop + 1] == ' ';
        if (stop > start) {
            if (!last && boundaries.mayGoOn(stop)) {
                return token(start);
            }
            plainWord(start, stop);
        }
        return last ? sign(stop) : token(stop);
    }

    /** Takes whatever starts here, and returns where it ends. */
    private int token(int start) {
        int kind = text.kind(start);
        int keycapEnd = kind == Alphabet.DIGIT || kind == Alphabet.SIGN ? faces.keycapEnd(start) : start;
        if (kind == Alphabet.EMOJI || keycapEnd > start) {
            int end = kind == Alphabet.EMOJI ? faces.emojiEnd(start) : keycapEnd;
            tokens.add(Tokens.SIGN, start, end, faces.foldEmoji(start, end));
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
            int repeatsEnd = faces.repeatsEnd(end);
            tokens.add(Tokens.SIGN, start, repeatsEnd, text.fold(start, end));
            countSigns(start, end);
            return repeatsEnd;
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
        int entryEnd = text.folded(end) == Characters.WILDCARD && text.isLetter(end) ? end + 1 : end;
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
        int letters = 0;
        int at = start;
        for (; at < formEnd && foldInPlace(at, text.folded(at)); at++) {
            int code = text.code(at);
            if (code >= Alphabet.PLAIN) {
                tokens.codebook.plain[text.chars[at]] = tokens.folded[at];
                letters++;
            } else if (code != Alphabet.SPACE_CODE) {
                counts.addSign((char) code);
            }
        }
        if (at == end) {
            tokens.add(Tokens.WORD, start, end, end - start);
        } else {
            tokens.add(Tokens.WORD, start, end, text.fold(start, formEnd));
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
            if (text.kind(at) == Alphabet.SIGN) {
                counts.addSign(text.folded(at));
            }
        }
    }
}
