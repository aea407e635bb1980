package org.lexitally.engine.ops.dictionary.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.text.EntryReader;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.Tokenizer;

/**
 * Finds two entries that some text could match with a word in common: {@code happ*} and {@code happy}, {@code hot dog}
 * and {@code dog food}. In a script without spaces a common character is enough, since a word may end at any.
 */
final class OverlapFinder {
    private static final char STAR = Tokenizer.WILDCARD;

    /** All runs, by the characters that they open with before any wildcard. */
    private final NavigableMap<String, List<TokenRun>> byOpening = new TreeMap<>();

    private final List<TokenRun> runs = new ArrayList<>();

    /** A run of tokens that a term matches. A token may have wildcards. */
    private record TokenRun(Term term, List<String> tokens) {}

    OverlapFinder(List<Term> terms, TextRules rules) {
        var reader = new EntryReader(rules);
        for (Term term : terms) {
            Cancel.check();
            List<String> tokens = tokens(term.pieces());
            add(term, tokens);
            reader.otherReadings(String.valueOf(term.first().text()), term.pieces())
                    .forEach(other -> add(term, tokens(other)));
            // Other entries match inside a token too, as joy does in #joy.
            for (int i = 0; i < tokens.size(); i++) {
                for (String part : rules.parts(tokens.get(i))) {
                    List<String> inner = new ArrayList<>(tokens);
                    inner.set(i, part);
                    add(term, inner);
                }
            }
        }
    }

    private static List<String> tokens(List<EntryReader.Piece> pieces) {
        return pieces.stream()
                .flatMap(piece -> piece.unspaced() ? characters(piece.form()) : Stream.of(piece.form()))
                .toList();
    }

    /** A final star takes only the rest of a word, in which no other entry starts. */
    private static Stream<String> characters(String form) {
        int end = form.length() - (form.endsWith(String.valueOf(STAR)) ? 1 : 0);
        return form.substring(0, end).codePoints().mapToObj(Character::toString);
    }

    private void add(Term term, List<String> tokens) {
        if (!tokens.isEmpty()) {
            var run = new TokenRun(term, tokens);
            runs.add(run);
            byOpening
                    .computeIfAbsent(opening(tokens), key -> new ArrayList<>(1))
                    .add(run);
        }
    }

    private static String opening(List<String> tokens) {
        String text = String.join(" ", tokens) + " ";
        int end = 0;
        while (end < text.length() && !isWildcard(text.charAt(end))) {
            end++;
        }
        return text.substring(0, end);
    }

    /** The first two terms that overlap and pass the test. Each term overlaps itself too. */
    Optional<List<Term>> find(BiPredicate<Term, Term> test) {
        for (TokenRun one : runs) {
            for (int start = 0; start < one.tokens.size(); start++) {
                Cancel.check();
                List<String> rest = one.tokens.subList(start, one.tokens.size());
                for (TokenRun other : candidates(opening(rest))) {
                    if (startTogether(rest, other.tokens) && test.test(one.term, other.term)) {
                        return Optional.of(List.of(one.term, other.term));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The runs whose opening is the start of this one, or starts with it. */
    private List<TokenRun> candidates(String opening) {
        List<TokenRun> found = new ArrayList<>();
        String rest = opening;
        // Each step goes to a key that sorts before, and keeps only what that has in common with the opening.
        for (Map.Entry<String, List<TokenRun>> before; (before = byOpening.lowerEntry(rest)) != null; ) {
            int common = 0;
            while (common < before.getKey().length() && before.getKey().charAt(common) == rest.charAt(common)) {
                common++;
            }
            rest = rest.substring(0, common);
            found.addAll(byOpening.getOrDefault(rest, List.of()));
        }
        byOpening.subMap(opening, opening + Character.MAX_VALUE).values().forEach(found::addAll);
        return found;
    }

    private static boolean startTogether(List<String> one, List<String> other) {
        return IntStream.range(0, Math.min(one.size(), other.size()))
                .allMatch(i -> shareWord(one.get(i), other.get(i)));
    }

    /** Whether some word fits both patterns. {@code fits[i][j]} says so for what follows i and j of their characters. */
    private static boolean shareWord(String one, String other) {
        var fits = new boolean[one.length() + 2][other.length() + 2];
        for (int i = one.length(); i >= 0; i--) {
            for (int j = other.length(); j >= 0; j--) {
                if (one.startsWith(String.valueOf(STAR), i) || other.startsWith(String.valueOf(STAR), j)) {
                    fits[i][j] = fits[i + 1][j] || fits[i][j + 1];
                } else if (i < one.length() && j < other.length()) {
                    char a = one.charAt(i);
                    char b = other.charAt(j);
                    fits[i][j] = fits[i + 1][j + 1] && (a == b || isWildcard(a) || isWildcard(b));
                } else {
                    fits[i][j] = i == one.length() && j == other.length();
                }
            }
        }
        return fits[0][0];
    }

    private static boolean isWildcard(char c) {
        return c == STAR || c == Tokenizer.ANY_ONE;
    }
}
