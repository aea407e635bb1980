package org.lexitally.engine.ops.text.align;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.internal.math.SparseVector;
import org.lexitally.engine.text.TextSplitter;

/**
 * Texts as sparse tf-idf vectors of length 1. A word that occurs c times in a text, and in d of the n texts that have
 * words, weighs (1 + ln c) (1 + ln((1 + n) / (1 + d))). Words are numbered by falling d, so that nothing
 * depends on the order of the texts.
 */
@SuppressWarnings("ArrayRecordComponent")
record TfIdfVectors(List<int[]> texts, double[] idf) {
    int size() {
        return texts.size();
    }

    int vocabulary() {
        return idf.length;
    }

    int wordCount(int text) {
        return texts.get(text).length;
    }

    /** Computed anew each time, since the weights would take twice the memory of the words. */
    SparseVector get(int text) {
        int[] all = texts.get(text);
        int[] words = new int[all.length];
        double[] weights = new double[all.length];
        int size = 0;
        double squares = 0;
        for (int from = 0, to = 0; from < all.length; from = to) {
            while (to < all.length && all[to] == all[from]) {
                to++;
            }
            double weight = (to - from == 1 ? 1 : 1 + StrictMath.log(to - from)) * idf[all[from]];
            squares += weight * weight;
            words[size] = all[from];
            weights[size++] = weight;
        }
        double length = Math.sqrt(squares);
        for (int i = 0; i < size; i++) {
            weights[i] /= length;
        }
        return new SparseVector(Arrays.copyOf(words, size), Arrays.copyOf(weights, size));
    }

    /** The cosine of two texts in the space of all words. */
    double cosine(int one, int other) {
        SparseVector a = get(one);
        SparseVector b = get(other);
        double sum = 0;
        for (int i = 0; i < a.columns().length; i++) {
            int j = Arrays.binarySearch(b.columns(), a.columns()[i]);
            sum += j < 0 ? 0 : a.weights()[i] * b.weights()[j];
        }
        return sum;
    }

    static final class Builder {
        private final Map<String, Term> words = new HashMap<>();
        private final List<int[]> texts = new ArrayList<>();
        private int textsWithWords;

        private static final class Term {
            final String form;
            final int number;
            int textCount;
            int lastText = -1;

            Term(String form, int number) {
                this.form = form;
                this.number = number;
            }
        }

        void add(TextSplitter splitter, String text) {
            IntStream.Builder numbers = IntStream.builder();
            for (splitter.read(text); splitter.nextWord(); ) {
                Term word = words.computeIfAbsent(splitter.folded(), form -> new Term(form, words.size()));
                word.textCount += word.lastText == texts.size() ? 0 : 1;
                word.lastText = texts.size();
                numbers.add(word.number);
            }
            int[] all = numbers.build().toArray();
            textsWithWords += all.length > 0 ? 1 : 0;
            texts.add(all);
        }

        TfIdfVectors build() {
            List<Term> ranked = words.values().stream()
                    .sorted(Comparator.<Term>comparingInt(word -> -word.textCount)
                            .thenComparing(word -> word.form))
                    .toList();
            int[] rank = new int[ranked.size()];
            double[] idf = new double[ranked.size()];
            for (int i = 0; i < rank.length; i++) {
                rank[ranked.get(i).number] = i;
                idf[i] = 1 + StrictMath.log((1.0 + textsWithWords) / (1 + ranked.get(i).textCount));
            }
            for (int[] text : texts) {
                Cancel.check();
                Arrays.setAll(text, i -> rank[text[i]]);
                Arrays.sort(text);
            }
            return new TfIdfVectors(texts, idf);
        }
    }
}
