package org.lexitally.engine.ops.score.sentiment;

import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import org.lexitally.engine.internal.text.TextRules;

/**
 * VADER's rules, with the constants of Hutto and Gilbert (2014). Scores must agree with the reference implementation's, so
 * its oddities are kept, and comments point them out.
 */
final class VaderAnalyzer implements Analyzer {
    private static final double NEGATED = -0.74;
    private static final double CAPITALS = 0.733;
    private static final double NEVER_SO = 1.25;
    private static final double BEFORE_BUT = 0.5;
    private static final double AFTER_BUT = 1.5;
    private static final double EXCLAMATION = 0.292;
    private static final double QUESTION = 0.18;
    private static final double MANY_QUESTIONS = 0.96;

    /** The share of a booster's effect that is left at each distance from 1 to 3. */
    private static final double[] REACH = {0, 1, 0.95, 0.9};

    /** Where an idiom may start, counted from the word, and its length. The first that fits holds. */
    private static final int[][] IDIOM_SPANS = {{0, 3}, {0, 2}, {-1, 2}, {-2, 3}, {-2, 2}, {-3, 3}, {-3, 2}};

    private final Vader vader;
    private final VaderText text;
    private double[] valences = new double[64];

    /** For each valence, the place of its word. */
    private int[] places = new int[64];

    private int count;

    VaderAnalyzer(Vader vader) {
        this.vader = vader;
        text = new VaderText(vader.lexicon, vader.undescribed);
    }

    @Override
    public boolean open(String language) {
        return vader.open(language);
    }

    @Override
    public TextRules rules(String language) {
        return vader.sentenceRules;
    }

    @Override
    public void read(String source, Sums sums) {
        text.read(source);
        if (valences.length < text.size) {
            valences = new double[text.words.length];
            places = new int[text.words.length];
        }
        count = 0;
        int but = -1;
        for (int at = 0; at < text.size; at++) {
            VaderWord word = text.words[at];
            but = but < 0 && word.isBut ? at : but;
            if (word.listed
                    && word.boost == 0
                    && !(word.opensPhrase && word.is("kind") && word(at + 1).is("of"))) {
                places[count] = at;
                valences[count++] = valence(at);
            }
        }
        if (but >= 0) {
            contrast(but);
        }
        sum(sums);
    }

    private VaderWord word(int at) {
        return at >= 0 && at < text.size ? text.words[at] : VaderWord.UNKNOWN;
    }

    private double valence(int at) {
        VaderWord word = word(at);
        double valence = word.is("no") && word(at + 1).listed ? 0 : word.valence;
        if (word(at - 1).is("no")
                || word(at - 2).is("no")
                || (word(at - 3).is("no")
                        && (word(at - 1).is("or") || word(at - 1).is("nor")))) {
            valence = word.valence * NEGATED;
        }
        valence += stress(at, valence);
        for (int distance = 1; distance <= Math.min(3, at); distance++) {
            VaderWord before = word(at - distance);
            if (!before.listed) {
                if (before.boost != 0) {
                    valence += ((valence < 0 ? -before.boost : before.boost) + stress(at - distance, valence))
                            * REACH[distance];
                }
                valence *= negation(at, distance);
                valence = distance == 3 ? inPhrases(at, valence) : valence;
            }
        }
        boolean least = word(at - 1).is("least") && !word(at - 1).listed;
        return least && !word(at - 2).is("at") && !word(at - 2).is("very") ? valence * NEGATED : valence;
    }

    /** What a word in capitals adds, unless the whole text is in capitals. */
    private double stress(int at, double valence) {
        return text.capitals[at] && text.inCapitals < text.size ? (valence > 0 ? CAPITALS : -CAPITALS) : 0;
    }

    private double negation(int at, int distance) {
        VaderWord far = word(at - distance);
        if (distance > 1) {
            VaderWord next = word(at - distance + 1);
            // At distance 3, a "so" or "this" just before the word strengthens it even without "never".
            if ((far.is("never") && isSo(next)) || (distance == 3 && isSo(word(at - 1)))) {
                return NEVER_SO;
            }
            if (far.is("without") && (next.is("doubt") || word(at - 1).is("doubt"))) {
                return 1;
            }
        }
        return far.negates ? NEGATED : 1;
    }

    private static boolean isSo(VaderWord word) {
        return word.is("so") || word.is("this");
    }

    /** An idiom replaces the valence. Downtoning pairs subtract, whatever the valence's sign. */
    private double inPhrases(int at, double plain) {
        if (!(word(at).opensPhrase
                || word(at - 1).opensPhrase
                || word(at - 2).opensPhrase
                || word(at - 3).opensPhrase)) {
            return plain;
        }
        double valence = plain;
        for (int[] span : IDIOM_SPANS) {
            Double idiom = VaderWord.IDIOMS.get(phrase(at + span[0], span[1]));
            if (idiom != null) {
                valence = idiom;
                break;
            }
        }
        for (int start = at - 3; start <= at - 2; start++) {
            valence -= VaderWord.DOWNTONING_PAIRS.contains(phrase(start, 2)) ? VaderWord.BOOST : 0;
        }
        return valence;
    }

    /** Empty where these words cannot be a phrase of VADER's. */
    private String phrase(int start, int length) {
        if (!word(start).opensPhrase || !word(start + 1).inPhrase) {
            return "";
        }
        String pair = word(start).text + " " + word(start + 1).text;
        return length == 2 ? pair : pair + " " + word(start + 2).text;
    }

    /**
     * Halves what stands before the first "but", and raises what follows by half. VADER finds each valence by its value,
     * so where an earlier one has that value by now, the earlier one changes again instead.
     */
    private void contrast(int but) {
        Map<Double, PriorityQueue<Integer>> byValue = new HashMap<>();
        for (int i = 0; i < count; i++) {
            PriorityQueue<Integer> equal = byValue.computeIfAbsent(valences[i], value -> new PriorityQueue<>(2));
            equal.add(i);
            int first = equal.remove();
            valences[first] *= places[first] < but ? BEFORE_BUT : places[first] > but ? AFTER_BUT : 1;
            byValue.computeIfAbsent(valences[first], value -> new PriorityQueue<>(2))
                    .add(first);
        }
    }

    /** The parts are VADER's shares, in which a word with no valence weighs 1 and each other 1 more than its size. */
    private void sum(Sums sums) {
        double total = 0;
        double positive = 0;
        double negative = 0;
        int neutral = text.size;
        for (int i = 0; i < count; i++) {
            total += valences[i];
            positive += valences[i] > 0 ? valences[i] + 1 : 0;
            negative += valences[i] < 0 ? 1 - valences[i] : 0;
            neutral -= valences[i] == 0 ? 0 : 1;
        }
        int questions = text.questionMarks;
        double emphasis = EXCLAMATION * Math.min(text.exclamationMarks, 4)
                + (questions > 3 ? MANY_QUESTIONS : questions > 1 ? QUESTION * questions : 0);
        double lean = positive - negative;
        positive += lean > 0 ? emphasis : 0;
        negative += lean < 0 ? emphasis : 0;
        sums.whole = positive + negative + neutral;
        sums.total = total + Math.signum(total) * emphasis;
        sums.positive = positive;
        sums.negative = negative;
        sums.matches = text.size - neutral;
        sums.words = text.size;
    }
}
