package org.lexitally.engine.ops.text.align;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.text.TextSplitter;

/**
 * Texts as sparse tf-idf vectors of length 1. A word that stands c times in a text, and in d of the n texts that have
 * words, weighs (1 + ln c) (1 + ln((1 + n) / (1 + d))). Words are numbered from the most widespread, so that nothing
 * depends on the order of the texts.
 */
final class Bags {
    /** A text's different words in ascending order, and their weights. */
    @SuppressWarnings("ArrayRecordComponent") // Read in the innermost loops, and never compared.
    record Bag(int[] words, double[] weights) {}

    private final List<int[]> texts;
    private final double[] rarity;

    private Bags(List<int[]> texts, double[] rarity) {
        this.texts = texts;
        this.rarity = rarity;
    }

    int size() {
        return texts.size();
    }

    int vocabulary() {
        return rarity.length;
    }

    int wordCount(int text) {
        return texts.get(text).length;
    }

    /** Worked out anew each time, since the weights would take twice the memory of the words. */
    Bag get(int text) {
        int[] all = texts.get(text);
        int[] words = new int[all.length];
        double[] weights = new double[all.length];
        int size = 0;
        double squares = 0;
        for (int from = 0, to = 0; from < all.length; from = to) {
            while (to < all.length && all[to] == all[from]) {
                to++;
            }
            double weight = (to - from == 1 ? 1 : 1 + StrictMath.log(to - from)) * rarity[all[from]];
            squares += weight * weight;
            words[size] = all[from];
            weights[size++] = weight;
        }
        double length = Math.sqrt(squares);
        for (int i = 0; i < size; i++) {
            weights[i] /= length;
        }
        return new Bag(Arrays.copyOf(words, size), Arrays.copyOf(weights, size));
    }

    /** The cosine of two texts in the space of all words. */
    double cosine(int one, int other) {
        Bag a = get(one);
        Bag b = get(other);
        double sum = 0;
        for (int i = 0; i < a.words().length; i++) {
            int j = Arrays.binarySearch(b.words(), a.words()[i]);
            sum += j < 0 ? 0 : a.weights()[i] * b.weights()[j];
        }
        return sum;
    }

    static final class Builder {
        private final Map<String, Word> words = new HashMap<>();
        private final List<int[]> texts = new ArrayList<>();
        private int withWords;

        private static final class Word {
            final String form;
            final int number;
            int spread;
            int lastText = -1;

            Word(String form, int number) {
                this.form = form;
                this.number = number;
            }
        }

        void add(TextSplitter splitter, String text) {
            IntStream.Builder numbers = IntStream.builder();
            for (splitter.read(text); splitter.nextWord(); ) {
                Word word = words.computeIfAbsent(splitter.folded(), form -> new Word(form, words.size()));
                word.spread += word.lastText == texts.size() ? 0 : 1;
                word.lastText = texts.size();
                numbers.add(word.number);
            }
            int[] all = numbers.build().toArray();
            withWords += all.length > 0 ? 1 : 0;
            texts.add(all);
        }

        Bags build() {
            List<Word> ranked = words.values().stream()
                    .sorted(Comparator.<Word>comparingInt(word -> -word.spread).thenComparing(word -> word.form))
                    .toList();
            int[] rank = new int[ranked.size()];
            double[] rarity = new double[ranked.size()];
            for (int i = 0; i < rank.length; i++) {
                rank[ranked.get(i).number] = i;
                rarity[i] = 1 + StrictMath.log((1.0 + withWords) / (1 + ranked.get(i).spread));
            }
            for (int[] text : texts) {
                Cancel.check();
                Arrays.setAll(text, i -> rank[text[i]]);
                Arrays.sort(text);
            }
            return new Bags(texts, rarity);
        }
    }
}
