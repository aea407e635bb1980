package org.lexitally.engine.ops.score.words;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.lexitally.engine.api.Cancel;

/** The counted words and phrases of one language. Every part of a phrase that reaches its floor is among them. */
record SubcorpusTerms(Subcorpus texts, Map<String, CountedTerm> words, Map<String, CountedTerm> phrases) {

    /** The words and the collocations, from the commonest down. */
    List<CountedTerm> listed(int leastWordCount, int leastPhraseCount, double leastAssociation) {
        return Stream.concat(
                        words.values().stream().filter(word -> word.count() >= leastWordCount),
                        phrases.values().stream()
                                .filter(phrase ->
                                        phrase.count() >= leastPhraseCount && association(phrase) >= leastAssociation))
                .sorted(Comparator.<CountedTerm>comparingInt(term -> -term.count())
                        .thenComparing(term -> term.key))
                .toList();
    }

    /**
     * Normalized pointwise mutual information, ln(p(xy) / (p(x) p(y))) / −ln p(xy), at the weakest cut of a phrase into
     * x and y. Each p is a count over the number of words. A single word has NaN.
     */
    double association(CountedTerm term) {
        if (!term.isPhrase()) {
            return Double.NaN;
        }
        Cancel.check();
        double all = (double) texts.words();
        double weakest = 1;
        String key = term.key;
        for (int cut = key.indexOf(CountedTerm.CUT); cut >= 0; cut = key.indexOf(CountedTerm.CUT, cut + 1)) {
            CountedTerm first = find(key.substring(0, cut));
            CountedTerm second = find(key.substring(cut + 2));
            double information = Math.log(all * term.count() / ((double) first.count() * second.count()));
            weakest = Math.min(weakest, information / Math.log(all / term.count()));
        }
        return Math.max(-1, weakest);
    }

    private CountedTerm find(String key) {
        return Objects.requireNonNull((key.contains(CountedTerm.CUT) ? phrases : words).get(key));
    }
}
