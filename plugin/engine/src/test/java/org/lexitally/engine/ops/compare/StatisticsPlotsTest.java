package org.lexitally.engine.ops.compare;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.internal.chart.Forest;
import org.lexitally.engine.internal.chart.Palette;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import org.lexitally.engine.ops.compare.differences.Differences;
import org.lexitally.engine.ops.compare.differences.EffectLabels;
import org.lexitally.engine.ops.compare.standardize.Standardizer;

class StatisticsPlotsTest {
    private static List<Plot> plots(
            int variables, int raters, int targets, DoubleSupplier value, Consumer<String> warnings) {
        List<Column> columns = new ArrayList<>(List.of(Column.text("id"), Column.text("rater")));
        IntStream.range(0, variables)
                .forEach(i -> columns.add(Column.number("$<b>\n" + "long ".repeat(i % 20) + i + "$")));
        var table = new MemoryTable(new Columns(columns));
        for (int row = 0; row < raters * targets; row++) {
            List<Object> cells = new ArrayList<>(List.of(row / raters, "judge " + row % raters));
            IntStream.range(0, variables).forEach(i -> cells.add(value.getAsDouble()));
            table.add(cells.toArray());
        }
        Run.Result agreement = Tables.agreementOn(table)
                .with(Agreement.FORMS, Set.of(IccForm.ICC_3_K))
                .execute(Agreement.FOREST, Agreement.HEAT_MAP);
        Run.Result standardized =
                Tables.standardizer(table, "rater", Standardizer.Method.Z_SCORE).execute(Standardizer.PLOT);
        Run.Result differences = Tables.differences(table, "judge 0")
                .with(Differences.LABELS, EffectLabels.STRICT)
                .execute(Differences.PLOT);
        Run.Result kappas = Tables.agreementOn(table)
                .with(Agreement.SCALE, Agreement.Scale.ORDINAL)
                .with(StatisticsSettings.VARIABLES, table.columns().names().subList(2, 3))
                .execute(Agreement.FOREST, Agreement.HEAT_MAP);
        Stream.of(differences, kappas, agreement, standardized)
                .flatMap(result -> result.warnings().stream())
                .filter(warning -> warning.contains("plot"))
                .forEach(warnings);
        return List.of(
                differences.plot(Differences.PLOT),
                kappas.plot(Agreement.FOREST),
                kappas.plot(Agreement.HEAT_MAP),
                agreement.plot(Agreement.FOREST),
                agreement.plot(Agreement.HEAT_MAP),
                standardized.plot(Standardizer.PLOT));
    }

    private static BufferedImage image(Plot plot) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(plot.png()));
    }

    @Property(seed = "1", tries = 25)
    void anyValuesCanBeDrawn(@ForAll Random random) throws IOException {
        double[] pool = {Double.NaN, 0, 1, -1e99, 1e-300, 3};
        int kinds = random.nextInt(1, pool.length + 1);
        for (Plot plot : plots(
                random.nextInt(1, 4),
                random.nextInt(2, 4),
                random.nextInt(1, 6),
                () -> pool[random.nextInt(kinds)],
                Assertions::fail)) {
            assertThat(image(plot).getWidth()).isEqualTo(2 * plot.width());
        }
    }

    /** The finished bundle runs this too, and holds only part of the library that writes SVG. */
    @Test
    void eachPlotCanBeAnSvg() {
        assertThat(plots(3, 3, 6, new Random(1)::nextDouble, Assertions::fail))
                .allSatisfy(plot -> assertThat(plot.svg()).startsWith("<svg").contains("<text", "<path"));
    }

    @Test
    void aTitleSaysWhatThereIsNoRoomFor() {
        assertThat(plots(160, 13, 4, new Random(1)::nextDouble, Assertions::fail))
                .extracting(Plot::title)
                .containsExactly(
                        "Each rater against judge 0 (first 150 of 160 rows)",
                        "Agreement by variable",
                        "Cohen's kappa (quadratic weights) by pair of raters (first 45 of 78 pairs)",
                        "Agreement by variable (first 150 of 160 rows)",
                        "Pearson's r by pair of raters (first 150 of 160 rows) (first 45 of 78 pairs)",
                        "Distributions before and after standardizing (first 75 of 160 rows) (first 12 of 13 groups)");
    }

    @Test
    void anEstimateStandsInItsBand() throws IOException {
        var bands = List.of(new Forest.Band("low", 0, 0.5, 0), new Forest.Band("high", 0.5, 1, 1));
        var estimates = List.of(new Forest.Estimate("a", 0.75, 0.7, 0.8), new Forest.Estimate("b", 0.25, 0.2, 0.3));
        BufferedImage image = image(new Forest("x", 0, 1, bands, estimates).plot("Title", "", "Variable"));

        // The chart runs from about 125 to 1165, and its two rows from 110 to 190.
        assertThat(inkIn(image, 890, 920, 115, 145)).isTrue();
        assertThat(inkIn(image, 370, 400, 155, 185)).isTrue();
        assertThat(inkIn(image, 140, 820, 115, 145)).isFalse();
        assertThat(inkIn(image, 470, 1150, 155, 185)).isFalse();
    }

    private static boolean inkIn(BufferedImage image, int left, int right, int top, int bottom) {
        return IntStream.of(image.getRGB(left, top, right - left, bottom - top, null, 0, right - left))
                .anyMatch(pixel -> pixel == Palette.INK.getRGB());
    }

    /** On Linux, these settings leave Java with no fonts. Elsewhere it draws as usual. */
    @Test
    void aMachineWithNoFontsStillGivesImages(@TempDir Path folder) throws IOException, InterruptedException {
        var java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Duser.home=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                StatisticsPlotsTest.class.getName());
        java.environment()
                .put(
                        "FONTCONFIG_FILE",
                        Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>")
                                .toString());
        Process process = java.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output.contains("width 1;")).as(output).isEqualTo(output.contains("install fontconfig"));
    }

    public static void main(String[] arguments) throws IOException {
        for (Plot plot : plots(1, 2, 5, new Random(1)::nextDouble, System.out::println)) {
            System.out.println("width " + image(plot).getWidth() + ";");
        }
    }
}
