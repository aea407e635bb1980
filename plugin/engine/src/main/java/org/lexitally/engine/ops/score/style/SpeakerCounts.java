package org.lexitally.engine.ops.score.style;

import java.util.Map;
import java.util.TreeMap;
import org.lexitally.engine.text.Language;

/** The pooled counts of one or more speakers. Their words are one long text, so a short turn weighs little. */
final class SpeakerCounts {
    private final Map<String, Long> wordsByLanguage = new TreeMap<>();
    private long words;
    private long texts;
    private final double[] sums;

    /** For each category, the words of the texts whose language has it. */
    private final double[] bases;

    SpeakerCounts(int categories) {
        sums = new double[categories];
        bases = new double[categories];
    }

    /** NaN where no text could be scored. */
    double words() {
        return texts == 0 ? Double.NaN : (double) words;
    }

    boolean hasSeveralLanguages() {
        return wordsByLanguage.keySet().stream().filter(code -> !code.isEmpty()).count() > 1;
    }

    /** The language of most of the words, and of equal ones the first in the alphabet. It is empty where none is given. */
    String mainLanguage() {
        return wordsByLanguage.entrySet().stream()
                .reduce((leader, next) -> next.getValue() > leader.getValue() ? next : leader)
                .map(Map.Entry::getKey)
                .orElse("");
    }

    /** Adds a text, with NaN for a category that its language lacks. */
    void add(double textWords, double[] counts) {
        texts++;
        words += (long) textWords;
        for (int i = 0; i < counts.length; i++) {
            if (!Double.isNaN(counts[i])) {
                sums[i] += counts[i];
                bases[i] += textWords;
            }
        }
    }

    /** Says which language so many of the words are in. Variants such as pt-BR and pt-PT count as one. */
    void addLanguage(String tag, double textWords) {
        wordsByLanguage.merge(tag.isEmpty() ? "" : new Language(tag).code(), (long) textWords, Long::sum);
    }

    /** Adds the other's counts, or with a sign of −1 takes them away. */
    void add(int sign, SpeakerCounts other) {
        other.wordsByLanguage.forEach((code, more) -> wordsByLanguage.merge(code, sign * more, Long::sum));
        texts += sign * other.texts;
        words += sign * other.words;
        for (int i = 0; i < sums.length; i++) {
            sums[i] += sign * other.sums[i];
            bases[i] += sign * other.bases[i];
        }
    }

    SpeakerCounts without(SpeakerCounts part) {
        var rest = new SpeakerCounts(sums.length);
        rest.add(1, this);
        rest.add(-1, part);
        return rest;
    }

    /** Each category's percentage, or NaN where no words are in a language that has it. */
    double[] percentages() {
        double[] percentages = new double[sums.length];
        for (int i = 0; i < sums.length; i++) {
            percentages[i] = bases[i] > 0 ? 100 * sums[i] / bases[i] : Double.NaN;
        }
        return percentages;
    }
}
