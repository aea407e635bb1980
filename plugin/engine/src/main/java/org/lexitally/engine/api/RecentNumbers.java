package org.lexitally.engine.api;

import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * What was made of the latest numbers. Scores repeat, since 1 of 20 words is 5% in any category, and making a cell of
 * one costs more than scoring a word. Threads may race here, as the values are immutable.
 */
public final class RecentNumbers<T> {
    private static final int SLOT_BITS = 15;

    private final @Nullable Made<?>[] slots = new Made<?>[1 << SLOT_BITS];
    private final DoubleFunction<T> maker;

    private record Made<T>(long bits, T value) {}

    public RecentNumbers(DoubleFunction<T> maker) {
        this.maker = maker;
    }

    @SuppressWarnings("unchecked") // Only this method fills the slots.
    public T get(double number) {
        long bits = Double.doubleToRawLongBits(number);
        int slot = (int) ((bits * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
        Made<?> made = slots[slot];
        if (made == null || made.bits() != bits) {
            made = new Made<>(bits, maker.apply(number));
            slots[slot] = made;
        }
        return (T) made.value();
    }
}
