package org.lexitally.engine.ops.text.align;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.text.align.Checked.pairs;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Settings;

class AlignmentCheckTest {
    private static final String[] TEXTS = {
        "the council approved the budget",
        "the council passed the budget today",
        "rain is expected on the coast",
        "heavy rain will reach the coast",
        "the team won the final",
        "the bank raised its rates",
        "prices rose and the bank acted",
        "prices went up so the bank acted",
        "the mayor opened a school",
        "a new school was opened by the mayor"
    };

    /**
     * From R 4.5.3, with C the counts of texts by words: {@code A <- ifelse(C > 0, 1 + log(C), 0) %*% diag(1 + log((1
     * + nrow(C)) / (1 + colSums(C > 0)))); A <- A / sqrt(rowSums(A^2))}, and the cosines of the rows of {@code A %*%
     * svd(A)$v[, 1:k]}.
     */
    @ParameterizedTest
    @CsvSource({
        "3, 0.999616935674, 1.000000000000, 0.570588758819, 0.999858259013, 0.999131545265",
        "6, 0.999026146873, 1.000000000000, 0.065258361325, 0.998645395760, 0.998972339813",
        "10, 0.556803123316, 0.345264600578, 0.065421251723, 0.463345341912, 0.708707187083"
    })
    void similaritiesAreThoseOfAnExactSvd(int dimensions, double a, double b, double c, double d, double e) {
        assertThat(new Checked(pairs(TEXTS), dimensions, Settings.DEFAULTS).similarities())
                .containsExactly(new double[] {a, b, c, d, e}, within(1e-9));
    }

    @Property(tries = 15, seed = "7")
    void theOrderOfTheTargetsMakesNoDifferenceAndEqualTextsAreFullySimilar(@ForAll long seed) {
        var random = new Random(seed);
        List<String> texts = Stream.generate(() ->
                        random.ints(8, 0, 150).mapToObj(word -> "w" + word).collect(Collectors.joining(" ")))
                .limit(120)
                .collect(Collectors.toList());
        texts.set(1, texts.get(0).toUpperCase(Locale.ROOT) + "!");
        double[] before = new Checked(pairs(texts.toArray(String[]::new)), 10, Settings.DEFAULTS).similarities();
        Collections.rotate(texts, -2);
        double[] after = new Checked(pairs(texts.toArray(String[]::new)), 10, Settings.DEFAULTS).similarities();
        assertThat(before[0]).isCloseTo(1, within(1e-12));
        assertThat(Arrays.copyOf(after, 59)).containsExactly(Arrays.copyOfRange(before, 1, 60), within(1e-8));
    }

    @Test
    void textsWithWordsOfTheirOwnAreComparedByThose() {
        String[] texts = Stream.concat(
                        Collections.nCopies(5, TEXTS).stream().flatMap(Stream::of), Stream.of("zq", "zq", "zx", "zy"))
                .toArray(String[]::new);
        assertThat(new Checked(pairs(texts), 3, Settings.DEFAULTS).similarities())
                .endsWith(new double[] {1, 0}, within(1e-9));
    }

    @Test
    void lengthsAreInWordsAndWholeCharacters() {
        var checked = new Checked(pairs(" A well-known cafe\u0301 😀 ", "A café"), 300, Settings.DEFAULTS);
        assertThat(checked.measures.get(0)).containsExactly(1, 3, 19);
        assertThat(checked.reasons).containsOnlyNulls();
    }

    @Test
    void whatCannotBeComparedIsMissing() {
        MemoryTable table = pairs("a b", null, "?!", "a b").add(2, "mt", "a b").add(null, "mt", "a");
        var checked = new Checked(table, 300, Settings.DEFAULTS);
        assertThat(checked.measures)
                .extracting(Arrays::toString)
                .containsExactly(
                        "[1.0, 2.0, 3.0]",
                        "[NaN, NaN, NaN]",
                        "[NaN, 0.0, 2.0]",
                        "[NaN, 2.0, 3.0]",
                        "[NaN, 2.0, 3.0]",
                        "[NaN, NaN, NaN]");
        assertThat(checked.reasons).containsExactly(null, null, null, null, null, "No target or no rater");
        assertThat(checked.warnings).anyMatch(warning -> warning.startsWith("4 rows have no similarity"));
        assertThat(new Checked(pairs(null, null), 2, Settings.DEFAULTS).similarities()[0])
                .isNaN();
    }

