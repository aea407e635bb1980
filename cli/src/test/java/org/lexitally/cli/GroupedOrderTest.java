package org.lexitally.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

class GroupedOrderTest {
    private static String blocks(String rows) {
        var out = new ByteArrayOutputStream();
        var in = new ByteArrayInputStream(("s;n;b;r\n" + rows).getBytes(UTF_8));
        String arguments =
                "matching-law --subject s --order n --behavior b --reinforcer r --block-size 3 --table blocks -";
        assertThat(new Main(in, out, new ByteArrayOutputStream()).run(arguments.split(" ")))
                .isZero();
        return out.toString(UTF_8);
    }

    @Test
    void rowsAreOrderedByNumbersWithThousandsSeparators() {
        String rows = "a;%s;1;9\na;7;0;2\na;8;1;3\na;%s;0;5\na;9;1;1\na;10;0;4\n";
        assertThat(blocks(rows.formatted("2.000.000", "1.500"))).isEqualTo(blocks(rows.formatted("2000000", "1500")));
    }
}
