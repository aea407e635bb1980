package org.lexitally.engine.text;

import org.lexitally.engine.table.InputException;

/**
 * Splits texts and dictionary entries into folded tokens, and counts words, sentences and punctuation on the way. It
 * reuses its buffers, so each thread needs its own.
 */
public final class Tokenizer {
    /** The wildcard in the tokens of an entry. A star there is a star. */
    public static final char WILDCARD = Characters.WILDCARD;

    static final int LONGEST_TEXT = 100_000_000;

    /** After this many tokens, a portion ends with its sentence, so that it stays in the processor's cache. */
    private static final int PORTION = 512;

    private static final int WINDOW = 2048;

    private final Characters text;
    private final TokenRules rules;
    private final Tokens tokens = new Tokens();
    private final TextCounts counts = new TextCounts();

    private int foldedEnd;
    private int position;

    public Tokenizer(TextRules rules) {
        text = new Characters(rules.alphabet);
        this.rules = new TokenRules(text, rules.grammar, tokens, counts);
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
        if (position >= text.length) {
            return false;
        }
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
        tokens.clear(text.length);
        counts.clear();
        position = 0;
        foldedEnd = 0;
    }

    /**
     * The hot loop. Most of a text is plain letters up to a space, and those words need no rule. So the text is folded
     * ahead into bytes, with zero for any other character, and a word ends at the next zero.
     */
    private void scan(int portion) {
        tokens.clear(text.length);
        char[] chars = text.chars;
        int length = text.length;
        int at = position;
        int block = at;
        long stops = stopsFrom(block);
        while (at < length) {
            if (stops == 0) {
                block = Math.max(at, block + Long.SIZE);
                stops = stopsFrom(block);
                continue;
            }
            int stop = block + Long.numberOfTrailingZeros(stops);
            if (stop > at && chars[stop] <= ' ') {
                rules.plainWord(at, stop);
                at = stop + 1;
                stops &= stops - 1;
            } else {
                at = rules.upTo(at, stop);
                stops &= at - block < Long.SIZE ? -1L << (at - block) : 0;
                if (tokens.size() >= portion && tokens.endsSentence(tokens.size() - 1) && text.isSpace(at)) {
                    break;
                }
            }
        }
        position = at;
    }

    /** A bit for each of the next 64 characters that is not a plain letter or digit. */
    private long stopsFrom(int block) {
        if (block + Long.SIZE > foldedEnd && foldedEnd <= text.length) {
            foldAhead(block);
        }
        return tokens.zeros(block);
    }

    /** Only a little at a time, since the codebook learns its letters from the text. */
    private void foldAhead(int from) {
        char[] chars = text.chars;
        byte[] plain = tokens.codebook.plain;
        byte[] folded = tokens.folded;
        int end = Math.min(from + WINDOW, text.length + 1);
        for (int at = from; at < end; at++) {
            folded[at] = plain[chars[at]];
        }
        foldedEnd = end;
    }
}
