package org.lexitally.engine.ops.score.arc;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.EqualParts;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.WordOffsets;
import org.lexitally.engine.text.TextSplitter;

/**
 * Counts each curve's matches in the five parts of one text at a time, on one thread. The text is matched whole, so a cut
 * breaks no phrase and hides no neighbour from a condition. A match belongs to the part in which it starts.
 */
final class ArcCounter implements MatchLister.Listener {
    private final Scorer scorer;
    private final TextInput input;
    private final int leastWords;
    private final MatchLister lister;
    private final Map<TextRules, TextSplitter> splitters = new HashMap<>();
    private final WordOffsets words = new WordOffsets();
    private final List<CurveCategories> curves;
    private List<Matches> matches = List.of();

    /** The offset of each part's first word. It is empty where the text has too few words. */
    private int[] starts = new int[0];

    private int part;

    ArcCounter(Scorer scorer, TextInput input, List<CurveCategories> curves, int leastWords) {
        this.scorer = scorer;
        this.input = input;
        this.curves = curves;
        this.leastWords = leastWords;
        lister = new MatchLister(scorer, this);
    }

    Arc count(Row row) {
        String text = input.text(row);
        if (text == null) {
            return Arc.missing(Arc.Status.NO_TEXT, Double.NaN);
        }
        words.read(splitters.computeIfAbsent(scorer.rules(row), TextRules::splitter), text);
        int[] first = EqualParts.firstWords(words, Curve.PARTS);
        boolean hasParts = IntStream.range(0, Curve.PARTS).allMatch(i -> first[i] < first[i + 1]);
        starts = IntStream.of(first)
                .limit(hasParts ? Curve.PARTS : 0)
                .map(words::start)
                .toArray();
        part = 0;
        matches = curves.stream().map(Matches::new).toList();
        double[] scores = lister.list(text, input.language(row));
        double wordCount = scores[0];
        if (Double.isNaN(wordCount)) {
            return Arc.missing(Arc.Status.NO_DICTIONARY, wordCount);
        }
        if (!hasParts || wordCount < leastWords) {
            return Arc.missing(Arc.Status.TOO_SHORT, wordCount);
        }
        return new Arc(
                wordCount,
                matches.stream().map(curve -> curve.percent(first, scores)).toArray(double[][]::new),
                curves.stream()
                        .flatMap(curve -> curve.lacking(scores).stream())
                        .distinct()
                        .toList());
    }

    @Override
    public void hit(MatchLister.Hit hit) {
        while (part + 1 < starts.length && hit.start() >= starts[part + 1]) {
            part++;
        }
        for (Matches curve : matches) {
            curve.add(hit, part);
        }
    }

    /**
     * One curve's matches in one text. A word counts once, however many of the categories have it: of the matches that
     * start at one place the longest counts, with the mean of its weights, and none that starts inside it.
     */
    private static final class Matches {
        private final CurveCategories categories;
        private final double[] sums = new double[Curve.PARTS];

        // The latest match, which is not in the sums yet.
        private int start = -1;
        private int end;
        private int part;
        private double weights;
        private int hits;

        Matches(CurveCategories categories) {
            this.categories = categories;
        }

        void add(MatchLister.Hit hit, int partOfHit) {
            if (!categories.has(hit.column())) {
                return;
            }
            boolean follows = hit.start() > start && hit.start() >= end;
            if (follows) {
                endMatch();
            }
            if (follows || (hit.start() == start && hit.end() > end)) {
                start = hit.start();
                end = hit.end();
                part = partOfHit;
                weights = 0;
                hits = 0;
            }
            if (hit.start() == start && hit.end() == end) {
                weights += hit.weight();
                hits++;
            }
        }

        private void endMatch() {
            sums[part] += hits == 0 ? 0 : weights / hits;
            hits = 0;
        }

        double[] percent(int[] firstWords, double[] scores) {
            endMatch();
            boolean known = categories.canCount(scores);
            return IntStream.range(0, Curve.PARTS)
                    .mapToDouble(i -> known ? 100 * sums[i] / (firstWords[i + 1] - firstWords[i]) : Double.NaN)
                    .toArray();
        }
    }
}
