package org.lexitally.engine.ops.dictionary.explain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;

/** The distinct passages of one language's texts, numbered from 0. {@link PassageSplitter} says what a passage is. */
final class Passages {
    final String language;
    /** From a passage to a target, once for each time that it occurs there. */
    final IntMultimap targets;

    private final List<String> texts;
    /** For each passage, where it first starts and ends. */
    private final int[] spans;

    Passages(String language, List<String> texts, PassageSplitter splitter) {
        this.language = language;
        this.texts = texts;
        Map<String, Integer> numbers = new HashMap<>();
        var places = new IntMultimap.Builder();
        IntStream.Builder first = IntStream.builder();
        for (int target = 0; target < texts.size(); target++) {
            Cancel.check();
            String content = texts.get(target);
            int[] cuts = splitter.split(content);
            for (int i = 1; i < cuts.length; i++) {
                String passage = content.substring(cuts[i - 1], cuts[i]);
                Integer number = numbers.get(passage);
                if (number == null) {
                    number = numbers.size();
                    numbers.put(passage, number);
                    first.add(cuts[i - 1]).add(cuts[i]);
                }
                places.add(number, target);
            }
        }
        targets = places.build();
        spans = first.build().toArray();
    }

    int size() {
        return spans.length / 2;
    }

    String text(int passage) {
        return source(passage).substring(start(passage), end(passage));
    }

    /** The text in which the passage first occurs. */
    String source(int passage) {
        return texts.get(targets.get(passage, 0));
    }

    int start(int passage) {
        return spans[2 * passage];
    }

    int end(int passage) {
        return spans[2 * passage + 1];
    }

    /** Adds this much to each target for each time that the passage occurs in it. */
    void addToTargets(int passage, double amount, double[] byTarget) {
        for (int i = 0, count = amount == 0 ? 0 : targets.count(passage); i < count; i++) {
            byTarget[targets.get(passage, i)] += amount;
        }
    }
}
