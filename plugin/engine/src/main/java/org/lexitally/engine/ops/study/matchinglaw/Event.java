package org.lexitally.engine.ops.study.matchinglaw;

import java.math.BigDecimal;

/** One row of a subject. Ties are broken by the other fields, so that the order of the table's rows decides nothing. */
record Event(BigDecimal place, boolean isTarget, double reinforcers) implements Comparable<Event> {

    @Override
    public int compareTo(Event other) {
        int order = place.compareTo(other.place);
        if (order != 0) {
            return order;
        }
        return isTarget == other.isTarget ? Double.compare(reinforcers, other.reinforcers) : isTarget ? 1 : -1;
    }
}
