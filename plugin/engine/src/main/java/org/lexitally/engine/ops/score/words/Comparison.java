package org.lexitally.engine.ops.score.words;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.math.PValues;

/**
 * One group against its reference, within one language.
 *
 * @param reference a group, or {@link TextGroups#OTHERS}
 */
record Comparison(Subcorpus texts, int group, int reference) {

    long groupWords() {
        return texts.words(group);
    }

    long referenceWords() {
        return reference == TextGroups.OTHERS ? texts.words() - groupWords() : texts.words(reference);
    }

    int referenceCount(CountedTerm term) {
        return reference == TextGroups.OTHERS ? term.count() - term.count(group) : term.count(reference);
    }

    int referenceTexts(CountedTerm term) {
        return reference == TextGroups.OTHERS ? term.texts() - term.texts(group) : term.texts(reference);
    }

    boolean isPossible() {
        return groupWords() > 0 && referenceWords() > 0;
    }

    /**
     * Tests the terms that either side uses, and sorts them from the group's to the reference's. Words and phrases are
     * separate families of tests, so that the search for phrases changes no number of a word.
     */
    List<Keyword> test(List<CountedTerm> terms) {
        List<Keyword> keywords = new ArrayList<>();
        Map<List<Integer>, Keyness> byCounts = new HashMap<>();
        for (boolean phrases : new boolean[] {false, true}) {
            Cancel.check();
            List<CountedTerm> family = terms.stream()
                    .filter(term -> term.isPhrase() == phrases && term.count(group) + referenceCount(term) > 0)
                    .toList();
            List<Keyness> tests = family.stream()
                    .map(term -> byCounts.computeIfAbsent(
                            List.of(term.count(group), referenceCount(term)),
                            counts -> Keyness.of(
                                    counts.get(0), (double) groupWords(), counts.get(1), (double) referenceWords())))
                    .toList();
            double[] adjusted = PValues.benjaminiHochberg(
                    tests.stream().mapToDouble(Keyness::p).toArray());
            for (int i = 0; i < adjusted.length; i++) {
                keywords.add(new Keyword(family.get(i), this, tests.get(i), adjusted[i]));
            }
        }
        keywords.sort(Comparator.comparingDouble(keyword -> -keyword.keyness().g2()));
        return keywords;
    }
}
