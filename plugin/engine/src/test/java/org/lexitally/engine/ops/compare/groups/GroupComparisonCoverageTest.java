package org.lexitally.engine.ops.compare.groups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.compare.Tables.numbers;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;

/** Simulates studies with known effects, and counts how often the 95% intervals and the 5% tests are right. */
class GroupComparisonCoverageTest {
    private static final int TABLES = 100;
    private static final int STUDIES_PER_TABLE = 20;

    /**
     * Each person writes 1 to 19 texts, or else just one. Scores and the outcome have an SD of 1 within groups.
     *
     * @param icc the share of the variance that lies between persons
     * @param crossed whether a person has texts in every group, and {@code bilingual} whether in every language
     */
    private record Study(
            int persons, boolean several, double icc, int groups, boolean crossed, boolean bilingual, boolean skewed) {
        static Study of(String design, int persons, double icc) {
            return new Study(
                    persons,
                    !design.contains("single"),
                    icc,
                    design.contains("three") ? 3 : 2,
                    design.contains("crossed"),
                    design.contains("bilingual"),
                    design.contains("skewed"));
        }

        /** Skewed values are exponential, with a skewness of 2. */
        double draw(Random random) {
            return skewed ? random.nextExponential() - 1 : random.nextGaussian();
        }

        MemoryTable table(Random random, double d, double r) {
            var table = new MemoryTable(new Columns(Stream.concat(
                            Stream.of("person", "group", "tongue", "age", "outcome"),
                            IntStream.range(0, STUDIES_PER_TABLE).mapToObj(study -> "v" + study))
                    .map(Column::number)
                    .toList()));
            for (int person = 0; person < persons; person++) {
                double[] levels = DoubleStream.generate(() -> draw(random))
                        .limit(STUDIES_PER_TABLE)
                        .toArray();
                double outcome = random.nextGaussian();
                double age = random.nextGaussian();
                int texts = several ? 1 + random.nextInt(19) : 1;
                for (int text = 0; text < texts; text++) {
                    int group = (person + (crossed ? text : 0)) % groups;
                    int tongue = (person / groups + (bilingual ? text : 0)) % 3;
                    List<Object> cells = new ArrayList<>(List.of(person, group, tongue, age, outcome));
                    for (double level : levels) {
                        double error = Math.sqrt(icc) * level + Math.sqrt(1 - icc) * draw(random);
                        cells.add(Math.min(group, 1) * d + r * outcome + Math.sqrt(1 - r * r) * error);
                    }
                    table.add(cells.toArray());
                }
            }
            return table;
        }
    }

    private static List<MemoryTable> results(Study study, String flags, double effect) {
        var random = new Random(18);
        String columns = IntStream.range(0, STUDIES_PER_TABLE)
                .mapToObj(variable -> "v" + variable)
                .collect(Collectors.joining(",", " --columns ", ""));
        boolean groups = flags.contains("--group");
        return Stream.generate(() -> study.table(random, groups ? effect : 0, groups ? 0 : effect))
                .limit(TABLES)
                .map(table -> Comparisons.effects(table, flags + columns))
                .toList();
    }

    private static double covered(List<MemoryTable> results, double truth) {
        double[] lower = all(results, "Lower");
        double[] upper = all(results, "Upper");
        return 100.0
                * IntStream.range(0, lower.length)
                        .filter(row -> lower[row] <= truth && truth <= upper[row])
                        .count()
                / lower.length;
    }

    /** Of the tests that there are. It is NaN where there are none. */
    private static double rejected(List<MemoryTable> results, String column) {
        return !results.get(0).columns().names().contains(column)
                ? Double.NaN
                : DoubleStream.of(all(results, column))
                        .filter(p -> !Double.isNaN(p))
                        .map(p -> p < 0.05 ? 100 : 0)
                        .average()
                        .orElse(Double.NaN);
    }

    private static double[] all(List<MemoryTable> results, String column) {
        return results.stream()
                .flatMapToDouble(table -> DoubleStream.of(numbers(table, column)))
                .toArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            single | 20 | 0 | --group group
            single | 20 | 0 | --group group --covariates age
            single three | 36 | 0 | --group group --within tongue
            single skewed | 300 | 0 | --group group --within tongue
            nested | 6 | 0.3 | --group group --cluster person
            nested | 10 | 0.05 | --group group --cluster person
            nested | 10 | 0.6 | --group group --cluster person
            nested skewed | 10 | 0.3 | --group group --cluster person
            nested | 40 | 0.3 | --group group --cluster person --covariates age
            crossed | 6 | 0.6 | --group group --cluster person
            nested three | 12 | 0.3 | --group group --cluster person
            nested | 24 | 0.3 | --group group --cluster person --within tongue
            bilingual | 12 | 0.3 | --group group --cluster person --within tongue
            single | 20 | 0 | --outcome outcome --covariates age
            single | 60 | 0 | --outcome outcome --within tongue
            nested | 10 | 0.3 | --outcome outcome --cluster person
            nested | 40 | 0.3 | --outcome outcome --cluster person --covariates age
            bilingual | 20 | 0.3 | --outcome outcome --cluster person --within tongue
            """)
    void theLimitsAndTestsHoldTheirLevel(String design, int persons, double icc, String flags) {
        Study study = Study.of(design, persons, icc);
        double effect = flags.contains("--group") ? 0.8 : 0.4;
        List<MemoryTable> without = results(study, flags, 0);
        List<MemoryTable> with = results(study, flags, effect);
        assertThat(covered(without, 0)).isBetween(93.0, 98.0);
        assertThat(covered(with, effect)).isBetween(93.0, 98.0);
        assertThat(rejected(without, "p")).isBetween(2.0, 7.0);
        if (study.groups > 2) {
            assertThat(rejected(without, "Overall p")).isBetween(2.0, 7.0);
        }
        if (flags.contains("--within")) {
            assertThat(rejected(with, "Heterogeneity p")).isBetween(0.5, 7.0);
        }
    }

    /** The exact interval assumes normal scores, which matters only where d is large. */
    @Test
    void onSkewedScoresTheExactIntervalIsALittleShort() {
        Study study = Study.of("single skewed", 100, 0);

        assertThat(covered(results(study, "--group group", 0), 0)).isBetween(93.0, 97.0);
        assertThat(covered(results(study, "--group group", 0.8), 0.8)).isBetween(91.0, 95.0);
    }

    @Test
    void withoutItsClustersSuchAStudyFindsFalseEffects() {
        assertThat(rejected(results(Study.of("nested", 10, 0.3), "--group group", 0), "p"))
                .isGreaterThan(25);
    }
}
