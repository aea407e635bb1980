package org.lexitally.engine.ops.score.themes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.Texts.numbers;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.LOADINGS;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.OPERATION;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.SCORES;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.THEMES;
import static org.lexitally.engine.ops.score.themes.MeaningExtractor.VARIANCE;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.ops.Texts;

/**
 * Against R 4.5.3 with psych 2.6.1, on the 715 posts of Dreaddit. R built the matrix itself, from the output of
 * {@code tokenize --language en --add-stems --stop-words builtin}: the 143 stems with a letter that are in most texts,
 * as 0 and 1. The call was {@code principal(x, k, rotate = "varimax")}.
 */
class PsychPrincipalTest {
    private static final Offset<Double> CLOSE = within(1e-8);

    static MemoryTable texts(String name, String language) throws IOException {
        Path path = PublicData.file(name);
        try (var csv = CsvReader.builder()
                .ofNamedCsvRecord(new TextFile(name, () -> Files.newInputStream(path), UTF_8).reader())) {
            return Texts.in(
                    language, csv.stream().map(row -> row.getField("text")).toArray(String[]::new));
        }
    }

    private static Run.Result dreaddit(int themes) throws IOException {
        return Texts.run(OPERATION, texts("ground-truth/liwc2015/dreaddit.csv.gz", "en"))
                .with(THEMES, themes)
                .execute();
    }

    /** The word with the highest loading on each theme, and that loading. */
    private static void assertTop(Run.Result result, String words, double... loadings) {
        List<Row> rows = result.table(LOADINGS).rows();
        assertThat(rows).hasSize(143 * loadings.length);
        List<Row> top = IntStream.range(0, loadings.length)
                .mapToObj(theme -> rows.get(143 * theme))
                .toList();
        assertThat(top.stream().map(row -> row.text(1))).containsExactly(words.split(" "));
        assertThat(top.stream().mapToDouble(row -> row.number(2)).toArray()).containsExactly(loadings, CLOSE);
    }

    private static void assertScores(Run.Result result, int text, double... scores) {
        assertThat(IntStream.range(0, scores.length)
                        .mapToDouble(theme -> numbers(result.table(SCORES), Themes.name(theme))[text])
                        .toArray())
                .containsExactly(scores, CLOSE);
    }

    @Test
    void parallelAnalysisKeepsSixThemes() throws IOException {
        Run.Result result = dreaddit(0);
        assertThat(result.warnings()).isEmpty();
        assertThat(Arrays.copyOf(numbers(result.table(VARIANCE), "Eigenvalue"), 3))
                .containsExactly(new double[] {3.23054521786, 2.68987408889, 2.49900690000}, CLOSE);
        // set.seed(1); quantile(replicate(100, eigen(cor(apply(x, 2, sample)))$values[1]), 0.95)
        assertThat(numbers(result.table(VARIANCE), "Chance Limit")[0]).isCloseTo(2.099, within(0.03));
        assertTop(
                result,
                "like live went said best people",
                0.525264057,
                0.389349192,
                0.383297549,
                0.347684903,
                0.484029753,
                0.371408408);
        assertScores(result, 0, 0.082038293, -0.923933965, -0.489546661, 0.690550562, -0.134756745, -0.978241719);
        assertScores(result, 714, -1.520777921, 2.588703612, -0.189889417, 0.049768595, -1.098696565, -0.583548481);
    }

    @Test
    void oneThemeIsNotRotated() throws IOException {
        Run.Result result = dreaddit(1);
        assertTop(result, "even", 0.335898901);
        assertScores(result, 0, -0.722431824);
    }

    @Test
    void twentyFiveThemesHaveTheSameOrderAndSigns() throws IOException {
        Run.Result result = dreaddit(25);
        assertTop(
                result,
                "like attack home week friends house asked can little one still first may went find bad lot anyone"
                        + " everything pretty will away guy end made",
                new double[] {
                    0.633591036,
                    0.802079318,
                    0.478938529,
                    0.622785951,
                    0.550604473,
                    0.542448303,
                    0.525825603,
                    0.534420025,
                    0.562591121,
                    0.597871586,
                    0.520312647,
                    0.466150904,
                    0.480748915,
                    0.505528141,
                    0.526402684,
                    0.535751214,
                    0.445779736,
                    0.4829503,
                    0.463222631,
                    0.4743507,
                    0.462378147,
                    0.578714761,
                    0.501739377,
                    0.580992095,
                    0.363241651
                });
        assertScores(result, 0, 0.656229656, -0.564684423, -0.352451605, 0.443138282, 0.289902899, 0.164839073);
    }
}
