package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DetectCommandTest {
    private static final String ENGLISH = "I am very happy today because the sun is shining";
    private static final String GERMAN = "Ich bin heute sehr froh und die Sonne scheint so schön";

    private static Ran run(String input, String arguments) {
        return Ran.of(input, (arguments + " -").split(" "));
    }

    @Test
    void keepsEveryRowAndCountsThoseWithNoLanguage() {
        Ran printed = run("id;text\n007;" + ENGLISH + "\n8;ok\n9;" + GERMAN + "\n", "detect --candidates en,nl");
        assertThat(printed.status()).isZero();
        assertThat(printed.out())
                .isEqualTo("id,text,language,Confidence\n007," + ENGLISH + ",en,1\n8,ok,,\n9," + GERMAN + ",,\n");
        assertThat(printed.err()).contains("missing in 2 rows of 3", "(\"de\")").hasLineCount(1);
    }

    @Test
    void scoreTakesTheDetectedLanguageAndNotTheOneThatTheFileHad(@TempDir Path folder) throws IOException {
        Path words =
                Files.writeString(folder.resolve("joy.csv"), "Category,Entry,Language\njoy,happy,en\njoy,froh,de\n");
        String detected = run("language,text\nen," + GERMAN, "detect").out();
        Ran scored = run(detected, "score --unit count --dictionary " + words);
        assertThat(scored.out())
                .startsWith("language,text,language (#1),Confidence,WC,WPS,BigWords,Dic,joy,")
                .containsPattern(",de,[0-9.]+,11,11,[0-9.]+,[0-9.]+,1,");
    }

    @Test
    void scoreAsksWhichOfTwoDetectedLanguagesIsMeant() {
        String once = run("q1,q2\n" + ENGLISH + "," + GERMAN, "detect --text-column q1")
                .out();
        String twice = run(once, "detect --text-column q2").out();
        Ran scored = run(twice, "score --dictionary builtin:lexitally@2 --text-column q1");
        assertThat(scored.status()).isEqualTo(2);
        assertThat(scored.err()).contains("\"language\", \"language (#1)\"", "--language-column");
    }

    @Test
    void aCandidateThatTheModelLacksIsTheUsersMistake() {
        Ran printed = run("text\n" + ENGLISH, "detect --candidates en,yo");
        assertThat(printed.status()).isEqualTo(2);
        assertThat(printed.out()).isEmpty();
        assertThat(printed.err()).contains("\"yo\" cannot be detected", "--candidates");
    }
}