    @Test
    void filtersDropWholeTargetsAndSayWhy() {
        MemoryTable table = pairs("aa bb", "aa bb cc", "a b", "a b", "dd ee", "dd ee ff gg", "hh ii", "jj kk");
        var checked = new Checked(
                table,
                300,
                Checked.limits(5, 2, 3, 0.4)
                        .with(AlignmentCheck.BY_CHARACTERS, true)
                        .with(AlignmentCheck.BY_SIMILARITY, true));
        String brief = "Reference under 5 characters";
        String unlike = "Similarity under 0.4 or missing";
        assertThat(checked.reasons).containsExactly(null, null, brief, brief, null, null, unlike, unlike);
        assertThat(checked.report.rows())
                .extracting(row -> row.text(0) + "|" + row.text(1) + "|" + row.text(3) + "|" + row.text(5))
                .containsExactly(
                        brief + "|yes|1|1",
                        "Text under 2 or over 3 words|no|1|0",
                        unlike + "|yes|1|1",
                        "All that are on|null|2|2");
        assertThat(checked.warnings).isEmpty();
    }

    @Test
    void aSkippedQuestionGetsNoWarningButFiltersThatLeaveNothingDo() {
        MemoryTable table = pairs("a b", "a b", null, null, "?", "?");
        assertThat(new Checked(table, 300, Settings.DEFAULTS).warnings).isEmpty();
        assertThat(new Checked(table, 300, Checked.limits(50, 2, 3, 0.4).with(AlignmentCheck.BY_CHARACTERS, true))
                        .warnings)
                .singleElement()
                .asString()
                .startsWith("The filters drop every target.");
    }

    @Test
    void textsThatWereNotTranslatedGetAWarning() {
        assertThat(new Checked(pairs("the black dog", "el perro negro", "a house", "una casa"), 300, Settings.DEFAULTS)
                        .warnings)
                .singleElement()
                .asString()
                .contains("\"mt\"", "Are they translated");
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> new Checked(pairs(), 300, Settings.DEFAULTS)).hasMessageContaining("no row");
        assertThatThrownBy(() -> new Checked(pairs("a"), 300, Settings.DEFAULTS))
                .hasMessageContaining("two raters");
        assertThatThrownBy(() -> new Checked(pairs("a", "b").add(0, "mt", "c"), 300, Settings.DEFAULTS))
                .hasMessageContaining("already has a row");
        MemoryTable other = new MemoryTable(Checked.COLUMNS).add(1, "reff", "a").add(1, "mt", "a");
        assertThatThrownBy(() -> new Checked(other, 300, Settings.DEFAULTS))
                .hasMessageContaining("Did you mean \"reff\"?");
        assertThatThrownBy(() -> new Checked(pairs("a", "b"), 501, Settings.DEFAULTS))
                .hasMessageContaining("2 to 500");
        assertThatThrownBy(() -> new Checked(pairs("a", "b"), 300, Checked.limits(1, 9, 8, 0.4)))
                .hasMessageContaining("from 9 to 8 words");
        assertThatThrownBy(() -> new Checked(pairs("a", "b"), 300, Checked.limits(1, 1, 8, 40)))
                .hasMessageContaining("from -1 to 1");
    }

    @Test
    void newColumnsAvoidTheInputsNames() {
        Columns taken = Checked.COLUMNS.plus(Columns.of(Column.number("Words")));
        MemoryTable table = new MemoryTable(taken).add(1, "ref", "a", 1).add(1, "mt", "a", 1);
        assertThat(Checked.check(table, 300, Settings.DEFAULTS)
                        .execute()
                        .table(AlignmentCheck.DROPPED)
                        .columns()
                        .names())
                .containsExactly(
                        "id", "rater", "text", "Words", "Similarity", "Words (#1)", "Characters", "Dropped For");
    }

    @Test
    void aCancelEndsTheComputing() {
        MemoryTable table = pairs(TEXTS);
        Progress cancel = share -> Thread.currentThread().interrupt();
        assertThatThrownBy(() ->
                        Checked.check(table, 3, Settings.DEFAULTS).with(cancel).execute())
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
