package org.lexitally.engine.ops.dictionary.expand;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Offers the start that the forms of a suggested word share as a wildcard, with every word that it would catch. */
final class WildcardFinder {
    /** Nobody checks a longer list. */
    private static final int MOST_CAUGHT = 30;

    private final Corpus corpus;
    private final Families families;
    private final NavigableMap<String, Word> sorted = new TreeMap<>();

    WildcardFinder(Corpus corpus, Families families) {
        this.corpus = corpus;
        this.families = families;
        corpus.words.stream().filter(word -> word.isWord).forEach(word -> sorted.put(word.folded, word));
    }

    /** None of them catches a rejected word, or a seed of a rival category. */
    List<Candidate> find(List<Candidate> suggested, Seeds seeds, Set<Word> ofRivals) {
        List<Candidate> found = new ArrayList<>();
        Set<String> starts = new HashSet<>();
        for (Candidate candidate : suggested) {
            List<Word> forms =
                    families.get(families.of(candidate.word().number)).words();
            String start = StringUtils.getCommonPrefix(
                    forms.stream().map(word -> word.folded).toArray(String[]::new));
            String entry = start + "*";
            if (forms.size() < 2
                    || start.length() < Spelling.SHORTEST_PART
                    || !start.codePoints().allMatch(Character::isLetter)
                    || !starts.add(start)
                    || seeds.judged.contains(corpus.key(entry))) {
                continue;
            }
            List<Word> fitting = List.copyOf(
                    sorted.subMap(start, start + Character.MAX_VALUE).values());
            List<Word> caught = fitting.stream()
                    .filter(word -> word.count > 0)
                    .sorted(Comparator.comparingInt(word -> -word.count))
                    .toList();
            if (caught.size() <= MOST_CAUGHT
                    && fitting.stream().noneMatch(word -> seeds.rejected.contains(word) || ofRivals.contains(word))) {
                found.add(new Candidate(
                        entry,
                        candidate.word(),
                        candidate.similarity(),
                        caught.stream().mapToInt(word -> word.count).sum(),
                        caught.stream()
                                .map(word -> word.written + " (" + word.count + ")")
                                .collect(Collectors.joining(", ")),
                        "the forms of " + candidate.entry()));
            }
        }
        return found;
    }
}
