package org.lexitally.engine.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads an entry as the runs of tokens that a text may have for it. For one thread. */
public final class EntryReader {
    private static final String WILDCARD = String.valueOf(Tokenizer.WILDCARD);

    private final Tokenizer tokenizer;
    private final TextRules rules;

    /**
     * A folded token of an entry.
     *
     * @param attached as in {@link Tokens#isAttached}
     * @param unspaced whether it is in a script without spaces, where a text may have it as several words
     */
    public record Piece(String form, boolean word, boolean attached, boolean endsSentence, boolean unspaced) {

        /** How many of its characters are wildcards. */
        public int wildcards() {
            int count = 0;
            for (int i = 0; i < form.length() && word; i++) {
                count += isWildcard(form.charAt(i)) ? 1 : 0;
            }
            return count;
        }

        /** The same token in another spelling. */
        public Piece spelt(String other) {
            return new Piece(other, word, attached, endsSentence, unspaced);
        }
    }

    public EntryReader(TextRules rules) {
        tokenizer = new Tokenizer(rules);
        this.rules = rules;
    }

    /** The entry split as a text would be. */
    public List<Piece> asText(String entry) {
        return pieces(tokenizer.entry(entry), false);
    }

    /** The entry with each run of Chinese, Japanese or Thai in one piece, since ICU splits those by their context. */
    public List<Piece> read(String entry) {
        return pieces(tokenizer.entry(entry), true);
    }

    /** The other ways in which a text may have an entry that was {@link #read} so. Most entries have none. */
    public List<List<Piece>> otherReadings(String entry, List<Piece> read) {
        List<Piece> split = splitOtherwise(entry, read);
        List<Piece> umlauts = rules.spellsOutUmlauts() ? withUmlauts(read) : read;
        return split.equals(read) && umlauts.equals(read)
                ? List.of()
                : Stream.of(split, umlauts).filter(other -> !other.equals(read)).toList();
    }

    /**
     * {@code amo-t*} may be a word and a clitic, {@code *喜欢你} may be several words that start with 喜, and {@code u.s}
     * is two words in a text unless a period follows.
     */
    private List<Piece> splitOtherwise(String entry, List<Piece> read) {
        if (entry.indexOf('*') < 0 && entry.indexOf('.') < 0 && !entry.contains("[?]")) {
            return read;
        }
        if (!read.isEmpty() && read.get(0).unspaced() && read.get(0).form().startsWith(WILDCARD)) {
            List<Piece> other = new ArrayList<>(read);
            other.set(0, read.get(0).spelt(read.get(0).form().substring(1)));
            return other;
        }
        boolean joined = false;
        for (Piece piece : read) {
            joined |= (piece.form().indexOf('-') >= 0 || piece.form().indexOf('\'') >= 0) && piece.wildcards() > 0;
            joined |= piece.word() && piece.form().indexOf('.') >= 0;
        }
        return joined ? pieces(tokenizer.entry(entry, true), true) : read;
    }

    private List<Piece> withUmlauts(List<Piece> read) {
        List<Piece> other = new ArrayList<>(read);
        other.replaceAll(piece -> Umlauts.areSpeltOut(piece.form())
                ? piece.spelt(Umlauts.restored(piece.form(), rules.alphabet.folding))
                : piece);
        return other;
    }

    private static List<Piece> pieces(Tokens tokens, boolean joinsUnspaced) {
        List<Piece> pieces = new ArrayList<>(tokens.size());
        for (int token = 0; token < tokens.size(); token++) {
            int first = token;
            String form = tokens.folded(token);
            if (joinsUnspaced && goesOn(tokens, token)) {
                var run = new StringBuilder(form);
                while (goesOn(tokens, token)) {
                    run.append(tokens.form(++token));
                }
                form = run.toString();
            }
            boolean unspaced = token > first || (tokens.isWord(token) && isUnspaced(form.codePointAt(0)));
            pieces.add(new Piece(
                    form, tokens.isWord(token), tokens.isAttached(first), tokens.endsSentence(token), unspaced));
        }
        return pieces;
    }

    /** Whether the next word is in the same run. Spaces do not end one, unless a wildcard stands next to them. */
    private static boolean goesOn(Tokens tokens, int token) {
        if (token + 1 == tokens.size() || !tokens.isWord(token) || !tokens.isWord(token + 1)) {
            return false;
        }
        String form = tokens.folded(token);
        int next = tokens.folded(token + 1).codePointAt(0);
        int last = form.codePointBefore(form.length());
        if (isWildcard(last) || isWildcard(next)) {
            return tokens.to(token) == tokens.from(token + 1)
                    && form.codePoints().allMatch(c -> isWildcard(c) || isUnspaced(c));
        }
        return isUnspaced(form.codePointAt(0)) && isUnspaced(next);
    }

    private static boolean isUnspaced(int c) {
        return c >= 0xe00 && CharacterTable.isUnspaced(c);
    }

    private static boolean isWildcard(int c) {
        return c == Tokenizer.WILDCARD || c == Tokenizer.ANY_ONE;
    }
}
