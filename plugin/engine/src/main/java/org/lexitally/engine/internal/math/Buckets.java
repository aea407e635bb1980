package org.lexitally.engine.internal.math;

import java.util.function.IntUnaryOperator;

/** The numbers from 0, sorted by a small key. Those of key k are from {@code items[starts[k]]} up to the next key's. */
@SuppressWarnings("ArrayRecordComponent") // There are millions, and they are never compared.
public record Buckets(int[] starts, int[] items) {
    /** By a counting sort, which keeps the order within a key. A number whose key is negative is left out. */
    public static Buckets of(int count, int keys, IntUnaryOperator keyOf) {
        int[] starts = new int[keys + 1];
        for (int item = 0; item < count; item++) {
            int key = keyOf.applyAsInt(item);
            if (key >= 0) {
                starts[key + 1]++;
            }
        }
        for (int key = 0; key < keys; key++) {
            starts[key + 1] += starts[key];
        }
        int[] items = new int[starts[keys]];
        int[] next = starts.clone();
        for (int item = 0; item < count; item++) {
            int key = keyOf.applyAsInt(item);
            if (key >= 0) {
                items[next[key]++] = item;
            }
        }
        return new Buckets(starts, items);
    }
}
