package org.lexitally.engine.ops.study.calibrate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.study.calibrate.Brighter.Text;
import org.lexitally.engine.ops.study.sample.Allocation;
import org.lexitally.engine.ops.study.sample.ValidationSample;

/**
 * Draws samples of 200 texts a language from BRIGHTER, where people's marks of all texts are known, and counts how often
 * the intervals cover the truth. {@code -Dlexitally.samples=1000} gives and prints the figures of the documentation.
 */
class BrighterTest {
    private static final int SAMPLES = Integer.getInteger("lexitally.samples", 25);
    private static final int RATED = 200;

    private static Brighter brighter;

    enum Design {
        SIMPLE,
        BANDS_IN_PROPORTION,
        EQUAL_BANDS,
        /** One sample of all languages, so that the groups cut across the strata. */
        SHARED_BANDS_IN_PROPORTION,
        SHARED_EQUAL_BANDS
    }

    /** Counts intervals, and sums their widths. */
    private static final class Tally {
        int all;
        int covering;
        double width;
        double widthAlone;

        void add(Row row, int lower, double truth) {
            if (!Double.isNaN(row.number(lower))) {
                all++;
                covering += row.number(lower) <= truth && truth <= row.number(lower + 1) ? 1 : 0;
            }
        }

        double percent() {
            return 100.0 * covering / all;
        }
    }

    @BeforeAll
    static void scoreTheTexts() {
        brighter = new Brighter();
    }

    @ParameterizedTest
    @EnumSource
    void intervalsCoverTheTruthAndAreNoWiderThanThoseOfTheRatingsAlone(Design design) {
        Map<String, Tally> means = new LinkedHashMap<>();
        var differences = new Tally();
        var correlations = new Tally();
        var random = new Random(design.ordinal());
        for (String emotion : Brighter.SCORES.keySet()) {
            Map<String, List<Text>> texts = brighter.texts(emotion);
            Map<String, Double> truth = new HashMap<>();
            Map<String, Double> trueR = new HashMap<>();
            texts.forEach((language, own) -> {
                truth.put(language, own.stream().collect(Collectors.averagingDouble(Text::rating)));
                trueR.put(language, correlation(own));
            });
            Supplier<Run> sampler =
                    design == Design.SIMPLE ? () -> simple(texts, random) : banded(texts, design, random);
            for (int sample = 0; sample < SAMPLES; sample++) {
                Run.Result result = sampler.get()
                        .with(Calibrator.GROUP, "language")
                        .execute(Calibrator.ESTIMATES, Calibrator.DIFFERENCES);
                List<String> names =
                        result.table(Calibrator.ESTIMATES).columns().names();
                result.table(Calibrator.ESTIMATES).read(row -> {
                    Tally tally = means.computeIfAbsent(emotion + " " + row.text(0), key -> new Tally());
                    tally.add(row, names.indexOf("Lower"), truth.get(row.text(0)));
                    tally.width += width(row, names.indexOf("Lower"));
                    tally.widthAlone += width(row, names.indexOf("Ratings Lower"));
                    correlations.add(row, names.indexOf("r Lower"), trueR.get(row.text(0)));
                });
                result.table(Calibrator.DIFFERENCES)
                        .read(row -> differences.add(row, 3, truth.get(row.text(0)) - truth.get(row.text(1))));
            }
        }
        double coverage = means.values().stream().collect(Collectors.averagingDouble(Tally::percent));
        double width =
                means.values().stream().collect(Collectors.averagingDouble(each -> each.width / each.widthAlone));
        if (Integer.getInteger("lexitally.samples") != null) {
            means.forEach((name, each) -> System.out.printf(
                    Locale.ROOT,
                    "%s %s: %.1f%%, width %.3f%n",
                    design,
                    name,
                    each.percent(),
                    each.width / each.widthAlone));
            System.out.printf(
                    Locale.ROOT,
                    "%s all: %.1f%%, width %.4f, differences %.1f%%, r %.1f%%%n",
                    design,
                    coverage,
                    width,
                    differences.percent(),
                    correlations.percent());
        }

        assertThat(means.values()).hasSize(23).allMatch(each -> each.all == SAMPLES);
        assertThat(coverage).isBetween(93.0, 97.0);
        assertThat(width).isLessThanOrEqualTo(1);
        assertThat(differences.percent()).isBetween(93.0, 97.0);
        assertThat(correlations.percent()).isGreaterThan(90);
    }

