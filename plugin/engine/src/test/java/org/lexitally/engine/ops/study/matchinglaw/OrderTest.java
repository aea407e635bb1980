package org.lexitally.engine.ops.study.matchinglaw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;

class OrderTest {

    /** The rows come last first. Each has twice the likes of the one before, so a block's sum tells its rows. */
    private static Posts.Fitted fit(ColumnType type, List<?> rising, Consumer<String> warnings) {
        var table = new MemoryTable(Columns.of(
                Column.text("who"), new Column("when", type), Column.number("trust"), Column.number("likes")));
        for (int i = rising.size() - 1; i >= 0; i--) {
            table.add("Ann", rising.get(i), 1, Math.pow(2, i));
        }
        return Posts.fit(table, Posts.options(2, true, 0, 1), warnings);
    }

    private static void assertRising(ColumnType type, List<?> values) {
        List<String> warnings = new ArrayList<>();
        MemoryTable blocks = fit(type, values, warnings::add).blocks();
        assertThat(warnings).noneMatch(warning -> warning.contains("tied"));
        for (int block = 0; block < values.size() / 2; block++) {
            assertThat(Posts.numbers(blocks, block, "Target Reinforcers")).containsExactly(3 * Math.pow(4, block));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8|9|10|100",
                "-1|1e-99999999999|1|2",
                "-2|−1,5|0,25|1e3",
                "9007199254740990|9007199254740992|9007199254740993|9007199254740994",
                "99999999999999999998|99999999999999999999|100000000000000000000|100000000000000000001",
                "7.84E+17|7.85E+17|7.86E+17|7.87E+17",
                "2017-09-30|2017-10-02T09:00|2017-10-02 9:00:00.5|2017/10/10",
                "2017-10-29T01:00Z|2017-10-29T01:10+00:00[Europe/London]|2017-10-29 02:20:00 +0100|2017-10-28T21:30:00-04",
                "9/30/17 2:22|10/2/17 9:41|10/2/2017 12:41|10/16/17 22:59",
                "30/12/16|31/12/16|1/1/17|15/1/17",
                "31.12.1999|01.01.2000 08:00|01.01.2000 10:00|02.01.2000",
                "3/1/2017|3/2/2017|3/10/2017|3/11/2017",
                "12/31/99|1/1/00|1/2/00|2/1/00",
                "1/13/2017 12:30 AM|1/13/2017 1:00 a.m.|1/13/2017 12:30 PM|1/13/2017 1:00\u202fPM",
                "Sat Sep 30 02:22:00 +0000 2017|Sun, 1 Oct 2017 08:00:00 GMT|Mon Oct 02 12:41:00 +0000 2017|2017-10-03 00:00:00 UTC",
                "April 30th, 2017|1 May 2017|Aug 2, 2017 at 9:00 PM|03-Dec-2017",
                "30-Sep-17|01-Oct-17|16-Oct-17|02-Jan-18",
                "0:59|9:05:30|10:00|23:59:59.999"
            })
    void textIsOrderedByWhatItMeans(String rising) {
        assertRising(ColumnType.TEXT, List.of(rising.split("\\|")));
    }

    @Test
    void longsBeyondTheDigitsOfADoubleKeepTheirOrder() {
        long id = 920061541986250758L;
        List<Long> ids = List.of(id, id + 1, id + 2, id + 3);
        assertRising(ColumnType.INTEGER, ids);
        assertThat(Posts.texts(fit(ColumnType.INTEGER, ids, warning -> {}).blocks(), "To"))
                .containsExactly("920061541986250759", "920061541986250761");
        assertThatThrownBy(() -> fit(
                        ColumnType.NUMBER, ids.stream().map(Long::doubleValue).toList(), warning -> {}))
                .hasMessageContaining("have been rounded");
    }

    @Test
    void aRepeatedIdIsReported() {
        List<String> warnings = new ArrayList<>();
        fit(ColumnType.TEXT, List.of("920061541986250758", "920061541986250758"), warnings::add);
        assertThat(warnings.get(0)).startsWith("1 row repeats an id in column \"when\"");
    }

    @Test
    void millisecondsAsDoublesAreNotTakenForRoundedIds() {
        assertRising(ColumnType.NUMBER, List.of(1.5e12, 1.5e12, 1.5e12 + 1, 1.6e12));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            7.85E+17|7.85E+17|7.86E+17             ; have been rounded, as to 7.85E+17
            7,85E+17|785000000000000123            ; have been rounded
            1.23457E+11|1.23457E+11                ; have been rounded
            1/2/2017|2/1/2017                      ; are ambiguous
            17/09/30|17/10/02|18/01/01             ; are ambiguous
            13/1/2017|1/13/2017                    ; another order than the dates before it
            12/31/65|1/13/70                       ; the century
            post9|post10                           ; "post10" in column "when" is neither a number nor a date
            2017-02-28|2017-02-30                  ; is neither
            2017-02-28 23:00|2017-02-28 25:00      ; is neither
            2017-02-28 10:00 EST|2017-02-28 11:00 EST ; is neither
            2017-02-28|42795                       ; is a date with no time zone, and the row before it has a number
            2017-02-28 10:00Z|2017-02-28 11:00     ; is a date with a time zone
            999|1,234                              ; thousands
            1|1e999                                ; too large
            """)
    void anOrderThatCannotBeKnownIsRefusedWithItsCause(String values, String message) {
        assertThatThrownBy(() -> fit(ColumnType.TEXT, List.of(values.split("\\|")), warning -> {}))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    /** Sorted by behavior, one block would have only targets and the other none. */
    @Test
    void aTieAcrossBlocksIsDealtAtRandomAndReported() {
        var table = new MemoryTable(Posts.TEXTS);
        IntStream.range(0, 200).forEach(i -> table.add("Ann", "2017-10-16", i < 100, "1"));
        List<String> warnings = new ArrayList<>();
        MemoryTable blocks =
                Posts.fit(table, Posts.options(100, true, 0, 1), warnings::add).blocks();
        assertThat(Posts.numbers(blocks, 0, "Target Rows")[0]).isBetween(35.0, 65.0);
        assertThat(warnings.get(0)).startsWith("200 rows are tied in column \"when\", as at 2017-10-16");
    }

    @Property(tries = 300, seed = "8")
    void writtenDatesAreOrderedRightOrRefused(@ForAll long seed) {
        var random = new Random(seed);
        List<String> patterns = List.of(
                "M/d/yy H:mm",
                "dd/MM/yy HH:mm",
                "dd.MM.yyyy HH:mm:ss",
                "M/d/yyyy h:mm a",
                "yyyy-MM-dd'T'HH:mm",
                "d MMM yy H:mm");
        var format = DateTimeFormatter.ofPattern(patterns.get(random.nextInt(patterns.size())), Locale.ENGLISH);
        List<String> dates = Stream.iterate(
                        LocalDateTime.of(1995, 1, 1, 0, 0).plusDays(random.nextInt(9000)),
                        time -> time.plusMinutes(1 + random.nextInt(9000)))
                .limit(20)
                .map(format::format)
                .toList();
        try {
            assertRising(ColumnType.TEXT, dates);
        } catch (InputException refusal) {
            assertThat(refusal).hasMessageContaining("ambiguous");
        }
    }
}
