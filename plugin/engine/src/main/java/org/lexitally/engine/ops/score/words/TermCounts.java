package org.lexitally.engine.ops.score.words;

import java.util.HashMap;
import java.util.Map;
import org.lexitally.engine.api.Cancel;

/**
 * The exact counts of the words, or of the phrases, of all languages. It admits a term whose upper bound reaches a floor,
 * and raises the floor when it is full. Bounds never change, so a term that stays has been counted from its first use,
 * and every term whose count reaches the floor stays.
 */
final class TermCounts {
    private final Map<String, Map<String, CountedTerm>> byLanguage = new HashMap<>();
    private final int capacity;
    private final int groups;
    private int floor;
    private int size;

    TermCounts(int floor, int capacity, int groups) {
        this.floor = floor;
        this.capacity = capacity;
        this.groups = groups;
    }

    /** The count from which no term is lacking. */
    int floor() {
        return floor;
    }

    /** By their keys. */
    Map<String, CountedTerm> of(String language) {
        return byLanguage.computeIfAbsent(language, tag -> new HashMap<>());
    }

    /** The term, which is new if this is its first use. Its bound must reach the floor. */
    CountedTerm admit(String language, String key, int words, int atMost) {
        Map<String, CountedTerm> terms = of(language);
        CountedTerm term = terms.get(key);
        if (term == null) {
            term = new CountedTerm(key, words, atMost, groups);
            terms.put(key, term);
            size++;
            while (size > capacity) {
                raiseFloor();
            }
        }
        return term;
    }

    private void raiseFloor() {
        Cancel.check();
        floor = Math.addExact(floor, Math.max(1, floor / 4));
        size = 0;
        for (Map<String, CountedTerm> terms : byLanguage.values()) {
            terms.values().removeIf(term -> term.atMost < floor);
            size += terms.size();
        }
    }
}
