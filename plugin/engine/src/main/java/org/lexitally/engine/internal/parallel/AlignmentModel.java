package org.lexitally.engine.internal.parallel;

import java.util.Arrays;

/**
 * One direction of a word alignment: a hidden Markov model (Vogel, Ney and Tillmann 1996) in which each word of a
 * sentence comes from one word of the given sentence, or from none. It learns which words translate which, and how far
 * the alignment jumps from one word to the next. Until it has learnt jumps, it is IBM Model 1.
 */
final class AlignmentModel {
    /** Jumps of up to so many words each have a probability. Longer ones are all equally likely. */
    private static final int REACH = 5;

    /** The prior probability that a word translates nothing. */
    private static final double UNALIGNED = 0.15;

    /** Added to each word's count, so that a rare word does not take all that is unexplained in its sentence. */
    private static final double RESERVE = 2;

    /** Keeps every probability above 0. */
    private static final double FLOOR = 1e-6;

    private final double[] totals;
    private final double[] unaligned;
    private final double[] newUnaligned;

    /** By distance plus {@link #REACH}. The last is the probability of going to any word of the sentence. */
    private final double[] jumps = new double[2 * REACH + 2];

    private final double[] newJumps = new double[jumps.length];
    private int reach = -1;

    AlignmentModel(int givenWords, int words) {
        totals = new double[givenWords];
        unaligned = new double[words];
        newUnaligned = new double[words];
        Arrays.fill(totals, words);
        Arrays.fill(unaligned, 1.0 / words);
        jumps[jumps.length - 1] = 1;
    }

    /** From here on, word order counts. */
    void startJumps() {
        reach = REACH;
        Arrays.setAll(jumps, i -> i == jumps.length - 1 ? 0.4 : 0.2 * Math.pow(0.5, Math.abs(i - REACH - 1)));
    }

    /**
     * The probability that each word comes from each given word, by the forward-backward algorithm.
     *
     * @param counts by word and given word, how often the two were linked in the corpus
     */
    double[][] links(int[] given, int[] words, double[][] counts) {
        int size = given.length;
        double anywhere = jumps[jumps.length - 1] / size;
        double[][] emitted = new double[words.length][size];
        double[][] links = new double[words.length][size];
        double[][] forward = new double[words.length + 1][size];
        double[] scales = new double[words.length];
        forward[0][0] = 1;
        for (int j = 0; j < words.length; j++) {
            double[] before = forward[j];
            double stay = UNALIGNED * unaligned[words[j]];
            for (int i = 0; i < size; i++) {
                double arriving = anywhere;
                for (int k = Math.max(0, i - reach); k <= Math.min(size - 1, i + reach); k++) {
                    arriving += before[k] * jumps[i - k + REACH];
                }
                emitted[j][i] = (1 - UNALIGNED) * (counts[j][i] + FLOOR) / (totals[given[i]] + RESERVE);
                links[j][i] = arriving * emitted[j][i];
                forward[j + 1][i] = links[j][i] + stay * before[i];
                scales[j] += forward[j + 1][i];
            }
            for (int i = 0; i < size; i++) {
                forward[j + 1][i] /= scales[j];
            }
        }
        double[] backward = new double[size];
        Arrays.fill(backward, 1);
        for (int j = words.length - 1; j >= 0; j--) {
            double linked = 0;
            double far = 0;
            for (int i = 0; i < size; i++) {
                links[j][i] *= backward[i] / scales[j];
                linked += links[j][i];
                emitted[j][i] *= backward[i] / scales[j];
                far += anywhere * emitted[j][i];
            }
            newUnaligned[words[j]] += Math.max(0, 1 - linked);
            newJumps[jumps.length - 1] += far;
            for (int k = 0; k < size; k++) {
                backward[k] = far + backward[k] * UNALIGNED * unaligned[words[j]] / scales[j];
                for (int i = Math.max(0, k - reach); i <= Math.min(size - 1, k + reach); i++) {
                    double near = jumps[i - k + REACH] * emitted[j][i];
                    backward[k] += near;
                    newJumps[i - k + REACH] += near * forward[j][k];
                }
            }
        }
        return links;
    }

    /** Ends a pass through the corpus, in which each given word had this many links. */
    void update(double[] linksOfGiven) {
        System.arraycopy(linksOfGiven, 0, totals, 0, totals.length);
        normalize(newUnaligned, unaligned);
        normalize(newJumps, jumps);
    }

    private static void normalize(double[] counts, double[] shares) {
        double sum = Arrays.stream(counts).sum() + FLOOR * counts.length;
        Arrays.setAll(shares, i -> (counts[i] + FLOOR) / sum);
        Arrays.fill(counts, 0);
    }
}
