package org.lexitally.engine.ops.score.style;

import java.util.HashSet;
import java.util.Set;
import org.lexitally.engine.text.Language;

/** The pooled counts of one or more speakers. Their words are one long text, so a short turn weighs little. */
final class SpeakerCounts {
    /** The published formula adds this, so that two rates of 0 match fully. */
    private static final double GUARD = 0.0001;

    final Set<String> languages = new HashSet<>(2);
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

    /** Variants such as pt-BR and pt-PT count as one language. */
    boolean hasSeveralLanguages() {
        return languages.stream()
                        .filter(tag -> !tag.isEmpty())
                        .map(tag -> new Language(tag).code())
                        .distinct()
                        .count()
                > 1;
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

    /** These counts and the other's, or with a sign of −1 without the other's. */
    SpeakerCounts plus(int sign, SpeakerCounts other) {
        var result = new SpeakerCounts(sums.length);
        result.languages.addAll(languages);
        result.languages.addAll(other.languages);
        result.texts = texts + sign * other.texts;
        result.words = words + sign * other.words;
        for (int i = 0; i < sums.length; i++) {
            result.sums[i] = sums[i] + sign * other.sums[i];
            result.bases[i] = bases[i] + sign * other.bases[i];
        }
        return result;
    }

    /** For each category 1 − |a − b| / (a + b + 0.0001) of the two percentages, or NaN where one has none. */
    double[] matching(SpeakerCounts other) {
        double[] matching = new double[sums.length];
        for (int i = 0; i < matching.length; i++) {
            double a = percent(i);
            double b = other.percent(i);
            matching[i] = 1 - Math.abs(a - b) / (a + b + GUARD);
        }
        return matching;
    }

    private double percent(int category) {
        return bases[category] > 0 ? 100 * sums[category] / bases[category] : Double.NaN;
    }
}
