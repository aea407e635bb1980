package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Translation;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** Texts that do not fit the settings. The sentences are model-written. */
class TextFitTest {
    private static final Dictionary BUILT_IN = BuiltinDictionary.load(2, List.of("en", "nl", "de", "fr", "pt"));
    private static final Dictionary UNLABELLED_ENGLISH = Typed.table(Stream.of(
                    ("angry ashamed awful bad careless cheerful death delighted dreadful fear gloomy good happy hateful"
                                    + " helpless joy kindness lovely nasty pleased sorrow thankful worthy wrong")
                            .split(" "))
            .map(word -> "affect|" + word)
            .toArray(String[]::new));

    private static final String ENGLISH = "We had a long talk about the move, and I am glad that it is over.";
    private static final String DUTCH = "Ik heb er lang over gedaan, maar nu ben ik blij dat het voorbij is.";
    private static final String GERMAN = "Ich habe lange gewartet, aber jetzt bin ich froh, dass es vorbei ist.";
    private static final String RUSSIAN = "Я долго ждал этого, и теперь я рад, что всё уже позади.";

    private static List<String> warnings(Dictionary dictionary, String language, String... texts) {
        return Scored.of(dictionary, Unit.PERCENT, language, texts).warnings();
    }

    private static List<String> warnings(Table table, String text, String languages, String language) {
        var input = new TextInput.Options(text, languages, language, false);
        return Scored.of(BUILT_IN, table, new Scorer.Options(input, Profile.STANDARD, Unit.PERCENT, Selection.ALL))
                .warnings();
    }

    @Test
    void textsInAnotherLanguageAreNamed() {
        assertThat(warnings(BUILT_IN, "en", DUTCH, ENGLISH, DUTCH))
                .singleElement()
                .asString()
                .startsWith("2 of 3 texts with the language \"en\" seem to be in Dutch.");
        assertThat(warnings(BUILT_IN, "nl", GERMAN)).singleElement().asString().contains("to be in German");
        assertThat(warnings(BUILT_IN, "en", DUTCH, DUTCH, GERMAN))
                .singleElement()
                .asString()
                .contains("Dutch or German");
        assertThat(warnings(BUILT_IN, "de", GERMAN)).isEmpty();
    }

    @Test
    void aDictionaryWithNoLanguageShowsItsOwnByItsEntries() {
        assertThat(warnings(UNLABELLED_ENGLISH, "", ENGLISH)).isEmpty();
        assertThat(warnings(UNLABELLED_ENGLISH, "", RUSSIAN))
                .singleElement()
                .asString()
                .contains("to be in Russian");
        assertThat(warnings(UNLABELLED_ENGLISH, "", "我们今天都很高兴，因为终于搬完家了。"))
                .singleElement()
                .asString()
                .contains("to be in Chinese");
        assertThat(warnings(UNLABELLED_ENGLISH, "", GERMAN))
                .singleElement()
                .asString()
                .contains("to be in German, and the dictionary in English");
        assertThat(warnings(UNLABELLED_ENGLISH, "de", GERMAN))
                .singleElement()
                .asString()
                .contains("the entries for them seem to be in English");
        assertThat(warnings(Typed.table("joy|рад"), "", RUSSIAN)).isEmpty();
    }

    @Test
    void theSampleReachesTheEndOfALargeTableAndLanguagesThatTakeTurns() {
        var sorted = new MemoryTable(Scored.INPUT);
        var alternating = new MemoryTable(Scored.INPUT);
        for (int row = 0; row < 12_000; row++) {
            sorted.add(row < 9000 ? ENGLISH : DUTCH, "en");
            alternating.add(row % 2 == 0 ? ENGLISH : DUTCH, row % 2 == 0 ? "en" : "de");
        }
        assertThat(warnings(sorted, "text", "language", ""))
                .singleElement()
                .asString()
                .contains("sampled", "Dutch");
        assertThat(warnings(alternating, "text", "language", ""))
                .singleElement()
                .asString()
                .contains("\"de\" seem to be in Dutch");
    }

    @ParameterizedTest
    @CsvSource({
        "en, It wasn’t a good day for any of us, windows-1252",
        "pt, Eu não sei se você está feliz com isso, windows-1252",
        "de, Ich bin müde und die Tür ist zu, ISO-8859-1",
        "en, It was a good day for all of us ☺, windows-1252",
        "en, It was a good day for all of us ❤, windows-1252",
        "fr, Je suis très déçu de la journée, x-MacRoman"
    })
    void wronglyDecodedTextsAreCounted(String language, String text, String encoding) {
        String garbled = new String(text.getBytes(StandardCharsets.UTF_8), Charset.forName(encoding));
        assertThat(warnings(BUILT_IN, language, text, garbled, garbled))
                .singleElement()
                .asString()
                .startsWith("Characters are garbled in 2 of 3 texts")
                .endsWith("Read it as UTF-8.");
    }

