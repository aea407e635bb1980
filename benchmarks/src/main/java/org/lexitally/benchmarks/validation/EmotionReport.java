package org.lexitally.benchmarks.validation;

import static org.lexitally.benchmarks.validation.Markdown.figure;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinEmotions;
import org.lexitally.engine.ops.score.sentiment.SentimentScore;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Language;

/** Measures the newest edition of the emotions against people's labels. */
record EmotionReport(Evidence evidence) {
    private static final int EDITION = BuiltinEmotions.NEWEST_EDITION;

    /** The mean is of the first four, which all of BRIGHTER's languages have. */
    private static final List<String> EMOTIONS = List.of("anger", "fear", "joy", "sadness", "disgust", "surprise");

    void print() {
        var aucs = new DoubleSummaryStatistics();
        var correlations = new DoubleSummaryStatistics();
        Markdown.header(
                "Language",
                "Entries",
                "anger",
                "fear",
                "joy",
                "sadness",
                "disgust",
                "surprise",
                "Mean of four",
                "r, tweets");
        for (String tag : BuiltinEmotions.tags(EDITION)) {
            String language = new Language(tag).code();
            Dictionary lexicon = BuiltinEmotions.load(EDITION, List.of(language));
            long entries =
                    lexicon.entries().stream().map(Entry::text).distinct().count();
            List<String> cells = new ArrayList<>(List.of(language, String.valueOf(entries)));
            List<Double> own = aucs(evidence.labelled("brighter", language), lexicon);
            own.forEach(auc -> cells.add(figure(auc, 2)));
            double mean = own.stream().limit(4).mapToDouble(auc -> auc).sum() / 4;
            double r = evidence.labelled("umsab", language)
                    .map(texts -> correlation(texts, "label", lexicon, SentimentScore.SUM))
                    .orElse(Double.NaN);
            cells.addAll(List.of(figure(mean, 3), figure(r, 3)));
            Markdown.row(cells);
            if (Double.isFinite(mean)) {
                aucs.accept(mean);
            }
            if (Double.isFinite(r)) {
                correlations.accept(r);
            }
        }
        System.out.println(
                "\nMean AUC " + figure(aucs.getAverage(), 3) + ", mean r " + figure(correlations.getAverage(), 3));
        Markdown.header("Rated set", "Texts", "r, sum", "r, bounded");
        Dictionary english = BuiltinEmotions.load(EDITION, List.of("en"));
        for (String set : List.of("tweets", "amazonReviewSnippets", "movieReviewSnippets")) {
            Evidence.Texts rated = evidence.rated(set);
            Markdown.row(List.of(
                    set,
                    String.valueOf(rated.texts().size()),
                    figure(correlation(rated, "rating", english, SentimentScore.SUM), 3),
                    figure(correlation(rated, "rating", english, SentimentScore.BOUNDED), 3)));
        }
    }

    /** Of the sums of the weights. An emotion that people did not label is missing. */
    private static List<Double> aucs(Optional<Evidence.Texts> labelled, Dictionary lexicon) {
        Optional<Measures> scores = labelled.map(texts -> Measures.score(texts, lexicon, Unit.COUNT));
        return EMOTIONS.stream()
                .map(emotion -> labelled.map(texts -> texts.measures().get(emotion))
                        .map(labels -> Measures.auc(scores.orElseThrow().get(emotion), labels))
                        .orElse(Double.NaN))
                .toList();
    }

    private static double correlation(Evidence.Texts texts, String measure, Dictionary lexicon, SentimentScore score) {
        return Measures.pearson(Measures.sentiment(texts, lexicon, score), new Measures(texts.measures()).get(measure));
    }
}
