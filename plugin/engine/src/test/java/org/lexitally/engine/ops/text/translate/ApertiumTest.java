package org.lexitally.engine.ops.text.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against the real apertium-apy with apertium-eng-spa, at the address that LEXITALLY_APERTIUM names. */
class ApertiumTest {
    private Translations trial;

    @BeforeEach
    void connect(@TempDir Path cache) {
        String address = System.getenv("LEXITALLY_APERTIUM");
        assumeTrue(address != null, "LEXITALLY_APERTIUM is not set, so there is no Apertium server to test against");
        trial = new Translations(Service.APERTIUM, address, cache);
        trial.atOnce = 4;
    }

    /** As {@code apertium -u spa-eng} gives them. */
    @Test
    void itTranslatesWithoutMarks() {
        assertThat(trial.spanish("El perro negro", "El perro de Zrbx", "La cancio\u0301n"))
                .containsExactly("The black dog", "The dog of Zrbx", "The song");
        trial.target = "es";
        assertThat(trial.rows("en", "the 1930s").get(0).text()).contains("1930").doesNotContain("@", "*", "#");
    }

    @Test
    void theWritersOwnSignsStay() {
        assertThat(trial.spanish("<zrb> & [perro] ^ $ / \\ { } 5% + ~ 😀", "@zrbx #perro f**k *gato*", "ana@zrbx.com"))
                .usingElementComparator(String.CASE_INSENSITIVE_ORDER)
                .containsExactly("<zrb> & [dog] ^ $ / \\ { } 5% + ~ 😀", "@zrbx #dog f**k *cat*", "ana@zrbx.com");
    }

    @Test
    void controlCharactersLoseNoText() {
        assertThat(trial.spanish("el perro\0y\uffffel gato").get(0)).containsIgnoringCase("the dog and the cat");
    }

    /** In one request, the server would silently drop the end of this text. */
    @Test
    void aVeryLongTextComesBackWhole() {
        String text = IntStream.range(0, 2_500)
                .mapToObj(i -> "El perro tiene " + i + " gatos.")
                .collect(Collectors.joining(" "));
        assertThat(trial.spanish(text).get(0))
                .isEqualTo(text.replace("El perro tiene", "The dog has").replace("gatos", "cats"));
    }

    @Test
    void croatianSerbianBosnianAndMalayFindTheirPairs() {
        assumeTrue(
                Files.exists(Path.of("/usr/share/apertium/modes/hbs-eng.mode"))
                        && Files.exists(Path.of("/usr/share/apertium/modes/zlm-ind.mode")),
                "apertium-hbs-eng and apertium-ind-zlm are not both installed");
        assertThat(trial.rows("hr", "pas", "Serbian", "пас", "bs", "pas"))
                .extracting(Translations.Result::text)
                .containsOnly("dog");
        trial.target = "hr";
        assertThat(trial.rows("en", "dog").get(0).text()).isEqualTo("pas");
        trial.target = "id";
        assertThat(trial.rows("Malay", "manakala").get(0).text()).isEqualTo("sedangkan");
    }

    @Test
    void aPairThatIsNotInstalledGivesItsRowsAReason() {
        List<Translations.Result> results = trial.rows("de", "Der Hund", "Spanish", "El perro");
        assertThat(results.get(0).problem()).contains("does not translate from de to en", "That pair is not installed");
        assertThat(results.get(1).text()).isEqualTo("The dog");
    }
}
