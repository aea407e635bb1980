package org.lexitally.engine.internal.text;

/**
 * Finds the words inside a joined form: French {@code l'eau} and {@code dit-il}, Italian {@code dell'arte}, Catalan
 * {@code porta'l}, Portuguese {@code dá-me}, Romanian {@code s-a}.
 */
final class Clitics {
    private final TextBuffer text;
    private final char procliticSign;
    /** What joins an enclitic to its host, besides a hyphen. */
    private final char encliticSign;

    private final boolean elidesFreely;
    private final boolean french;
    private final boolean any;
    private final WordSet proclitics;
    private final WordSet enclitics;
    private final WordSet endings;
    private final WordSet falseHosts;

    Clitics(TextBuffer text, Grammar grammar) {
        this.text = text;
        procliticSign = grammar.procliticSign();
        encliticSign = grammar == Grammar.CA ? '\'' : '-';
        elidesFreely = grammar.elidesFreely();
        french = grammar == Grammar.FR;
        falseHosts = new WordSet(grammar.falseHosts(), text.alphabet.folding);
        any = elidesFreely
                || !grammar.proclitics().isEmpty()
                || !grammar.enclitics().isEmpty();
        proclitics = new WordSet(grammar.proclitics(), text.alphabet.folding);
        enclitics = new WordSet(grammar.enclitics(), text.alphabet.folding);
        endings = new WordSet(grammar.endings(), text.alphabet.folding);
    }

    boolean exist() {
        return any;
    }

    /** Whether a word that starts with this folded letter or digit can have an elided one before it. */
    static boolean elidesBefore(char first) {
        char bare = first < 0x80
                ? first
                : Folding.withoutAccents(String.valueOf(first)).charAt(0);
        return "aeiouyh0123456789".indexOf(bare) >= 0;
    }

    /** Where the enclitic that starts here ends: at the sign before the next, or at {@code end}. */
    int encliticEnd(int start, int end) {
        int at = start;
        while (at < end && !opensEnclitic(at)) {
            at++;
        }
        return at;
    }

    private boolean opensEnclitic(int at) {
        return text.folded(at) == '-' || text.folded(at) == encliticSign;
    }

    private int next(char sign, int start, int end) {
        int at = start;
        while (at < end && text.folded(at) != sign) {
            at++;
        }
        return at;
    }

    /** Where the clitic that opens the form ends, or {@code start} if none does. */
    int procliticEnd(int start, int end) {
        int at = next(procliticSign, start, end);
        boolean elided = at < end && elidesFreely && (elidesBefore(text.folded(at + 1)) || text.isWildcard(at + 1));
        return elided || (at < end && proclitics.contains(text, start, at)) ? at : start;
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
        if (hostEnd == cliticsEnd) {
            return end;
        }
        // No French clitic has an accent, and where accents are ignored, jour-là must still differ from prends-la.
        boolean whole = french
                ? falseHosts.contains(text, start, hostEnd)
                        || text.chars[end - 1] == 'à'
                        || text.kind(end - 1) == CharacterTable.MARK
                : isNumeral(start, hostEnd);
        return whole ? end : hostEnd;
    }

    /** Where the form of a host with clitics ends. The t of French {@code a-t-il} only links two vowels, and is left out. */
    int hostFormEnd(int start, int hostEnd) {
        return french && hostEnd - start > 2 && text.folded(hostEnd - 1) == 't' && text.folded(hostEnd - 2) == '-'
                ? hostEnd - 2
                : hostEnd;
    }

    boolean isEnding(int start, int end) {
        return endings.contains(text, start, end);
    }

    private int lastSign(int start, int end) {
        int at = end - 1;
        while (at > start && !opensEnclitic(at)) {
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
