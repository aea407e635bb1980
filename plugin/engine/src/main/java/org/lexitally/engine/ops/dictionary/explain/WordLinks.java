package org.lexitally.engine.ops.dictionary.explain;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** Pairs of numbers, of which there are millions: for each first number, its second ones in the order given. */
final class WordLinks {
    private final int[] starts;
    private final int[] seconds;

    /** Collects the pairs. */
    static final class Builder {
        private int[] pairs = new int[64];
        private int size;

        void add(int first, int second) {
            if (size == pairs.length) {
                pairs = Arrays.copyOf(pairs, 2 * size);
            }
            pairs[size++] = first;
            pairs[size++] = second;
        }

        WordLinks build() {
            return new WordLinks(this, 0);
        }

        /** From the second numbers to the first. */
        WordLinks reversed() {
            return new WordLinks(this, 1);
        }
    }

    private WordLinks(Builder from, int side) {
        int highest = 0;
        for (int i = side; i < from.size; i += 2) {
            highest = Math.max(highest, from.pairs[i]);
        }
        starts = new int[highest + 2];
        for (int i = side; i < from.size; i += 2) {
            starts[from.pairs[i] + 1]++;
        }
        for (int first = 1; first < starts.length; first++) {
            starts[first] += starts[first - 1];
        }
        int[] next = starts.clone();
        seconds = new int[from.size / 2];
        for (int i = side; i < from.size; i += 2) {
            seconds[next[from.pairs[i]]++] = from.pairs[i ^ 1];
        }
    }

    int count(int first) {
        return first + 1 < starts.length ? starts[first + 1] - starts[first] : 0;
    }

    int get(int first, int index) {
        return seconds[starts[first] + index];
    }

    void forEach(int first, IntConsumer action) {
        for (int i = 0, count = count(first); i < count; i++) {
            action.accept(get(first, i));
        }
    }
}
