package org.lexitally.engine.ops.dictionary.explain;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.lexitally.engine.internal.math.Buckets;

/** Maps each of the numbers from 0 to a list of numbers, in the order given. It uses two arrays, since there are millions. */
final class IntMultimap {
    private final int[] starts;
    private final int[] values;

    /** Collects the pairs. */
    static final class Builder {
        private int[] pairs = new int[64];
        private int size;

        void add(int key, int value) {
            if (size == pairs.length) {
                pairs = Arrays.copyOf(pairs, 2 * size);
            }
            pairs[size++] = key;
            pairs[size++] = value;
        }

        IntMultimap build() {
            return new IntMultimap(this, 0);
        }

        /** From the values to the keys. */
        IntMultimap reversed() {
            return new IntMultimap(this, 1);
        }
    }

    private IntMultimap(Builder from, int side) {
        int highest = 0;
        for (int i = side; i < from.size; i += 2) {
            highest = Math.max(highest, from.pairs[i]);
        }
        var byKey = Buckets.of(from.size / 2, highest + 1, pair -> from.pairs[2 * pair + side]);
        starts = byKey.starts();
        values = byKey.items();
        Arrays.setAll(values, at -> from.pairs[2 * values[at] + 1 - side]);
    }

    int count(int key) {
        return key + 1 < starts.length ? starts[key + 1] - starts[key] : 0;
    }

    int get(int key, int index) {
        return values[starts[key] + index];
    }

    void forEach(int key, IntConsumer action) {
        for (int i = 0, count = count(key); i < count; i++) {
            action.accept(get(key, i));
        }
    }
}