    private static double width(Row row, int lower) {
        return row.number(lower + 1) - row.number(lower);
    }

    private static double correlation(List<Text> texts) {
        double x = texts.stream().collect(Collectors.averagingDouble(Text::score));
        double y = texts.stream().collect(Collectors.averagingDouble(Text::rating));
        double xy = texts.stream().collect(Collectors.averagingDouble(text -> text.score() * text.rating())) - x * y;
        double xx = texts.stream().collect(Collectors.averagingDouble(text -> text.score() * text.score())) - x * x;
        return xy / Math.sqrt(xx * y * (1 - y));
    }

    private static Run simple(Map<String, List<Text>> texts, Random random) {
        var table =
                new MemoryTable(Columns.of(Column.text("language"), Column.number("score"), Column.number("Rating")));
        for (List<Text> language : texts.values()) {
            List<Text> own = new ArrayList<>(language);
            Collections.shuffle(own, random);
            for (int i = 0; i < own.size(); i++) {
                table.add(
                        own.get(i).language(),
                        own.get(i).score(),
                        i < RATED ? own.get(i).rating() : null);
            }
        }
        return Run.of(Calibrator.OPERATION).with(Calibrator.SCORES, table);
    }

    /** A text's id stands in for its wording. */
    private static MemoryTable table(List<Text> texts) {
        var table = new MemoryTable(Columns.of(
                Column.text("text"), Column.text("language"), Column.number("score"), Column.number("truth")));
        texts.forEach(text -> table.add(text.id(), text.language(), text.score(), text.rating()));
        return table;
    }

    private static Supplier<Run> banded(Map<String, List<Text>> texts, Design design, Random random) {
        MemoryTable all = table(texts.values().stream().flatMap(List::stream).toList());
        List<MemoryTable> parts = design.name().startsWith("SHARED")
                ? List.of(all)
                : texts.values().stream().map(BrighterTest::table).toList();
        return () -> {
            var key = new MemoryTable(Columns.of(
                    Column.text("Item"),
                    Column.text("Stratum"),
                    Column.number("Sampling Weight"),
                    Column.text("text")));
            var sheets = new MemoryTable(Columns.of(Column.text("Item"), Column.number("Rating")));
            for (MemoryTable part : parts) {
                // The letters of two samples' ids are the same once in 160,000 times.
                String prefix = "S" + parts.indexOf(part);
                Run.of(ValidationSample.OPERATION)
                        .with(ValidationSample.TEXTS, part)
                        .with(ValidationSample.TEXT_COLUMN, "text")
                        .with(ValidationSample.SIZE, RATED * texts.size() / parts.size())
                        .with(ValidationSample.RATERS, 1)
                        .with(ValidationSample.STRATIFY, ValidationSample.Stratification.SCORE)
                        .with(ValidationSample.SCORE, "score")
                        .with(
                                ValidationSample.ALLOCATION,
                                design.name().contains("EQUAL") ? Allocation.EQUAL : Allocation.PROPORTIONAL)
                        .with(ValidationSample.SEED, random.nextInt())
                        .execute(ValidationSample.KEY)
                        .table(ValidationSample.KEY)
                        .read(row -> {
                            key.add(prefix + row.text(0), row.text(1), row.number(2), row.text(3));
                            sheets.add(prefix + row.text(0), row.number(6));
                        });
            }
            return Run.of(Calibrator.OPERATION)
                    .with(Calibrator.SCORES, all)
                    .with(Calibrator.KEY, key)
                    .with(Calibrator.SHEETS, sheets);
        };
    }
}
