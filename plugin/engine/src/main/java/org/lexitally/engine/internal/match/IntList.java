package org.lexitally.engine.internal.match;

import java.util.Arrays;

/** A growing list of ints, for reuse where a word must not allocate. */
final class IntList {
    private int[] values = new int[8];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    void clear() {
        size = 0;
    }

    void swap(int one, int other) {
        int value = values[one];
        values[one] = values[other];
        values[other] = value;
    }

    int[] distinct() {
        return size < 2 ? toArray() : Arrays.stream(values, 0, size).distinct().toArray();
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
