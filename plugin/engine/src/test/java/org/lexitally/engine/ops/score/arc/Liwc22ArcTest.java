package org.lexitally.engine.ops.score.arc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.Texts.numbers;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.math.Moments;
import org.lexitally.engine.ops.Texts;

/** Against what LIWC-22's Narrative Arc gave for 51 video transcripts. It left the five with under 100 words empty. */
class Liwc22ArcTest {
    private static final List<String> LIWC_NAMES = List.of("Staging", "PlotProg", "CogTension");

    private static List<NamedCsvRecord> read(String name) throws IOException {
        Path path = PublicData.file("ground-truth/liwc22/videos/" + name);
        try (var csv = CsvReader.builder()
                .ofNamedCsvRecord(new TextFile(name, () -> Files.newInputStream(path), UTF_8).reader())) {
            return csv.stream().toList();
        }
    }

    private static double number(NamedCsvRecord row, String column) {
        return row.getField(column).isEmpty() ? Double.NaN : Double.parseDouble(row.getField(column));
    }

    @Test
    void itsCurvesGiveItsScores() throws IOException {
        List<NamedCsvRecord> scored = read("narrative-arc.csv").stream()
                .filter(row -> !row.getField("Narrativity_Overall").isEmpty())
                .toList();
        assertThat(scored).hasSize(46);
        for (NamedCsvRecord row : scored) {
            double[][] curves = LIWC_NAMES.stream()
                    .map(name -> IntStream.rangeClosed(1, 5)
                            .mapToDouble(part -> number(row, name + "_" + part))
                            .toArray())
                    .toArray(double[][]::new);
            var arc = new Arc(number(row, "WC"), curves, List.of());
            assertThat(arc.narrativity()).isCloseTo(number(row, "Narrativity_Overall"), within(0.01));
            for (Curve curve : Curve.values()) {
                assertThat(arc.narrativity(curve))
                        .isCloseTo(number(row, "Narrativity_" + LIWC_NAMES.get(curve.index)), within(0.01));
            }
        }
    }

    @Test
    void theBuiltinDictionaryFollowsItsOverallScore() throws IOException {
        Map<String, String> texts = read("texts.csv.gz").stream()
                .collect(Collectors.toMap(row -> row.getField("id"), row -> row.getField("text")));
        List<NamedCsvRecord> rows = read("narrative-arc.csv");
        String[] inOrder =
                rows.stream().map(row -> texts.get(row.getField("id"))).toArray(String[]::new);
        double[] own = numbers(
                Texts.run(NarrativeArc.OPERATION, Texts.in("en", inOrder), BuiltinDictionary.load("en"))
                        .execute(NarrativeArc.ARCS)
                        .table(NarrativeArc.ARCS),
                "Narrativity");
        double[] liwc = rows.stream()
                .mapToDouble(row -> number(row, "Narrativity_Overall"))
                .toArray();
        Moments ofOwn = Moments.of(own);
        Moments ofLiwc = Moments.of(liwc);
        double products = 0;
        for (int i = 0; i < own.length; i++) {
            assertThat(Double.isNaN(own[i])).isEqualTo(Double.isNaN(liwc[i]));
            products += Double.isNaN(own[i]) ? 0 : ofOwn.deviation(own[i]) * ofLiwc.deviation(liwc[i]);
        }
        assertThat(products / Math.sqrt(ofOwn.squares() * ofLiwc.squares())).isGreaterThanOrEqualTo(0.80);
    }
}
