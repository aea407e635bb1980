package org.lexitally.engine.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.lexitally.engine.text.Profile;

/**
 * What else an entry may match in a folded word of a text: the word without what is attached to it, or in its usual
 * spelling. The word stays one word in the count. This runs when a word is first seen, and not for each use of it.
 */
final class WordParts {
    /** What French, Italian and Catalan elide before a vowel. No English contraction starts so. */
    private static final Set<String> ELIDED = Set.of(("c d j l m n s t qu jusqu lorsqu puisqu quoiqu"
                    + " un all coll dall dell nell sull quell quest anch bell buon ciascun nessun senz tutt")
            .split(" "));

    /** A name or term with a Turkish case ending. No English contraction ends so. */
    private static final Pattern TURKISH_SUFFIXED =
            Pattern.compile("[^']{3,}'(?:n?[ıiuü]n|n?[dt][ae]n?|[ny]?[aeıiuü]|y?l[ae]|l[ae]r.*)");

    /** These make a word of their own, as in {@code re-read} and {@code no-nonsense}. */
    private static final Set<String> PREFIXES =
            Set.of("anti bi co de dis ex in inter mid mis no non over post pre pro re sub un under".split(" "));

    private final Grammar grammar;
    private final Folding folding;
    private final boolean standard;
    private final boolean umlauts;

    WordParts(Grammar grammar, Folding folding, Profile profile) {
        this.grammar = grammar;
        this.folding = folding;
        standard = profile == Profile.STANDARD;
        // Only an entry with an umlaut gains a match, unless accents are ignored: then "does" would become "dos".
        umlauts = grammar == Grammar.DE || (grammar == Grammar.UNKNOWN && !folding.ignoresAccents());
    }

    List<String> of(CharSequence word) {
        if (word.length() > 1 && word.charAt(0) == '#') {
            String tag = word.toString().substring(1);
            List<String> parts = new ArrayList<>(List.of(tag));
            parts.addAll(ofUntagged(tag));
            return parts;
        }
        return ofUntagged(word);
    }

    private List<String> ofUntagged(CharSequence word) {
        if (grammar == Grammar.ZH) {
            return ChineseParts.of(word.toString());
        }
        if (!standard) {
            return List.of();
        }
        if ((grammar == Grammar.AR || grammar == Grammar.UNKNOWN) && ArabicParticles.mayOpen(word.charAt(0))) {
            return ArabicParticles.removed(word.toString());
        }
        String main = isJoined(word) ? mainWord(word.toString()) : "";
        if (umlauts && Umlauts.areSpeltOut(word)) {
            String usual = Umlauts.restored(word, folding);
            return main.isEmpty() ? List.of(usual) : List.of(usual, main);
        }
        return main.isEmpty() ? List.of() : List.of(main);
    }

    private static boolean isJoined(CharSequence word) {
        for (int i = 1; i < word.length() - 1; i++) {
            if (word.charAt(i) == '\'' || word.charAt(i) == '-') {
                return true;
            }
        }
        return false;
    }

    /** The word in Turkish {@code korku'nun}, in {@code l'abandon} or in a stutter, or else an empty string. */
    private String mainWord(String word) {
        int apostrophe = word.indexOf('\'');
        if (apostrophe > 0 && grammar.isTurkic()) {
            return word.substring(0, apostrophe);
        }
        boolean elided = apostrophe > 0
                && apostrophe + 1 < word.length()
                && (grammar == Grammar.UNKNOWN || grammar == Grammar.OTHER)
                && ELIDED.contains(word.substring(0, apostrophe))
                && Clitics.elidesBefore(word.charAt(apostrophe + 1));
        if (elided) {
            return word.substring(apostrophe + 1);
        }
        return grammar == Grammar.UNKNOWN && TURKISH_SUFFIXED.matcher(word).matches()
                ? word.substring(0, apostrophe)
                : stuttered(word);
    }

    /** The last piece of {@code i-i}, {@code it-it's} or {@code w-wha-what}. The {@code re} of {@code re-read} is no stutter. */
    private static String stuttered(String word) {
        int lastStart = word.lastIndexOf('-') + 1;
        if (lastStart == 0 || !word.regionMatches(lastStart, word, 0, 1)) {
            return "";
        }
        String[] pieces = word.split("-", -1);
        String last = pieces[pieces.length - 1];
        for (int i = 0; i < pieces.length - 1; i++) {
            String piece = pieces[i];
            if (piece.isEmpty() || Character.isDigit(piece.charAt(0)) || !last.startsWith(piece)) {
                return "";
            }
            boolean whole = piece.length() == last.length() || last.charAt(piece.length()) == '\'';
            if (!whole && pieces.length == 2 && PREFIXES.contains(piece)) {
                return "";
            }
        }
        return last;
    }
}
