package org.lexitally.engine.ops.score.words;

/**
 * Upper bounds of how often each hash was seen, in a fixed amount of memory: a count-min sketch with conservative update.
 * A hash has three counters, which it shares with others, so the lowest of them is never below its true count.
 */
final class CountSketch {
    /** A hash's counters are among so many neighbours, which the processor fetches at once. */
    private static final int BLOCK = 32;

    private final char[] counters;

    /** The size is a power of two, from 32. */
    CountSketch(int size) {
        counters = new char[size];
    }

    /** The hash of a sequence, from that of its start and its last part. */
    static long extend(long hash, long part) {
        long mixed = (hash + part + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xBF58476D1CE4E5B9L;
        return mixed ^ (mixed >>> 29);
    }

    static long hash(String text) {
        long hash = 0;
        for (int i = 0; i < text.length(); i++) {
            hash = extend(hash, text.charAt(i));
        }
        return hash;
    }

    void add(long hash) {
        int lowest = atMost(hash);
        for (int own = 0; own < 3; own++) {
            if (counters[index(hash, own)] == lowest) {
                counters[index(hash, own)]++;
            }
        }
    }

    /** A counter that is full stands for any count. */
    int atMost(long hash) {
        int lowest = Math.min(counters[index(hash, 0)], Math.min(counters[index(hash, 1)], counters[index(hash, 2)]));
        return lowest == Character.MAX_VALUE ? Integer.MAX_VALUE : lowest;
    }

    private int index(long hash, int own) {
        return ((int) hash & (counters.length - BLOCK)) | ((int) (hash >>> (32 + 8 * own)) & (BLOCK - 1));
    }
}