    @Test
    void lostBytesHaveAnotherCauseAndRealSpellingsHaveNone() {
        assertThat(warnings(BUILT_IN, "de", "Ich bin m\ufffdde und die T\ufffdr ist zu"))
                .singleElement()
                .asString()
                .contains("not UTF-8");
        assertThat(warnings(BUILT_IN, "de", "Das war ein Spaß… und „zu Fuß“ ist es nicht weit"))
                .isEmpty();
        assertThat(warnings(BUILT_IN, "pt", "Ela disse que “É A MINHA IRMÃ” e foi AMANHÃ…"))
                .isEmpty();
        assertThat(warnings(BUILT_IN, "fr", "Il est allé à\u00a0«\u00a0la mer\u00a0» et a été\u00a0« ravi »"))
                .isEmpty();
    }

    @Test
    void windowsTextThatWasReadAsLatin1IsNamed() {
        assertThat(warnings(BUILT_IN, "en", "It wasn\u0092t a good day for any of us"))
                .singleElement()
                .asString()
                .endsWith("Read it as windows-1252.");
    }

    @Test
    void aLostByteAmongManySoundTextsIsNotBlamedOnTheEncoding() {
        String[] texts = new String[100];
        Arrays.fill(texts, "Ich bin müde und die Tür ist zu");
        texts[7] = "Ich bin müde und die T\ufffd";
        assertThat(warnings(BUILT_IN, "de", texts)).isEmpty();
    }

    @Test
    void textsThatAreTypedWithoutAccentsAreInTheirLanguage() {
        assertThat(warnings(Typed.table("joy|bucurie"), "ro", "Sa fii sanatos si fericit in continuare si dupa"))
                .isEmpty();
    }

    @Test
    void answersOfOneWordAndNumbersAreNotProse() {
        assertThat(warnings(BUILT_IN, "en", "yes", "no", "no", "yes"))
                .containsExactly("4 of 4 texts have at most one word. Check that \"text\" is the column of the texts.");
        assertThat(warnings(BUILT_IN, "en", "2024-01-05 10:30", "2024-01-06 11:00", "2024-01-07 09:15"))
                .singleElement()
                .asString()
                .contains("more digits and signs than letters");
        assertThat(warnings(BUILT_IN, "en", "yes", ENGLISH, "no", "fine")).isEmpty();
    }

    @Test
    void aColumnOfLanguagesThatDisagreesWithTheSettingIsNamed() {
        var table = new MemoryTable(Columns.of(Column.text("lang"), Column.text("text")));
        table.add("English", ENGLISH).add("en-GB", ENGLISH);
        assertThat(warnings(table, "text", null, "en")).isEmpty();
        table.add("nl", "Prima");
        assertThat(warnings(table, "text", null, "en"))
                .singleElement()
                .asString()
                .startsWith("The column \"lang\" gives 1 of 3 texts another language (\"nl\")");
    }

    @Test
    void aTranslationThatIsPassedOverOrScoredInTheOriginalsLanguageIsNamed() {
        Columns texts = Columns.of(Column.text("language"), Column.text("text"), Column.text("remark"));
        Columns added = Translation.columns(texts, "text");
        var table = new MemoryTable(texts.plus(
                Columns.of(added.get(0).named("english"), added.get(1).named("into"))));
        table.add("nl", DUTCH, DUTCH, ENGLISH, "en");
        assertThat(warnings(table, "text", "language", ""))
                .singleElement()
                .asString()
                .contains("not the translation in \"english\"");
        assertThat(warnings(table, "english", "language", ""))
                .anyMatch(warning -> warning.startsWith("The column \"into\" gives 1 of 1 text another language"));
        assertThat(warnings(table, "english", "into", "")).isEmpty();
        assertThat(warnings(table, "remark", "language", "")).isEmpty();
    }

    /** People labelled these tweets, and each file is in one language. */
    @ParameterizedTest
    @CsvSource({"en, de, English", "de, nl, German", "fr, pt, French", "pt, fr, Portuguese"})
    void realTweetsAreQuietInTheirOwnLanguageOnly(String language, String wrong, String name) {
        Path file = PublicData.file("ground-truth/umsab/" + language + ".csv.gz");
        Table tweets = CsvTable.open(
                new TextFile("tweets", () -> new GZIPInputStream(Files.newInputStream(file)), StandardCharsets.UTF_8),
                columns -> columns.find("text").isPresent(),
                CsvTable.ShortRows.ARE_REFUSED,
                warning -> {});
        // A few German tweets lost bytes at their source.
        assertThat(warnings(tweets, "text", null, language)).allMatch(warning -> warning.contains("not UTF-8"));
        assertThat(warnings(tweets, "text", null, wrong)).anyMatch(warning -> warning.contains("to be in " + name));
    }
}
