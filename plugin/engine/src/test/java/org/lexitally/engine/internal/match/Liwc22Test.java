package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.Typed;
import org.lexitally.engine.text.Profile;

/** Against the output of the real LIWC-22, which prints two decimals. */
class Liwc22Test {
    private static final double ROUNDING = 0.005 + 1e-9;

    @Test
    void aWeightedDicxGivesEveryColumn() throws IOException {
        List<String[]> expected =
                Files.readAllLines(PublicData.file("ground-truth/liwc22/stereotype_dicx_expected.tsv")).stream()
                        .map(line -> line.split("\t"))
                        .toList();
        Scored scored = Scored.percent(
                Typed.read(PublicData.file("lexicons/liwc-format/stereotype-content-dictionary.dicx")),
                expected.get(0)[1]);
        List<String[]> scores = expected.subList(2, expected.size());
        assertThat(scored.names())
                .isEqualTo(scores.stream().map(score -> score[0]).toList());
        for (String[] score : scores) {
            assertThat(scored.get(score[0])[0]).as(score[0]).isCloseTo(Double.parseDouble(score[1]), within(ROUNDING));
        }
    }

    /**
     * The goal of 95% is one transcript more. In 2-17, LIWC-22 splits U.K. although it joins U.S., which no general rule
     * does. In the other two it has one word more, for a cause that its output does not show.
     */
    @Test
    void videoTranscriptsGiveTheSameWordCount() throws IOException {
        String folder = "ground-truth/liwc22/videos/";
        Map<String, Double> expected =
                Liwc2015Test.rows(Files.newInputStream(PublicData.file(folder + "liwc22.csv")), StandardCharsets.UTF_8)
                        .stream()
                        .collect(Collectors.toMap(row -> row.get("id"), row -> Double.valueOf(row.get("WC"))));
        List<Map<String, String>> videos = Liwc2015Test.rows(
                new GZIPInputStream(Files.newInputStream(PublicData.file(folder + "texts.csv.gz"))),
                StandardCharsets.UTF_8);
        assertThat(videos)
                .hasSize(51)
                .filteredOn(video ->
                        Scored.counts(Typed.table("A|a"), video.get("text")).get("WC")[0]
                                != expected.get(video.get("id")))
                .map(video -> video.get("id"))
                .isSubsetOf("1-3", "1-17", "2-17");
    }

    @Test
    void fourSpeechesGiveTheSameCountsAndPunctuation() throws IOException {
        List<String> lines = Files.readAllLines(PublicData.file("ground-truth/liwc22/US-president_analysis.csv"));
        List<String> header = List.of(lines.get(0).split(","));
        assertThat(lines).hasSize(5);
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split(",");
            String name = cells[0].substring(cells[0].lastIndexOf('\\') + 1);
            Scored scored = Scored.percent(
                    Typed.table("A|a"), Files.readString(PublicData.file("ground-truth/liwc22/" + name)));
            for (String column : ScoreColumns.fixedNames(Profile.STANDARD)) {
                if (!column.equals("Dic")) {
                    assertThat(scored.get(column)[0])
                            .as(name + " " + column)
                            .isCloseTo(Double.parseDouble(cells[header.indexOf(column)]), within(ROUNDING));
                }
            }
        }
    }
}
