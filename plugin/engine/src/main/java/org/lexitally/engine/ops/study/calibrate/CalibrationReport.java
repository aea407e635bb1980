package org.lexitally.engine.ops.study.calibrate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.math.Confidence;
import org.lexitally.engine.internal.math.Interval;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.internal.math.PValues;
import org.lexitally.engine.internal.methods.MethodsParagraph;

/** The results of {@link Calibrator} in words: its view, and its methods paragraph. */
record CalibrationReport(RatedSample sample, Column score, RatingScale scale, Confidence confidence) {
    private static final int MOST_TEXTS = 5;

    String page(List<CalibratedGroup> groups, List<CalibratedDifference> differences, Plot plot) {
        var page = new HtmlPage("Score Calibrator");
        RatedGroup all = sample.pooled();
        page.heading(2, "Do people agree with the score?");
        page.paragraph(agreement(all));
        page.heading(2, "The mean rating that people would have given");
        page.paragraph("Each " + Lettering.percent(confidence.level()) + " confidence interval is for the mean that"
                + " these raters would give the texts of this table, if they rated them all. It does not cover other"
                + " texts or other raters.");
        page.plot(plot);
        page.table(estimates(groups));
        if (!differences.isEmpty()) {
            page.heading(2, "Differences between groups");
            page.table(differences(differences));
        }
        addDisagreements(page, all);
        methods().addTo(page);
        return page.body();
    }

    MethodsParagraph methods() {
        RatedGroup all = sample.pooled();
        String raters =
                sample.raters() == 0 ? "People" : sample.raters() == 1 ? "One person" : sample.raters() + " people";
        MethodsParagraph paragraph = MethodsParagraph.ofScores(List.of(score))
                .add(raters + " rated " + String.format(Locale.ROOT, "%,d", all.rated.size()) + " of the "
                        + Counted.of(all.scores.count(), "text") + " on a scale of " + scale
                        + (sample.raters() > 1 ? ", and each text's ratings were averaged." : "."))
                .add("The rated texts were " + sample.design() + ".")
                .add("The mean rating of all texts" + (sample.groups().size() > 1 ? " of each group" : "")
                        + " was estimated from the score \"" + score.name() + "\" with the survey regression estimator"
                        + " (Särndal et al., 1992), also known as prediction-powered inference (Angelopoulos et al.,"
                        + " 2023). The slope was reduced where the strata made a smaller one more precise, and not"
                        + " used with fewer than " + CalibratedGroup.FEWEST_FOR_SLOPE + " rated texts.")
                .add("The " + Lettering.percent(confidence.level()) + " confidence intervals are for the mean of these"
                        + " texts. They are of Wilson's (1927) form, with the design's variance and a finite"
                        + " population correction.")
                .add("Pearson's r of the score with the ratings was weighted by the sampling weights, with a jackknife"
                        + " confidence interval.")
                .cite("Särndal, C.-E., Swensson, B., & Wretman, J. (1992). Model assisted survey sampling. Springer.")
                .cite("Angelopoulos, A. N., Bates, S., Fannjiang, C., Jordan, M. I., & Zrnic, T. (2023)."
                        + " Prediction-powered inference. Science, 382(6671), 669–674.")
                .cite("Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference."
                        + " Journal of the American Statistical Association, 22(158), 209–212.");
        if (sample.groups().size() > 1) {
            paragraph
                    .add("The intervals and tests of differences between groups combine the groups' limits (Zou &"
                            + " Donner, 2008), and p was adjusted over all pairs by Holm's (1979) method.")
                    .cite("Zou, G. Y., & Donner, A. (2008). Construction of confidence limits about effect measures:"
                            + " A general approach. Statistics in Medicine, 27(10), 1693–1702.")
                    .cite(PValues.HOLM);
        }
        return paragraph;
    }

    private String agreement(RatedGroup all) {
        WeightedCorrelation correlation = WeightedCorrelation.of(all, confidence);
        String rated = String.format(Locale.ROOT, "People rated %,d of ", all.rated.size())
                + Counted.of(all.scores.count(), "text") + ". ";
        if (Double.isNaN(correlation.r())) {
            return rated + "The score has no correlation over all texts. The table \"Estimates\" says why.";
        }
        return rated + "The correlation of \"" + score.name() + "\" with their ratings is r = "
                + figures(correlation.r(), correlation.interval()) + ", with each rated text weighted by the texts"
                + " that it stands for."
                + (sample.groups().size() > 1 ? " The table \"Estimates\" has r within each group." : "");
    }

    private static List<List<String>> estimates(List<CalibratedGroup> groups) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Group", "Estimate", "Ratings alone", "Raw score", "r", "Rated", "Note"));
        for (CalibratedGroup row : groups) {
            rows.add(List.of(
                    row.group.name,
                    figures(row.estimate(), row.interval),
                    figures(row.ratingsMean, row.ratingsInterval),
                    figures(row.group.scores.mean(), Interval.MISSING),
                    figures(row.correlation.r(), row.correlation.interval()),
                    String.format(Locale.ROOT, "%,d of %,d", row.group.rated.size(), row.group.scores.count()),
                    String.join(" ", row.notes)));
        }
        return rows;
    }

    private static List<List<String>> differences(List<CalibratedDifference> differences) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Groups", "Difference", "p", "Holm p", "Raw scores", "Note"));
        for (CalibratedDifference row : differences) {
            rows.add(List.of(
                    row.group.group.name + " − " + row.reference.group.name,
                    figures(row.value(), row.interval),
                    Lettering.probability(row.p),
                    Lettering.probability(row.holmP),
                    figures(row.ofScores(), Interval.MISSING),
                    Objects.requireNonNullElse(row.note(), "")));
        }
        return rows;
    }

    /** The texts that lie above the sample's mean on one side, and below it on the other. */
    private static void addDisagreements(HtmlPage page, RatedGroup all) {
        Moments scores = Moments.of(all.each(RatedText::score));
        Moments ratings = Moments.of(all.each(RatedText::rating));
        ToDoubleFunction<RatedText> score = text -> scores.deviation(text.score());
        ToDoubleFunction<RatedText> rating = text -> ratings.deviation(text.rating());
        addTexts(page, "Scored high and rated low", all, score, rating);
        addTexts(page, "Rated high and scored low", all, rating, score);
    }

    private static void addTexts(
            HtmlPage page,
            String heading,
            RatedGroup all,
            ToDoubleFunction<RatedText> high,
            ToDoubleFunction<RatedText> low) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Score", "Rating", "Text"));
        all.rated.stream()
                .filter(text -> high.applyAsDouble(text) > 0 && low.applyAsDouble(text) < 0)
                .sorted(Comparator.comparingDouble(text -> high.applyAsDouble(text) * low.applyAsDouble(text)))
                .limit(MOST_TEXTS)
                .forEach(text -> rows.add(
                        List.of(Lettering.figure(text.score()), Lettering.figure(text.rating()), text.name())));
        if (rows.size() > 1) {
            page.heading(2, heading);
            page.table(rows);
        }
    }

    private static String figures(double value, Interval interval) {
        return Double.isNaN(interval.lower())
                ? figure(value)
                : figure(value) + " [" + figure(interval.lower()) + ", " + figure(interval.upper()) + "]";
    }

    /** With three decimals, since the share of a rare rating is small. */
    private static String figure(double value) {
        return Double.isNaN(value) ? "missing" : Lettering.figure(value, 3);
    }
}
