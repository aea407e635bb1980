package org.lexitally.engine.internal.detect;

import java.util.BitSet;
import java.util.List;
import opennlp.tools.ml.model.Context;

/**
 * Weighs a text's n-grams of one to three characters as evidence for each language. The weights are OpenNLP's. They are
 * added up here, since its own detector makes a string of each n-gram, and takes 120 µs for a sentence against 20.
 */
public final class NgramModel {
    /**
     * The model's weights are too small to be read as log odds, and it hardly holds an n-gram against a language that
     * never has it. So a weight is multiplied, and a language gains by the length of each n-gram that it has at all.
     * These four numbers are a logistic regression on the develop split of WMT24++, with all languages equally likely.
     */
    private static final double SCALE = 11;

    private static final double[] KNOWN = {1.7, 1, 0.7};

    /** N-grams overlap, so their sum overstates the evidence. It is divided by the root of their number over this. */
    private static final double USUAL_NGRAMS = 100;

    /** The hash table has room for 3.6 times the model's n-grams. */
    private static final int BITS = 19;

    private static final NgramModel INSTANCE = new NgramModel(ModelFile.read());

    private final List<String> languages;
    private final long[] keys = new long[1 << BITS];
    private final int[] ngramAt = new int[1 << BITS];
    private final int[][] languagesOf;
    private final float[][] weightsOf;

    private NgramModel(ModelFile file) {
        languages = List.of(file.languages);
        languagesOf = new int[file.ngrams.length][];
        weightsOf = new float[file.ngrams.length][];
        for (int ngram = 0; ngram < file.ngrams.length; ngram++) {
            String characters = file.ngrams[ngram];
            long key = 0;
            for (int at = 0; at < characters.length(); at++) {
                key = key << Character.SIZE | characters.charAt(at);
            }
            int slot = slot(key);
            keys[slot] = key;
            ngramAt[slot] = ngram;
            store(ngram, file.weights[ngram], KNOWN[characters.length() - 1]);
        }
    }

    /** An n-gram that many languages have gets a weight for each, since the processor adds such rows in one go. */
    private void store(int ngram, Context weights, double known) {
        int[] having = weights.getOutcomes();
        boolean full = having.length > languages.size() / 4;
        languagesOf[ngram] = having;
        weightsOf[ngram] = new float[full ? languages.size() : having.length];
        for (int i = 0; i < having.length; i++) {
            weightsOf[ngram][full ? having[i] : i] = (float) (SCALE * weights.getParameters()[i] + known);
        }
    }

    /** The model, which is read at the first call. */
    public static NgramModel get() {
        return INSTANCE;
    }

    /** The ISO 639-3 codes of the languages, in the order of {@link #logOdds}. */
    public List<String> languages() {
        return languages;
    }

    /** Whether any of the languages has this character. */
    public boolean knows(char c) {
        return keys[slot(c)] != 0;
    }

    /** The evidence for each language in a lower-case text. Only the differences have a meaning. A repeat counts once. */
    public double[] logOdds(String text) {
        float[] sums = new float[languages.size()];
        var seen = new BitSet(weightsOf.length);
        int count = 1;
        for (int start = 0; start < text.length(); start++) {
            long key = 0;
            for (int at = start; at < Math.min(start + KNOWN.length, text.length()); at++) {
                key = key << Character.SIZE | text.charAt(at);
                int slot = slot(key);
                if (keys[slot] != 0 && !seen.get(ngramAt[slot])) {
                    seen.set(ngramAt[slot]);
                    add(ngramAt[slot], sums);
                    count++;
                }
            }
        }
        double overlap = Math.sqrt(count / USUAL_NGRAMS);
        double[] odds = new double[sums.length];
        for (int language = 0; language < sums.length; language++) {
            odds[language] = sums[language] / overlap;
        }
        return odds;
    }

    private void add(int ngram, float[] sums) {
        float[] weights = weightsOf[ngram];
        if (weights.length == sums.length) {
            for (int i = 0; i < sums.length; i++) {
                sums[i] += weights[i];
            }
        } else {
            int[] having = languagesOf[ngram];
            for (int i = 0; i < having.length; i++) {
                sums[having[i]] += weights[i];
            }
        }
    }

    /** Where the key is, or else the free place for it. */
    private int slot(long key) {
        int slot = (int) ((key * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - BITS));
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
