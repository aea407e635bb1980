package org.lexitally.engine.ops.text.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.ops.text.translate.Translations.Result;

class TranslatorTest extends WithLoopbackService {
    TranslatorTest() {
        super(Service.DEEPL);
    }

    @Test
    void rowsThatNeedNoServiceSendNothingAndNeedNoKey() {
        trial.key = "";
        assertThat(trial.rows(
                        "en-GB", " As it is ", "English", "x", "es", " ", "es", null, null, "hola", "Elvish", "mae"))
                .containsExactly(
                        new Result(" As it is ", "en", null),
                        new Result("x", "en", null),
                        new Result(" ", "en", null),
                        new Result(null, null, "The text is missing."),
                        new Result(null, null, "The language is missing."),
                        new Result(null, null, "\"Elvish\" is not a language."));
        assertThat(trial.warnings).singleElement().asString().startsWith("2 rows have no translation");
        assertThat(trial.rows()).isEmpty();
        assertThat(server.calls).isEmpty();
        assertThat(trial.cache).doesNotExist();
    }

    @Test
    void aTextThatWasMissingBeforeIsNoCauseForAWarning() {
        assertThat(trial.spanish("uno", null)).containsExactly("[uno]", "The text is missing.");
        assertThat(trial.warnings).isEmpty();
    }

    @Test
    void theOtherScriptOfChineseIsTranslated() {
        trial.target = "zh";
        assertThat(trial.rows("zh-CN", "语", "zh-TW", "語"))
                .extracting(Result::text)
                .containsExactly("语", "[語]");
    }

    @Test
    void equalTextsAreSentOnceHoweverTheyWereSaved() {
        assertThat(trial.rows(
                        "es",
                        "café\nsolo",
                        "Spanish",
                        "\ufeffcafe\u0301\r\nso\u00adlo\u00a0",
                        "es-MX",
                        "café\nsolo",
                        "pt",
                        "café\nsolo"))
                .extracting(Result::text)
                .containsOnly("[café\nsolo]");
        assertThat(server.calls).extracting("source").containsExactly("ES", "PT");
        assertThat(server.received()).hasSize(2);
    }

    @Test
    void aLongTextIsSplitAtSentenceEndsAndPutTogetherAgain() {
        String first = "Uno " + "y dos ".repeat(500) + "fin.";
        String second = "¿Tres " + "y dos ".repeat(500) + "fin?";
        assertThat(trial.spanish(first + "\n\n" + second)).containsExactly("[" + first + "]\n\n[" + second + "]");
    }

    @Test
    void theCapStopsTheRunBeforeAnythingIsSentAndCountsOnlyWhatIsNew() {
        trial.cap = 6;
        assertThatThrownBy(() -> trial.spanish("uno", "dos😀", "tres", "tres", "uno"))
                .hasMessageContaining("have 11 characters, and the cap is 6");
        assertThat(server.calls).isEmpty();
        assertThat(trial.spanish("uno", "dos", "uno")).containsExactly("[uno]", "[dos]", "[uno]");
        trial.cap = 4;
        assertThat(trial.spanish("uno", "dos", "tres")).containsExactly("[uno]", "[dos]", "[tres]");
        trial.cap = 0;
        trial.key = "";
        assertThat(trial.spanish("tres")).containsExactly("[tres]");
        assertThat(server.received()).containsExactly("uno", "dos", "tres");
    }

    @Test
    void aFewRequestsGoAtOnce() {
        trial.atOnce = 3;
        var together = new CountDownLatch(3);
        server.script = call -> {
            together.countDown();
            return together.await(20, TimeUnit.SECONDS) ? null : server.error(404, "alone");
        };
        assertThat(trial.spanish(Translations.numbered(400))).hasSize(400).endsWith("[frase 399]");
        assertThat(server.mostAtOnce).hasValue(3);
    }

    @Test
    void aCancelDoesNotWaitForTheReplyButStillKeepsIt() throws InterruptedException {
        var canceled = new CountDownLatch(1);
        Thread run = Thread.currentThread();
        server.script = call -> {
            if (canceled.getCount() > 0) {
                run.interrupt();
            }
            return canceled.await(20, TimeUnit.SECONDS) ? null : server.error(404, "not canceled");
        };
        assertThatThrownBy(() -> trial.spanish(Translations.numbered(120))).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        canceled.countDown();
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().startsWith("Lexitally translation")) {
                thread.join(20_000);
            }
        }
        assertThat(server.received()).hasSize(50);
        trial.spanish(Translations.numbered(120));
        assertThat(server.received()).containsExactly(Translations.numbered(120));
    }

    @Test
    void newColumnsAvoidTheInputsNames() {
        assertThat(trial.columns(Translations.COLUMNS.plus(Columns.of(Column.integer("Translated Text"))))
                        .names())
                .containsExactly(
                        "language",
                        "text",
                        "Translated Text",
                        "Translated Text (#1)",
                        "Translated Into",
                        "Translation Problem");
    }

    @Test
    void noServiceIsChosenByDefault() {
        Run run = Run.of(Translator.OPERATION)
                .with(Translator.TEXTS, new MemoryTable(Translations.COLUMNS).add("es", "uno"))
                .with(Translator.SERVER, server.address())
                .with(Translator.CACHE, trial.cache.toString());
        assertThatThrownBy(run::execute).hasMessage("No service is chosen, so the texts go nowhere.");
        assertThat(server.calls).isEmpty();
    }

    @Test
    void mistakesInTheSettingsAreNamed() {
        assertThatThrownBy(() -> trial.columns(Columns.of(Column.integer("text"), Column.text("language"))))
                .hasMessageContaining("does not hold strings");
        assertThatThrownBy(() -> trial.columns(Columns.of(Column.text("text"))))
                .hasMessageContaining("no column \"language\"");
        trial.key = "";
        assertThatThrownBy(() -> trial.spanish("uno")).hasMessageContaining("DeepL needs a key");
        trial.key = "two\nlines";
        assertThatThrownBy(() -> trial.spanish("uno"))
                .hasMessageContaining("The key holds")
                .hasMessageNotContaining("lines");
        trial.target = "Englsh";
        assertThatThrownBy(() -> trial.spanish("uno")).hasMessageContaining("Did you mean \"english\"?");
        assertThat(server.calls).isEmpty();
    }
}
