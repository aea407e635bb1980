package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentimentCommandTest {
    @TempDir
    Path folder;

    /** The output and then the messages. In the arguments, {@code ~} stands for the test's folder. */
    private String run(String text, String arguments) throws IOException {
        Files.writeString(folder.resolve("a.txt"), "good\t4\nbad\t-4\n");
        Files.writeString(folder.resolve("scale.txt"), "good\t8\nbad\t2\ntable\t5.5\n");
        return Ran.together("text\n" + text, Ran.words(arguments + " -", folder))
                .out();
    }

    @Test
    void theDefaultIsTheSumWithNegation() throws IOException {
        assertThat(run("not good", "sentiment --dictionary en=~/a.txt"))
                .isEqualTo(
                        "text,Sentiment,Positive,Negative,Matches,Words,Sentiment Label\nnot good,-3,0,3,1,2,negative\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.txt --method sum | ,4,4,0,
            a.txt --score per-word | ,-1,0,1,
            a.txt --score bounded --alpha 16 | ,-0.6,0,3,
            a.txt --negated-positive -0.5 | ,-2,0,2,
            a.txt --method vader --score sum | only the bounded score
            a.txt --method sum --modal-factor 1 | Only the method negation takes factors
            a.txt --alpha 0 | (See --alpha.)
            a.txt --out ~/x.csv --cues-out ~/x.csv | a file of its own
            scale.txt | (See --neutral.)
            scale.txt --method sum --neutral 5 | ,3.5,3.5,0,
            scale.txt --method sum --neutral 5 --neutral-band 1 | ,3,3,0,
            """)
    void eachFlagActs(String arguments, String expected) throws IOException {
        assertThat(run("not good table", "sentiment --dictionary en=~/" + arguments))
                .contains(expected);
    }

    @Test
    void theCuesCanBeWrittenEditedAndReadAgain() throws IOException {
        run("good", "sentiment --dictionary en=~/a.txt --cues-out ~/cues.csv");
        Files.writeString(folder.resolve("cues.csv"), "nah,negator,en\n", StandardOpenOption.APPEND);

        assertThat(run("nah good\nnot good", "sentiment --dictionary en=~/a.txt --cues ~/cues.csv"))
                .contains("nah good,-3,", "not good,-3,");
        assertThat(run("nah good", "score --dictionary en=~/a.txt --unit count --negated separate --cues ~/cues.csv"))
                .contains(",score,score (negated),", ",50,0,4,");
        assertThat(run("good", "score --dictionary en=~/a.txt --cues ~/cues.csv"))
                .contains("(See --negated.)");
    }
}
