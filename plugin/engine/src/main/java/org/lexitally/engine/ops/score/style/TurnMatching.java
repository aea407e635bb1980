package org.lexitally.engine.ops.score.style;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.ops.score.style.Speaker.Utterance;

/**
 * Reciprocal LSM, after Müller-Frommeyer, Frommeyer and Kauffeld (2019): how closely a speaker's turns match the turns
 * that they follow. A turn is a speaker's rows with no other speaker's words between them.
 */
final class TurnMatching {
    private final int categories;

    /** Null where there is no baseline. */
    private final @Nullable Strangers strangers;

    private final Map<Speaker, Turns> bySpeaker = new HashMap<>();

    /** How one speaker follows others, in so many replies. What is not known is NaN. */
    record Score(double value, double baseline, int replies) {
        /** Both directions weigh the same. One that has no score is left out, of the baseline too. */
        Score and(Score other) {
            double ofBoth = Double.isNaN(value)
                    ? other.baseline
                    : Double.isNaN(other.value) ? baseline : (baseline + other.baseline) / 2;
            return new Score(Lsm.mean(value, other.value), ofBoth, replies + other.replies);
        }
    }

    /** One speaker's turns, each as its percentages. */
    private static final class Turns {
        final List<double[]> all = new ArrayList<>();
        final Map<Speaker, Replies> byPartner = new LinkedHashMap<>(2);
    }

    /** A speaker's turns that follow one partner's, and beside them the turns that they follow. */
    private record Replies(Speaker partner, List<double[]> before, List<double[]> own) {}

    /** It takes the utterances from the speakers, so that they are not held twice. */
    TurnMatching(List<Conversation> conversations, int categories, @Nullable Strangers strangers) {
        this.categories = categories;
        this.strangers = strangers;
        conversations.forEach(this::findTurns);
    }

    private void findTurns(Conversation conversation) {
        Cancel.check();
        record Said(Speaker speaker, Utterance utterance) {}
        List<Said> rows = new ArrayList<>();
        for (Speaker speaker : conversation.speakers) {
            speaker.utterances.forEach(utterance -> rows.add(new Said(speaker, utterance)));
            speaker.utterances.clear();
            bySpeaker.put(speaker, new Turns());
        }
        rows.sort(Comparator.comparingLong(said -> said.utterance.place()));
        double[] before = {};
        for (int first = 0, end = 0; first < rows.size(); first = end) {
            Speaker speaker = rows.get(first).speaker;
            var counts = new SpeakerCounts(categories);
            for (; end < rows.size() && rows.get(end).speaker == speaker; end++) {
                Utterance utterance = rows.get(end).utterance;
                counts.add(utterance.words(), utterance.counts());
            }
            double[] turn = counts.percentages();
            turns(speaker).all.add(turn);
            if (first > 0) {
                Replies replies = turns(speaker)
                        .byPartner
                        .computeIfAbsent(
                                rows.get(first - 1).speaker,
                                partner -> new Replies(partner, new ArrayList<>(), new ArrayList<>()));
                replies.before.add(before);
                replies.own.add(turn);
            }
            before = turn;
        }
    }

    private Turns turns(Speaker speaker) {
        return Objects.requireNonNull(bySpeaker.get(speaker));
    }

    /** How the speaker follows this partner. */
    Score following(Speaker speaker, Speaker partner) {
        Replies replies = turns(speaker).byPartner.get(partner);
        return score(speaker, replies == null ? List.of() : List.of(replies));
    }

    /** How the speaker follows whoever spoke before. */
    Score followingAny(Speaker speaker) {
        return score(speaker, List.copyOf(turns(speaker).byPartner.values()));
    }

    private Score score(Speaker speaker, List<Replies> toPartners) {
        var tally = new Tally();
        toPartners.forEach(replies -> tally.add(replies.before, replies.own));
        double value = tally.mean();
        return new Score(
                value,
                strangers == null || Double.isNaN(value) ? Double.NaN : baseline(speaker, toPartners, strangers),
                toPartners.stream().mapToInt(replies -> replies.own.size()).sum());
    }

    /** In each shuffle a stranger takes each partner's place, and the speaker's n-th reply follows the stranger's n-th turn. */
    private double baseline(Speaker speaker, List<Replies> toPartners, Strangers source) {
        List<List<Speaker>> drawn = toPartners.stream()
                .map(replies -> source.inPlaceOf(speaker, replies.partner))
                .toList();
        if (drawn.stream().anyMatch(List::isEmpty)) {
            return Double.NaN;
        }
        double[] shuffles = new double[drawn.stream().mapToInt(List::size).max().orElse(0)];
        for (int shuffle = 0; shuffle < shuffles.length; shuffle++) {
            Cancel.check();
            var tally = new Tally();
            for (int partner = 0; partner < drawn.size(); partner++) {
                List<Speaker> some = drawn.get(partner);
                tally.add(turns(some.get(shuffle % some.size())).all, toPartners.get(partner).own);
            }
            shuffles[shuffle] = tally.mean();
        }
        return Lsm.mean(shuffles);
    }

    /** The matching of replies, by category. */
    private final class Tally {
        private final double[] sums = new double[categories];
        private final int[] counts = new int[categories];

        /**
         * A category counts only where the turn before has it, since there is nothing to follow otherwise. Where there
         * are fewer turns than replies, the turns start again.
         */
        void add(List<double[]> turnsBefore, List<double[]> replies) {
            for (int i = 0; i < replies.size(); i++) {
                double[] before = turnsBefore.get(i % turnsBefore.size());
                double[] reply = replies.get(i);
                for (int category = 0; category < categories; category++) {
                    if (before[category] > 0 && !Double.isNaN(reply[category])) {
                        sums[category] += Lsm.matching(before[category], reply[category]);
                        counts[category]++;
                    }
                }
            }
        }

        /** The mean of the categories' means. */
        double mean() {
            double[] means = new double[categories];
            for (int category = 0; category < categories; category++) {
                means[category] = sums[category] / counts[category];
            }
            return Lsm.mean(means);
        }
    }
}
