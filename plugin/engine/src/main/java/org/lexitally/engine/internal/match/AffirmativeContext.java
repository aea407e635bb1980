package org.lexitally.engine.internal.match;

import java.util.Map;
import org.lexitally.engine.internal.negation.Cue;
import org.lexitally.engine.internal.negation.CueMatch;
import org.lexitally.engine.internal.negation.Scopes;
import org.lexitally.engine.internal.text.Tokens;

/**
 * Finds the word that would stand before a negated word if the sentence had no negator, so that an entry which must be
 * preceded by "est" also matches in "n'est pas bien". English builds its negators on a verb, so there the verb counts in
 * its place, in the form that it has and in its plain form: "wasn't" stands for "was" and for "be".
 */
final class AffirmativeContext {
    /** The most tokens of negators and words of degree that are passed over, as in "pas du tout". */
    private static final int REACH = 6;

    private static final Map<String, String> IRREGULAR =
            Map.of("won't", "will", "wont", "will", "can't", "can", "cant", "can", "cannot", "can", "ain't", "is");

    private static final Map<String, String> PLAIN_FORMS = Map.of(
            "do", "do", "does", "do", "did", "do", "am", "be", "is", "be", "are", "be", "was", "be", "were", "be");

    private final Tokens tokens;
    private final Forms forms;

    /** Tries a word before the match, and returns whether some entry asked for it. */
    interface WordTest {
        /** The word has this form, and stands at this token. */
        boolean accepts(int token, int form);
    }

    AffirmativeContext(Tokens tokens, Forms forms) {
        this.tokens = tokens;
        this.forms = forms;
    }

    /** Tries the words that may be meant, the nearest first, until one is accepted. */
    void find(int start, Scopes scopes, int[] formOfToken, WordTest test) {
        boolean negated = false;
        for (int token = start - 1; token >= Math.max(0, start - 1 - REACH); token--) {
            CueMatch cue = scopes.cueAt(token);
            boolean negator = cue != null && cue.cue().role().negates();
            boolean passed =
                    negator || (cue != null && (cue.cue().role().grades() || (negated && isParticle(cue.cue()))));
            if (negated && test.accepts(token, formOfToken[token])) {
                return;
            }
            negated |= negator;
            String word = tokens.folded(token);
            String verb = negator ? withoutNegator(word) : word;
            String plain = PLAIN_FORMS.getOrDefault(verb, verb.matches(".+'(?:s|m|re)") ? "be" : verb);
            if (negated && (test.accepts(token, forms.of(verb)) || test.accepts(token, forms.of(plain)))) {
                return;
            }
            // "I don't like" is "I like" without its negator, but "I wasn't like" is not.
            if (!plain.equals("do") && !(passed && verb.equals(word))) {
                return;
            }
        }
    }

    /** As in "mir auch nicht". The English fillers are also verbs, which change what follows: "I mean not like that". */
    private static boolean isParticle(Cue cue) {
        return cue.role().isSlight()
                && cue.language() != null
                && !cue.language().code().equals("en");
    }

    /** Of a stutter such as "don't-don't", only the last piece counts. */
    private static String withoutNegator(String negator) {
        String word = negator.substring(negator.lastIndexOf('-') + 1);
        return IRREGULAR.getOrDefault(word, word.replaceFirst("(?<=.)n't$|(?<=do|[sed])nt$", ""));
    }
}
