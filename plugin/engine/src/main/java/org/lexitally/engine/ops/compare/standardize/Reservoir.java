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
 * A seeded random sample of each of the first groups' rows, whose size does not grow with the table. Each row draws a
 * lot and the lowest lots stay, so the samples of two spellings merge into a fair sample of their group.
 */
final class Reservoir {
    private static final Comparator<Drawn> BY_LOT = Comparator.comparingLong(drawn -> drawn.lot);

    private final SplittableRandom random = new SplittableRandom(0);
    private final Set<String> looseForms = new HashSet<>();
    private final Map<String, Optional<PriorityQueue<Drawn>>> bySpelling = new HashMap<>();

    private static final class Drawn {
        private final long lot;
        private final double[] values;

        Drawn(long lot, double[] values) {
            this.lot = lot;
            this.values = Arrays.copyOf(values, Math.min(values.length, Distribution.MOST_VARIABLES));
        }
    }

    void add(String spelling, double[] values) {
        bySpelling.computeIfAbsent(spelling, this::admit).ifPresent(rows -> {
            long lot = random.nextLong();
            if (rows.size() < Distribution.MOST_ROWS || lot < rows.element().lot) {
                rows.add(new Drawn(lot, values));
                if (rows.size() > Distribution.MOST_ROWS) {
                    rows.remove();
                }
            }
        });
    }

    /** A late spelling may yet turn out to name one of the first groups. */
    private Optional<PriorityQueue<Drawn>> admit(String spelling) {
        String form = Labels.looseForm(spelling);
        if (looseForms.size() < Distribution.MOST_GROUPS) {
            looseForms.add(form);
        }
        return looseForms.contains(form) ? Optional.of(new PriorityQueue<>(BY_LOT.reversed())) : Optional.empty();
    }

    /** The sampled rows of one of the first groups. */
    List<double[]> rows(Labels groups, int group) {
        return bySpelling.entrySet().stream()
                .filter(entry -> groups.indexOf(entry.getKey()) == group)
                .flatMap(entry -> entry.getValue().stream().flatMap(PriorityQueue::stream))
                .sorted(BY_LOT)
                .limit(Distribution.MOST_ROWS)
                .map(drawn -> drawn.values)
                .toList();
    }
}
