package org.lexitally.engine.ops.study.matchinglaw;

import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ListSampler;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.order.SortColumn;

/** Puts events in order, and counts those that are tied across the end of a block. */
final class EventSorter {
    private final SortColumn order;
    private final int blockSize;
    private long repeats;
    private long rows;
    private long shuffled;
    private String example = "";

    EventSorter(SortColumn order, int blockSize) {
        this.order = order;
        this.blockSize = blockSize;
    }

    /**
     * Such events are shuffled. Left sorted, a tie would give one block its target rows and the next block the others.
     *
     * @return the number of events that were shuffled
     */
    long sort(List<Event> events, UniformRandomProvider random) {
        events.sort(EventSorter::compare);
        rows += events.size();
        long before = shuffled;
        int start = 0;
        for (int end = 1; end <= events.size(); end++) {
            Cancel.check();
            Event last = events.get(end - 1);
            if (end < events.size()) {
                order.checkApart(last.place(), events.get(end).place());
                if (last.place().compareTo(events.get(end).place()) == 0) {
                    repeats += order.isId(last.place()) ? 1 : 0;
                    continue;
                }
            }
            if (start / blockSize != (end - 1) / blockSize && events.get(start).compareTo(last) != 0) {
                ListSampler.shuffle(random, events.subList(start, end));
                shuffled += end - start;
                example = example.isEmpty() ? order.format(last.place()) : example;
            }
            start = end;
        }
        return shuffled - before;
    }

    private static int compare(Event first, Event second) {
        Cancel.check();
        return first.compareTo(second);
    }

    void report(Consumer<String> warnings) {
        if (repeats > 0) {
            warnings.accept(Counted.of(repeats, "row repeats", "rows repeat") + " an id in column \"" + order.name()
                    + "\", and all are counted. If downloads overlap, remove the duplicates first.");
        }
        if (shuffled > MatchingLaw.HARMLESS_SHARE * (double) rows) {
            warnings.accept(
                    Counted.of(shuffled, "row") + " are tied in column \"" + order.name() + "\", as at " + example
                            + ", across the end of a block. Their order is not known, so they are dealt to those blocks at random,"
                            + " by the seed. A finer column, such as an id, would settle it.");
        }
    }
}
