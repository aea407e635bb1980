package org.lexitally.engine.ops.compare.separability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.zip.GZIPInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.StatisticsSettings;

/** Against R on real sentences, and against the definition on random tables. */
class ReferenceTest {
    private static final List<String> LANGUAGES = List.of("en", "nl", "pt", "ro");

    /**
     * The first 1,997, 1,500, 700 and 40 sentences of NTREX. A language's probability is in proportion to one more than
     * the count of its letter, which makes a weak classifier with many ties.
     */
    private static MemoryTable sentences() throws IOException {
        List<String> files = List.of("src.eng", "ref.nld", "ref.por-BR", "ref.ron");
        int[] sizes = {1997, 1500, 700, 40};
        MemoryTable table = Judged.predictions("en", "nl", "pt", "ro");
        for (int i = 0; i < sizes.length; i++) {
            String language = LANGUAGES.get(i);
            try (InputStream bytes = new GZIPInputStream(
                    Files.newInputStream(PublicData.file("corpora/ntrex/newstest2019-" + files.get(i) + ".txt.gz")))) {
                new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .limit(sizes[i])
                        .forEach(line -> {
                            double[] counts = "hnoi"
                                    .chars()
                                    .mapToDouble(letter -> 1
                                            + line.chars()
                                                    .filter(c -> c == letter)
                                                    .count())
                                    .toArray();
                            double sum = DoubleStream.of(counts).sum();
                            table.add(language, counts[0] / sum, counts[1] / sum, counts[2] / sum, counts[3] / sum);
                        });
            }
        }
        return table;
    }

    /** Each limit is that of pROC's lower one, on the logit scale. */
    private static void assertLimits(Judged judged, double... symmetric) {
        for (int pair = 0; pair < symmetric.length; pair++) {
            double auc = judged.numbers("AUC")[pair];
            double odds = auc / (1 - auc);
            double factor = Math.exp((auc - symmetric[pair]) / auc / (1 - auc));
            assertThat(judged.numbers("Lower")[pair]).isCloseTo(odds / (odds + factor), within(1e-11));
            assertThat(judged.numbers("Upper")[pair]).isCloseTo(odds / (odds + 1 / factor), within(1e-11));
        }
    }

    /** Scores are normal in both languages, and lie so many SDs apart that the true AUC is this. */
    @ParameterizedTest
    @CsvSource({"20, 0, 0.5", "20, 1.8124, 0.9", "50, 2.6598, 0.97", "150, 0.7416, 0.7"})
    void theLimitsCoverTheTrueAuc(int rows, double distance, double truth) {
        var random = new Random(14);
        int held = 0;
        for (int study = 0; study < 2000; study++) {
            var auc = Auc.of(
                    DoubleStream.generate(() -> distance + random.nextGaussian())
                            .limit(rows)
                            .toArray(),
                    DoubleStream.generate(random::nextGaussian).limit(rows).toArray());
            held += auc.lower(1.959964) <= truth && truth <= auc.upper(1.959964) ? 1 : 0;
        }
        assertThat(held / 20.0).isBetween(93.0, 97.0);
    }

    private static void assertColumn(Judged judged, String column, double... expected) {
        assertThat(judged.numbers(column)).as(column).containsExactly(expected, within(1e-11));
    }

    /** pROC 1.19.1: {@code ci.auc(roc(language, a / (a + b), levels = c(B, A), direction = "<"), method = "delong")}. Its limits are symmetric, and their distance from the AUC is taken to the logit scale here. */
    @Test
    void aucsAndTheirLimitsAreThoseOfProc() throws IOException {
        MemoryTable table = sentences();
        Judged judged = Judged.of(table);
        assertThat(judged.texts("Language A")).containsExactly("en", "en", "en", "nl", "nl", "pt");
        assertThat(judged.texts("Language B")).containsExactly("nl", "pt", "ro", "pt", "ro", "ro");
        assertColumn(
                judged,
                "AUC",
                0.857777499583,
                0.949956720795,
                0.987963194792,
                0.935114285714,
                0.936416666667,
                0.967803571429);
        assertLimits(
                judged, 0.845264032058, 0.940166319089, 0.975308644439, 0.924462371024, 0.905496795781, 0.949261127545);
        assertThat(judged.warnings()).isEmpty();

        Judged narrow = Judged.of(
                table,
                null,
                Settings.DEFAULTS.with(Separability.THRESHOLD, 0.9).with(StatisticsSettings.CONFIDENCE, 0.8));
        assertLimits(
                narrow, 0.849595382961, 0.943555121208, 0.979688829067, 0.928149373065, 0.916199249789, 0.955679319057);
        assertThat(narrow.texts("Verdict")).startsWith("equivalent", "separable");
    }

    /** R 4.5.3, from {@code table(language, max.col(counts, "first"))}. */
    @Test
    void theRatesAreThoseOfRsConfusionMatrix() throws IOException {
        Judged judged = Judged.of(sentences());
        assertColumn(judged, "Predicted", 271, 1858, 1367, 741);
        assertColumn(judged, "Sensitivity", 0.125187781673, 0.760666666667, 0.771428571429, 0.775);
        assertColumn(judged, "Specificity", 0.990625, 0.738034344172, 0.766186033362, 0.830831546343);
        assertColumn(judged, "F1", 0.220458553792, 0.679571173317, 0.522496371553, 0.079385403329);
    }

    /** Votes out of ten, as a forest gives them, compared as whole numbers. */
    @Property(tries = 200, seed = "6")
    void theAucIsTheShareOfComparisonsWonWhateverTheOrderOfColumns(@ForAll long seed) {
        var random = new Random(seed);
        int[][][] votes = {new int[1 + random.nextInt(12)][], new int[1 + random.nextInt(12)][]};
        MemoryTable table = Judged.predictions("en", "nl", "pt");
        MemoryTable mirrored = Judged.predictions("nl", "en", "pt");
        for (int language = 0; language < 2; language++) {
            for (int row = 0; row < votes[language].length; row++) {
                int en = random.nextInt(11);
                int nl = random.nextInt(11 - en);
                votes[language][row] = en + nl == 0 ? new int[] {1, 1} : new int[] {en, nl};
                table.add(LANGUAGES.get(language), en / 10.0, nl / 10.0, (10 - en - nl) / 10.0);
                mirrored.add(LANGUAGES.get(language), nl / 10.0, en / 10.0, (10 - en - nl) / 10.0);
            }
        }
        double won = 0;
        for (int[] english : votes[0]) {
            for (int[] dutch : votes[1]) {
                won += (Integer.compare(english[0] * dutch[1], dutch[0] * english[1]) + 1) / 2.0;
            }
        }
        assertThat(Judged.of(table).numbers("AUC")[0]).isEqualTo(won / (votes[0].length * votes[1].length));
        assertThat(Judged.of(mirrored).numbers("AUC")[0])
                .isEqualTo(Judged.of(table).numbers("AUC")[0]);
    }
}
