package org.lexitally.engine.scoring;

import java.util.BitSet;

/** All tokens that fit the same patterns, and what one of them adds where no phrase or condition applies. */
final class Form {
    /** The bit that every token has in {@link #continues}. */
    static final long ANY_TOKEN = 1;

    /** A match longer than this token, or one with a condition, is possible only if this meets the next's bits. */
    final long opens;

    final long continues;
    final int[] slots;
    final double[] weights;
    /** 1 for a word that matches by itself, otherwise 0. */
    final int matchedWords;

    final int[] patterns;

    /** How often the form stood by itself in the current text. Forms belong to one thread. */
    int hits;

    Form(int[] patterns, long opens, long continues, int[] slots, double[] weights, int matchedWords) {
        this.patterns = patterns;
        this.opens = opens;
        this.continues = continues | ANY_TOKEN;
        this.slots = slots;
        this.weights = weights;
        this.matchedWords = matchedWords;
    }

    static Form unmatched() {
        return new Form(new int[0], 0, 0, new int[0], new double[0], 0);
    }

    boolean fits(int pattern) {
        for (int own : patterns) {
            if (own == pattern) {
                return true;
            }
        }
        return false;
    }

    boolean countsInAny(BitSet wanted) {
        for (int slot : slots) {
            if (wanted.get(slot)) {
                return true;
            }
        }
        return false;
    }
}
