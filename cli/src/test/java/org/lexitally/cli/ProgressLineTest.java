package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private final StringWriter shown = new StringWriter();
    private long now;

    private ProgressLine line(boolean terminal) {
        return new ProgressLine(new PrintWriter(shown), terminal, () -> now);
    }

    private void showAt(long millis, ProgressLine line, String text) {
        now = millis;
        line.show(() -> text);
    }

    @Test
    void aShortRunShowsNothing() {
        ProgressLine line = line(true);
        showAt(1_999, line, "99%");
        line.clear();

        assertThat(shown.toString()).isEmpty();
    }

    @Test
    void aLongRunRewritesOneLineAFewTimesASecondAndErasesIt() {
        ProgressLine line = line(true);
        showAt(2_000, line, "9%");
        showAt(2_100, line, "10%");
        showAt(2_200, line, "11%");
        line.clear();

        assertThat(shown).hasToString("9%\r11%\r   \r");
    }

    @Test
    void aFileOrAPipeGetsNothing() {
        showAt(60_000, line(false), "50%");

        assertThat(shown.toString()).isEmpty();
    }
}
