package org.lexitally.engine.ops.score.words;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;

/** The counted words and phrases of one language. Every part of a phrase that reaches its floor is among them. */
record Vocabulary(Subcorpus texts, Map<String, Term> words, Map<String, Term> phrases) {

    /** The words and the collocations, from the commonest down. */
    List<Term> listed(int leastWordCount, int leastPhraseCount, double leastAssociation) {
        return Stream.concat(
                        words.values().stream().filter(word -> word.count() >= leastWordCount),
                        phrases.values().stream()
                                .filter(phrase ->
                                        phrase.count() >= leastPhraseCount && association(phrase) >= leastAssociation))
                .sorted(Comparator.<Term>comparingInt(term -> -term.count()).thenComparing(term -> term.text))
                .toList();
    }

    /**
     * Normalized pointwise mutual information, ln(p(xy) / (p(x) p(y))) / −ln p(xy), at the weakest cut of a phrase into
     * x and y. Each p is a count over the number of words. A single word has NaN.
     */
    double association(Term term) {
        if (!term.isPhrase()) {
            return Double.NaN;
        }
        Cancel.check();
        double all = (double) texts.words();
        double weakest = 1;
        String text = term.text;
        for (int cut = text.indexOf(' '); cut >= 0; cut = text.indexOf(' ', cut + 1)) {
            Term first = find(text.substring(0, cut));
            Term second = find(text.substring(cut + 1));
            if (first != null && second != null) {
                double information = Math.log(all * term.count() / ((double) first.count() * second.count()));
                weakest = Math.min(weakest, information / Math.log(all / term.count()));
            }
        }
        return Math.max(-1, weakest);
    }

    private @Nullable Term find(String text) {
        return words.getOrDefault(text, phrases.get(text));
    }
}
