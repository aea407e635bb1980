package org.lexitally.engine.internal.text;

/**
 * Where LIWC2015 ends words and sentences, as far as its output shows. Its own list of abbreviations is not known,
 * so the language's titles and the dotted letters that it is seen to join take the place of that list.
 */
final class Liwc2015Boundaries extends Boundaries {
    private final WordSet contractions;

    /** LIWC2015 splits all other dotted letters in its output, such as {@code D.C.} and {@code p.m.} */
    private final WordSet dottedLetters;

    Liwc2015Boundaries(TextBuffer text, Grammar grammar) {
        super(text, grammar);
        contractions = new WordSet("s t d m re ve ll", text.alphabet.folding);
        dottedLetters = new WordSet("u.s u.s.a b.s", text.alphabet.folding);
    }

    @Override
    boolean joins(int start, int before, int sign, int after, int letters) {
        return switch (text.folded(sign)) {
            case '\'' -> contractions.contains(text, after, text.lettersEnd(after)) || holdsWildcard(after);
            case '.' ->
                isDecimalPoint(sign)
                        || abbreviations.contains(text, start, sign)
                        || (letters == 1 && dottedLetters.contains(text, start, text.lettersEnd(after)));
            case '/' ->
                before == start
                        && text.isLetter(start)
                        && text.isLetter(after)
                        && text.isLetter(text.afterAccents(after));
            default -> false;
        };
    }

    private boolean isDecimalPoint(int sign) {
        return text.isDigit(sign - 1) && text.isDigit(sign + 1);
    }

    @Override
    boolean counts(int sign) {
        return text.folded(sign) != '/' && !isDecimalPoint(sign);
    }

    @Override
    boolean endsSentence(int wordStart, int at) {
        char sign = text.chars[at];
        int next = text.visibleFrom(at + 1);
        while ("\"')".indexOf(text.folded(next)) >= 0) {
            next++;
        }
        if ((sign < 0x80 || sign == '…') && !text.isSpace(next)) {
            return false;
        }
        boolean dotted = at - wordStart > 2 && text.chars[at - 2] == '.' && text.isLetter(at - 1);
        return sign != '.' || wordStart == at || !(dotted || abbreviations.contains(text, wordStart, at));
    }
}
