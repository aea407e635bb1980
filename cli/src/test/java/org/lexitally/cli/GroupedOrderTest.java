package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GroupedOrderTest {
    private static String blocks(String rows) {
        String arguments =
                "matching-law --subject s --order n --behavior b --reinforcer r --block-size 3 --table blocks -";
        return Ran.of("s;n;b;r\n" + rows, arguments.split(" ")).expecting(0);
    }

    @Test
    void rowsAreOrderedByNumbersWithThousandsSeparators() {
        String rows = "a;%s;1;9\na;7;0;2\na;8;1;3\na;%s;0;5\na;9;1;1\na;10;0;4\n";
        assertThat(blocks(rows.formatted("2.000.000", "1.500"))).isEqualTo(blocks(rows.formatted("2000000", "1500")));
    }
}
