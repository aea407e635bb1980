package org.lexitally.engine.ops.compare.standardize;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import org.lexitally.engine.internal.ratings.Labels;

/**
 * A seeded random sample of each of the first groups' rows, whose size does not grow with the table. Each row gets a
 * random key and the rows with the lowest keys stay, so the samples of two spellings merge into a fair sample of their group.
 */
final class Reservoir {
    private static final Comparator<Drawn> BY_KEY = Comparator.comparingLong(Drawn::key);

    private final SplittableRandom random = new SplittableRandom(0);
    private final Set<String> looseForms = new HashSet<>();
    private final Map<String, Optional<PriorityQueue<Drawn>>> bySpelling = new HashMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Rows are compared by their keys alone.
    private record Drawn(long key, double[] values) {}

    void add(String spelling, double[] values) {
        bySpelling
                .computeIfAbsent(spelling, name -> newSample(name, values.length))
                .ifPresent(rows -> {
                    long key = random.nextLong();
                    if (rows.size() < Distribution.MOST_ROWS || key < rows.element().key) {
                        rows.add(new Drawn(
                                key, Arrays.copyOf(values, Math.min(values.length, Distribution.MOST_VARIABLES))));
                        if (rows.size() > Distribution.MOST_ROWS) {
                            rows.remove();
                        }
                    }
                });
    }

    /** Empty for a group that is not among the first. A spelling that comes late may still name one that is. */
    private Optional<PriorityQueue<Drawn>> newSample(String spelling, int variables) {
        String form = Labels.looseForm(spelling);
        if (looseForms.size() < Distribution.mostGroups(variables)) {
            looseForms.add(form);
        }
        return looseForms.contains(form) ? Optional.of(new PriorityQueue<>(BY_KEY.reversed())) : Optional.empty();
    }

    /** The sampled rows of one of the first groups. */
    List<double[]> rows(Labels groups, int group) {
        return bySpelling.entrySet().stream()
                .filter(entry -> groups.indexOf(entry.getKey()) == group)
                .flatMap(entry -> entry.getValue().stream().flatMap(PriorityQueue::stream))
                .sorted(BY_KEY)
                .limit(Distribution.MOST_ROWS)
                .map(Drawn::values)
                .toList();
    }
}
