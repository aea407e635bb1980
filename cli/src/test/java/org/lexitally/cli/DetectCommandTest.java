package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class DetectCommandTest {
    private static final String ENGLISH = "I am very happy today because the sun is shining";
    private static final String GERMAN = "Ich bin heute sehr froh und die Sonne scheint so schön";

    private record Printed(int status, String out, String err) {}

    private static Printed run(String input, String arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = new Main(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err)
                .run((arguments + " -").split(" "));
        return new Printed(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    @Test
    void keepsEveryRowAndCountsThoseWithNoLanguage() {
        Printed printed = run("id;text\n007;" + ENGLISH + "\n8;ok\n9;" + GERMAN + "\n", "detect --candidates en,nl");
        assertThat(printed.status).isZero();
        assertThat(printed.out)
                .isEqualTo("id,text,language,Confidence\n007," + ENGLISH + ",en,1\n8,ok,,\n9," + GERMAN + ",,\n");
        assertThat(printed.err).contains("missing in 2 rows of 3", "(\"de\")").hasLineCount(1);
    }

    @Test
    void aCandidateThatTheModelLacksIsTheUsersMistake() {
        Printed printed = run("text\n" + ENGLISH, "detect --candidates en,yo");
        assertThat(printed.status).isEqualTo(2);
        assertThat(printed.out).isEmpty();
        assertThat(printed.err).contains("\"yo\" cannot be detected", "--candidates");
    }
}
