package org.lexitally.engine.internal.text;

import org.lexitally.engine.api.InputException;
import org.lexitally.engine.text.Profile;

/**
 * Splits texts and dictionary entries into folded tokens, and counts words, sentences and punctuation on the way. It
 * reuses its buffers, so each thread needs its own.
 */
public final class Tokenizer {
    /** Stands for a wildcard in the tokens of an entry, so that {@code *} there always means a literal star. */
    public static final char WILDCARD = TextBuffer.WILDCARD;

    /** The wildcard for exactly one letter or digit, which an entry spells {@code [?]}. */
    public static final char ANY_ONE = TextBuffer.ANY_ONE;

    static final int LONGEST_TEXT = 100_000_000;

    /** After this many tokens, a portion ends with its sentence, so that it stays in the processor's cache. */
    private static final int PORTION = 512;

    /** After this many, it is cut short, so that a huge text with no punctuation needs no more memory than another. */
    private static final int LONGEST_PORTION = 1 << 15;

    private static final int WINDOW = 2048;

    private final TextBuffer text;
    private final TokenRules rules;
    private final Tokens tokens;
    private final TextCounts counts;
    private final PlainText plain;
    private final boolean standard;

    private int foldedEnd;
    private int position;
    private boolean cut;

    public Tokenizer(TextRules rules) {
        text = new TextBuffer(rules.alphabet);
        plain = new PlainText(rules);
        tokens = new Tokens(plain);
        counts = new TextCounts(rules.profile);
        standard = rules.profile == Profile.STANDARD;
        this.rules = new TokenRules(text, rules, tokens, counts);
    }

    /** Starts on a text. Each call of {@link #next} then gives a portion of its tokens, usually whole sentences. */
    public void start(String source) {
        start(source, false, false);
    }

    /** All tokens of a dictionary entry. */
    public Tokens entry(String entry) {
        return entry(entry, false);
    }

    /**
     * An entry may leave open where its words end. With {@code split}, {@code amo-t*} is a word and a clitic, and
     * {@code u.s} and {@code x.com} are two words as in a text. Otherwise each is one, as in "U.S." and "x.com/home".
     */
    Tokens entry(String entry, boolean split) {
        start(Wildcards.mark(entry, text), true, split);
        scan(Integer.MAX_VALUE);
        return tokens;
    }

    /** Puts the next portion into {@link #tokens}, and returns false once there is none. */
    public boolean next() {
        return next(0);
    }

    /** Like {@link #next()}, but the new portion starts with the last {@code kept} tokens of the one before. */
    public boolean next(int kept) {
        if (position >= text.length) {
            return false;
        }
        if (kept > 0) {
            tokens.keepLast(kept);
        } else {
            tokens.clear(text.length);
        }
        scan(PORTION);
        return tokens.size() > 0;
    }

    /** Whether the portion ends within a sentence, which happens only after tens of thousands of tokens. */
    public boolean isCut() {
        return cut;
    }

    public Tokens tokens() {
        return tokens;
    }

    /** The counts of the text so far. */
    public TextCounts counts() {
        return counts;
    }

    /**
     * Counts these tokens as one word, as LIWC2015 does with a match. Its length takes in the spaces and hyphens, and
     * the signs of an emoticon are no longer punctuation.
     */
    public void countAsOneWord(int first, int end) {
        int length = 0;
        for (int token = first; token < end; token++) {
            char sign = text.folded(tokens.from(token));
            if (tokens.isWord(token)) {
                int letters = text.countAlphanumeric(tokens.from(token), tokens.to(token));
                counts.correctWords(-1, letters);
                length += letters;
            } else if (text.kind(tokens.from(token)) == CharacterTable.SIGN
                    && tokens.form(token).length() == 1) {
                counts.addSigns(sign, tokens.isWord(first) ? 0 : -1);
                length += sign == '\'' || sign == '.' ? 0 : 1;
            }
            length += token > first && tokens.from(token) > tokens.to(token - 1) ? 1 : 0;
        }
        counts.correctWords(1, length);
    }

