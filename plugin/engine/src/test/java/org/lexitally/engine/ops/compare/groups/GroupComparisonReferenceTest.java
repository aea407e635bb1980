package org.lexitally.engine.ops.compare.groups;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.compare.Tables.numbers;
import static org.lexitally.engine.ops.compare.groups.Comparisons.compare;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.EFFECTS;
import static org.lexitally.engine.ops.compare.groups.GroupComparison.STRATA;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.compare.RealDataTest;

/**
 * Every statistic against R, on Dreaddit and AnnoMI. The resource reference.R has the calls, and reference.csv their
 * results and the versions of R, effectsize, clubSandwich and metafor.
 */
class GroupComparisonReferenceTest {
    /** These are counts that R's script does not make. */
    private static final Set<String> UNCOMPARED = Set.of("Clusters");

    private static Table derived(String file, String header, Function<Function<String, String>, List<Object>> cells) {
        Table source = Comparisons.read(RealDataTest.file(file));
        List<String> names = source.columns().names();
        var text = new StringBuilder(header);
        source.read(row -> text.append(cells.apply(name -> row.trimmed(names.indexOf(name))).stream()
                .map(String::valueOf)
                .collect(Collectors.joining(",", "\n", ""))));
        return Comparisons.csv(text.toString());
    }

    private static int band(String value, int second, int third) {
        return Integer.parseInt(value) >= third ? 2 : Integer.parseInt(value) >= second ? 1 : 0;
    }

    private static Table dreaddit() {
        return derived(
                "ground-truth/liwc2015/dreaddit.csv.gz",
                "label,subreddit,post_id,confidence,social_karma,length,size,i,negemo,work",
                cell -> List.of(
                        cell.apply("label"),
                        cell.apply("subreddit"),
                        cell.apply("post_id"),
                        cell.apply("confidence"),
                        cell.apply("social_karma"),
                        Integer.parseInt(cell.apply("lex_liwc_WC")) > 80 ? "long" : "short",
                        band(cell.apply("lex_liwc_WC"), 70, 95),
                        cell.apply("lex_liwc_i"),
                        cell.apply("lex_liwc_negemo"),
                        Integer.parseInt(cell.apply("id")) % 7 == 0 ? "NA" : cell.apply("lex_liwc_work")));
    }

    private static Table annomi() {
        return derived(
                "transcripts/annomi.csv.gz",
                "transcript_id,mi_quality,interlocutor,utterance_id,phase,letters,questions",
                cell -> List.of(
                        cell.apply("transcript_id"),
                        cell.apply("mi_quality"),
                        cell.apply("interlocutor"),
                        cell.apply("utterance_id"),
                        band(cell.apply("utterance_id"), 10, 40),
                        cell.apply("utterance_text").replaceAll("[^a-z]", "").length(),
                        cell.apply("utterance_text").replaceAll("[^?]", "").length()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            two groups | --group label
            ten groups | --group subreddit --adjust HOLM
            covariates | --group label --covariates social_karma,subreddit
            three groups with covariates | --group size --covariates social_karma,subreddit
            within | --group label --within size
            within with covariates | --group label --within size --covariates social_karma
            three groups within | --group size --within label
            groups with everything | --group size --within label --covariates social_karma --cluster post_id
            few clusters | --group label --covariates social_karma,length --cluster subreddit
            pearson | --outcome confidence
            spearman | --outcome confidence --correlation SPEARMAN
            partial | --outcome confidence --covariates social_karma,length
            partial spearman | --outcome confidence --covariates social_karma,length --correlation SPEARMAN
            pearson within | --outcome confidence --within size
            spearman within | --outcome confidence --within size --covariates social_karma --correlation SPEARMAN
            outcome with everything | --outcome confidence --within size --covariates social_karma --cluster post_id --correlation SPEARMAN
            """)
    void dreadditMatchesR(String name, String flags) throws IOException {
        assertMatches(
                name, compare(dreaddit(), flags + " --columns i,negemo,work").execute());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            turns | --group mi_quality
            between sessions | --group mi_quality --cluster transcript_id
            inside sessions | --group interlocutor --cluster transcript_id
            three phases | --group phase --covariates interlocutor --cluster transcript_id
            sessions in both strata | --group mi_quality --within interlocutor --covariates utterance_id --cluster transcript_id
            sessions in one stratum | --group interlocutor --within mi_quality --cluster transcript_id
            clustered outcome | --outcome utterance_id --cluster transcript_id
            clustered outcome within | --outcome utterance_id --within interlocutor --covariates mi_quality --cluster transcript_id
            """)
    void annomiMatchesR(String name, String flags) throws IOException {
        Run.Result result =
                compare(annomi(), flags + " --columns letters,questions").execute();

        assertMatches(name, result);
        assertThat(result.warnings()).isEmpty();
        if (flags.contains("--cluster")) {
            assertThat(numbers(result.table(EFFECTS), "Clusters")).containsOnly(133);
        }
    }

    /** Each column that has a number must be one that R has too. */
    private void assertMatches(String name, Run.Result result) throws IOException {
        String reference;
        try (var stream = getClass().getResourceAsStream("reference.csv")) {
            reference = new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        }
        for (Output output : List.of(EFFECTS, STRATA)) {
            MemoryTable table = result.table(output);
            Map<String, List<String>> expected = reference
                    .lines()
                    .filter(line -> line.startsWith(name + "," + output.key() + ","))
                    .map(line -> List.of(line.replace("Inf", "Infinity").split(",", -1)))
                    .collect(Collectors.toMap(cells -> cells.get(2), cells -> cells.subList(3, cells.size())));
            assertThat(table.columns().list().stream()
                            .filter(column -> column.type().isNumeric() && !UNCOMPARED.contains(column.name()))
                            .map(Column::name)
                            .filter(column ->
                                    DoubleStream.of(numbers(table, column)).anyMatch(x -> !Double.isNaN(x))))
                    .containsExactlyInAnyOrderElementsOf(expected.keySet());
            expected.forEach((column, values) -> {
                double[] actual = numbers(table, column);
                assertThat(actual).hasSize(values.size());
                for (int row = 0; row < actual.length; row++) {
                    double value = Double.parseDouble(values.get(row));
                    // effectsize finds the limits of d with a general optimizer, which stops sooner.
                    double slack = column.equals("Lower") || column.equals("Upper") ? 1e-7 : 0;
                    assertThat(actual[row])
                            .as("%s, %s, row %d", output.key(), column, row)
                            .isCloseTo(value, within(Double.isInfinite(value) ? 0 : 1e-8 * Math.abs(value) + slack));
                }
            });
        }
    }
}
