package org.lexitally.engine.api;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/**
 * What a job counts and samples while it reads rows, by name. Each part of a {@link DivisibleJob} fills one, and their
 * sum is that of the whole table. It is serializable for the way between machines, and is no stored format.
 */
public final class Tally implements Serializable {
    private final int part;
    private final Map<String, Item<?>> items = new LinkedHashMap<>();

    /**
     * One thing that is counted.
     *
     * @param <T> its own type
     */
    public interface Item<T> extends Serializable {
        /** Adds that of other rows. */
        void addAll(T other);
    }

    private record Count(LongAdder sum) implements Item<Count> {
        @Override
        public void addAll(Count other) {
            sum.add(other.sum.sum());
        }
    }

    private record Section(Tally tally) implements Item<Section> {
        @Override
        public void addAll(Section other) {
            tally.addAll(other.tally);
        }
    }

    /** For a whole table. */
    public Tally() {
        this(0);
    }

    /** For the part with this number. The parts count from 0, in the order of the table. */
    public Tally(int part) {
        this.part = part;
    }

    public int part() {
        return part;
    }

    /** The item of this name, which starts as the supplier's. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public synchronized <T extends Item<T>> T item(String name, Supplier<T> empty) {
        return (T) items.computeIfAbsent(name, absent -> empty.get());
    }

    public LongAdder count(String name) {
        return item(name, () -> new Count(new LongAdder())).sum;
    }

    /** A tally within this one, with names of its own. */
    public Tally section(String name) {
        return item(name, () -> new Section(new Tally(part))).tally;
    }

    /** In order of first use. */
    public synchronized List<String> names() {
        return List.copyOf(items.keySet());
    }

    /** Adds the tally of another part, which must not be used afterwards. */
    @SuppressWarnings("unchecked")
    public synchronized void addAll(Tally other) {
        other.items.forEach((name, item) -> {
            var own = (Item<Object>) items.putIfAbsent(name, item);
            if (own != null) {
                own.addAll(item);
            }
        });
    }
}
