package org.lexitally.engine.internal.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.internal.cells.Decimals;

/** Numbers as spreadsheets show them. A slash stands for a line end. */
class CsvNumbersTest {

    private static List<Double> numbers(String lines) {
        CsvTable table = CsvTable.open(
                        Typed.file("a.csv", lines.replace('/', '\n')),
                        columns -> columns.find("x").isPresent(),
                        CsvTable.ShortRows.ARE_REFUSED,
                        warning -> {})
                .withNumbers();
        assertThat(table.columns().get(0).type().isNumeric()).isTrue();
        List<Double> numbers = new ArrayList<>();
        table.read(row -> numbers.add(row.number(0)));
        return numbers;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x;y/2,400.5;a/3,100;b/70;c       | 2400.5 3100 70
            x;y/2.400,5;a/3.100;b/70;c       | 2400.5 3100 70
            x;y/2 400,5;a/3 100;b/–0,5;c     | 2400.5 3100 -0.5
            x;y/2'400.5;a/-3’100;b           | 2400.5 -3100
            x;y/2.400.000;a/3.100;b          | 2400000 3100
            x;y/12,5 %;a/7%;b/0;c/30;d       | 12.5 7 0 30
            x,y/3.125,a/0,b/50,c             | 3.125 0 50
            x,y/3.125,0.5/640,1              | 3.125 640
            x;y/3.125;a/0.25;b               | 3.125 0.25
            x\ty/3.125\ta/4.250\tb           | 3.125 4.25
            x;y/3.1250;a/4.250;b/640;c       | 3.125 4.25 640
            """)
    void groupedNumbersAndPercentagesAreNumbers(String lines, String expected) {
        assertThat(numbers(lines))
                .isEqualTo(Stream.of(expected.split(" ")).map(Double::valueOf).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x;y/2.050;a/640;b",
                "x,y/2.050,a/64,b",
                "x;y/2.050;a/3.100;b",
                "x\ty/2.050\ta/12\tb",
                "x,y/2.050,a/640,b",
                "x;y/2.050;1.5/640;a/7;b",
                "x;y/2.050;a/1.000,5;b/0.5;c"
            })
    void aPointThatMaySeparateThousandsIsRefused(String lines) {
        assertThatThrownBy(() -> numbers(lines))
                .hasMessage("a.csv, line 2: \"2.050\" in column \"x\" may have a decimal mark or a thousands separator."
                        + " Write such numbers as 2050 or as 2.0500.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x,y/5%,a/0.07,b", "x;y/5%;a/0,07;b"})
    void aProportionAmongPercentagesIsRefused(String lines) {
        assertThatThrownBy(() -> numbers(lines)).hasMessageContainingAll("line 3", "may be a proportion");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,3", "16.10.2017", "192.168.100.200", "1,200,5", "1 20", "%", "5%%", "1–5", "0 100"})
    void listsDatesAndAddressesAreNoNumbers(String text) {
        assertThat(Decimals.isNumber(text)).isFalse();
    }

    @Property(seed = "14", tries = 200)
    void aNumberInAnyLocaleHasItsValue(@ForAll @IntRange(min = -2_000_000_000) int cents) {
        for (String locale : List.of("en-US", "de-DE", "fr-FR", "de-CH", "sv-SE", "pt-BR")) {
            NumberFormat format = NumberFormat.getInstance(Locale.forLanguageTag(locale));
            format.setMinimumFractionDigits(2);
            assertThat(numbers("x;y/" + format.format(cents / 100.0) + ";a")).containsExactly(cents / 100.0);
        }
    }
}