    private void start(String source, boolean wildcards, boolean split) {
        if (source.length() > LONGEST_TEXT) {
            throw new InputException("A text has " + source.length() + " characters, and the limit is " + LONGEST_TEXT
                    + ". Split it into several rows.");
        }
        plain.clear();
        if (source.length() >= WINDOW) {
            load(standard ? plain.of(source, wildcards) : source, wildcards);
        } else {
            load(source, wildcards);
            String read = foldWhole() && standard ? plain.of(source, wildcards) : source;
            if (!read.equals(source)) {
                load(read, wildcards);
            }
        }
        rules.start(split);
        counts.clear();
        position = 0;
    }

    private void load(String source, boolean wildcards) {
        text.reset(source, wildcards);
        tokens.clear(text.length);
        foldedEnd = 0;
    }

    /** Folds a short text, and returns whether it has one of the {@link PlainText#TRIGGERS}. That is faster than a search. */
    private boolean foldWhole() {
        char[] chars = text.chars;
        char[] codes = tokens.codebook.plain;
        byte[] folded = tokens.folded;
        int end = text.length + 1;
        int met = 0;
        for (int at = 0; at < end; at++) {
            int code = codes[chars[at]];
            folded[at] = (byte) code;
            met |= code;
        }
        foldedEnd = end;
        return met >= Codebook.TRIGGER;
    }

    /**
     * The hot loop. Most of a text is plain letters up to a space, and those words need no rule. So the text is folded
     * ahead into bytes, with zero for any other character, and a word ends at the next zero.
     */
    private void scan(int portion) {
        cut = false;
        char[] chars = text.chars;
        int length = text.length;
        int at = position;
        int block = at;
        long stops = stopsFrom(block);
        while (at < length) {
            if (stops == 0) {
                if (tokens.size() >= LONGEST_PORTION && cutsAt(at)) {
                    break;
                }
                block = Math.max(at, block + Long.SIZE);
                stops = stopsFrom(block);
                continue;
            }
            int stop = block + Long.numberOfTrailingZeros(stops);
            if (stop > at && chars[stop] <= ' ') {
                at = tokens.addPlainWords(chars, at, block, stops, counts);
                stops &= at - block < Long.SIZE ? -1L << (at - block) : 0;
            } else {
                at = rules.takeUpToStop(at, stop);
                stops &= at - block < Long.SIZE ? -1L << (at - block) : 0;
                if (tokens.size() >= portion
                        && tokens.endsSentence(tokens.size() - 1)
                        && (text.isSpace(at) || text.kind(at) == CharacterTable.UNSPACED)) {
                    break;
                }
            }
        }
        position = at;
    }

    /** Whether a portion may be cut here. Not between a word and its sign: the word decides if the sign ends a sentence. */
    private boolean cutsAt(int at) {
        cut = text.kind(at) != CharacterTable.SIGN || !tokens.isWord(tokens.size() - 1);
        return cut;
    }

    /** A bit for each of the next 64 characters that is not a plain letter or digit, up to the space after the text. */
    private long stopsFrom(int block) {
        if (block + Long.SIZE > foldedEnd && foldedEnd <= text.length) {
            foldAhead(block);
        }
        return tokens.zeros(block) & -1L >>> Math.max(0, block + Long.SIZE - 1 - text.length);
    }

    /** Folds the next window. The codebook learns its letters while the text is read, so folding it all would miss them. */
    private void foldAhead(int from) {
        char[] chars = text.chars;
        char[] codes = tokens.codebook.plain;
        byte[] folded = tokens.folded;
        int end = Math.min(from + WINDOW, text.length + 1);
        for (int at = from; at < end; at++) {
            folded[at] = (byte) codes[chars[at]];
        }
        foldedEnd = end;
    }
}
