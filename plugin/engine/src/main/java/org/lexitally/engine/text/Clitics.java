package org.lexitally.engine.text;

/** Finds the words inside a joined form: French {@code l'eau}, Portuguese {@code dá-me}, Romanian {@code s-a}. */
final class Clitics {
    private final Characters text;
    private final char sign;
    private final boolean any;
    private final WordSet proclitics;
    private final WordSet enclitics;
    private final WordSet endings;

    Clitics(Characters text, Grammar grammar) {
        this.text = text;
        sign = grammar.cliticSign();
        any = !grammar.proclitics().isEmpty() || !grammar.enclitics().isEmpty();
        proclitics = new WordSet(grammar.proclitics(), text.alphabet.folding);
        enclitics = new WordSet(grammar.enclitics(), text.alphabet.folding);
        endings = new WordSet(grammar.endings(), text.alphabet.folding);
    }

    boolean exist() {
        return any;
    }

    /** The next joining sign, or {@code end}. */
    int nextSign(int start, int end) {
        int at = start;
        while (at < end && text.folded(at) != sign) {
            at++;
        }
        return at;
    }

    /** Where the clitic that opens the form ends, or {@code start} if none does. */
    int procliticEnd(int start, int end) {
        int at = nextSign(start, end);
        return at < end && proclitics.contains(text, start, at) ? at : start;
    }

    /** Where the host ends: at the sign before the clitics that close the form, or at {@code end}. */
    int hostEnd(int start, int end) {
        int last = lastSign(start, end);
        int cliticsEnd = last > start && isEnding(last + 1, end) ? last : end;
        int hostEnd = cliticsEnd;
        for (int at = lastSign(start, hostEnd);
                at > start && enclitics.contains(text, at + 1, hostEnd);
                at = lastSign(start, hostEnd)) {
            hostEnd = at;
        }
        return hostEnd == cliticsEnd || isNumeral(start, hostEnd) ? end : hostEnd;
    }

    boolean isEnding(int start, int end) {
        return endings.contains(text, start, end);
    }

    private int lastSign(int start, int end) {
        int at = end - 1;
        while (at > start && text.folded(at) != sign) {
            at--;
        }
        return at;
    }

    /** What follows a numeral is an ordinal's ending, as in Romanian {@code a 10-a} and {@code a XX-a}. */
    private boolean isNumeral(int start, int end) {
        CharSequence host = text.fold(start, end);
        boolean roman = host.length() > 1 || host.charAt(0) == 'x';
        for (int i = 0; i < host.length() && roman; i++) {
            roman = host.charAt(i) == 'x' || host.charAt(i) == 'i';
        }
        return roman || (text.isDigit(start) && text.isDigit(end - 1));
    }
}
