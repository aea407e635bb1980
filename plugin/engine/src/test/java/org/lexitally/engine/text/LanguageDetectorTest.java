package org.lexitally.engine.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.detect.NgramModel;
import org.lexitally.engine.text.LanguageDetector.Detection;

class LanguageDetectorTest {
    private static final LanguageDetector ANY = among();
    private static final String DUTCH = "Ik ben vandaag erg blij, want de zon schijnt. ";

    private static LanguageDetector among(String... candidates) {
        return new LanguageDetector(Stream.of(candidates).map(Language::new).toList(), TextSettings.LANGUAGE);
    }

    private static String tag(LanguageDetector detector, String text) {
        return detector.detect(text).map(found -> found.language().tag()).orElse("none");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    en  | I HATE THIS JOB
                    nl  | Ik ben moe
                    ro  | nu stiu ce sa fac cu viata mea
                    zh  | 爸爸仍然沉浸在悲伤之中
                    zh  | 今天天氣很好，我很開心
                    ja  | 今日は天気がいいのでとても嬉しいです
                    ar  | أَنَا سَعِيدٌ جِدًّا اليَوْمَ لِأَنَّ الشَّمْسَ مُشْرِقَةٌ
                    fa  | من امروز خیلی خوشحالم چون هوا آفتابی است
                    no  | Jeg er veldig glad i dag fordi sola skinner
                    no  | Eg er veldig glad i dag fordi sola skin og eg ikkje må jobbe
                    af  | Ek is baie bly vandag want die son skyn
                    uk  | Я дуже щасливий сьогодні, бо світить сонце
                    sk  | Dnes som veľmi šťastný, pretože svieti slnko
                    fil | Masaya ako ngayon dahil maganda ang panahon
                    """)
    void tellsTheLanguage(String language, String text) {
        assertThat(tag(ANY, text)).isEqualTo(language);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " \n",
                "ok",
                "ok ok",
                "n/a",
                "Gesundheit!",
                "12 345,60",
                "2024-01-05T10:22:11Z",
                "https://www.lemonde.fr/politique/article/le-gouvernement-et-les-syndicats",
                "www.nu.nl/het-weer-is-mooi jan.de.vries@example.com",
                "@the_weather_today #whatawonderfulday",
                "😀😀 :D ❤️",
                "John Smith",
                "JOHN SMITH",
                "Smith, John",
                "Dr. Jan de Vries",
                "Maria da Silva Santos",
                "Jean-Pierre O'Neill",
                "Владимир Иванов",
                "王小明",
                "asdf jkl qwer",
                "ሰላም እንዴት ነህ ዛሬ ጥሩ ቀን ነው",
                "ខ្ញុំស្រលាញ់អ្នកខ្លាំងណាស់"
            })
    void forcesNoLanguageOnThese(String text) {
        assertThat(ANY.detect(text)).isEmpty();
        assertThat(among("en").detect(text)).isEmpty();
        assertThat(among("nl", "pt", "ru", "zh").detect(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s https://example.com/this-is-the-thing-that-they-were-thinking-of",
                "RT @the_weather_channel: %s",
                "@someone@mastodon.social %s #throwbackthursday #nothingwithoutyou",
                "<p style=\"font-weight: something\">%s</p><script>while (this.thing) { throw that }</script>",
                "&lt;p&gt;%s&lt;/p&gt;&nbsp;",
                "## **%s** 😀 2024",
                "[%s](https://example.com/the-other-thing) write.to.the.author@example.com"
            })
    void linksMentionsAndMarkupChangeNothing(String frame) {
        assertThat(ANY.detect(frame.formatted("Ik ben moe"))).isPresent().isEqualTo(ANY.detect("Ik ben moe"));
    }

    @Test
    void aLongTextIsNotJudgedByItsOpening() {
        String consent = "The participant has agreed that this interview will be recorded and written out. ";
        String talk = "Ik werk sinds drie jaar in het ziekenhuis, en meestal vind ik dat erg leuk. Toch zijn er dagen"
                + " waarop alles tegenzit. Dan kom ik moe thuis en heb ik nergens meer zin in. Mijn vriend begrijpt dat"
                + " gelukkig wel, want hij heeft zelf ook een zware baan gehad. ";
        assertThat(tag(ANY, consent.repeat(20) + talk.repeat(10_000))).isEqualTo("nl");
    }

    @Test
    void foreignNamesDoNotMakeArabicPersian() {
        assertThat(tag(ANY, "احب هاري بوتر و بيتر بان")).isNotEqualTo("fa");
    }

    @Test
    void aLongListOfLinksHasNoLanguage() {
        assertThat(ANY.detect("https://example.com/this-is-what-they-thought-of-the-weather\n".repeat(500)))
                .isEmpty();
    }

    @Test
    void aTextInNoneOfTheCandidatesHasNoLanguage() {
        assertThat(tag(among("en", "nl"), DUTCH)).isEqualTo("nl");
        assertThat(tag(among("en", "de"), DUTCH)).isEqualTo("none");
        assertThat(tag(among("es"), "Não sei o que fazer da minha vida.")).isEqualTo("none");
    }

    @Test
    void aCandidateComesBackAsItWasGiven() {
        assertThat(tag(among("en", "nl-BE", "en"), DUTCH)).isEqualTo("nl-BE");
        assertThat(tag(among("nb"), "Jeg er veldig glad i dag fordi sola skinner"))
                .isEqualTo("nb");
    }

    @Test
    void refusesCandidatesThatItLacksOrCannotTellApart() {
        assertThatThrownBy(() -> among("en", "am"))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("The language \"am\" cannot be detected. Leave it out, or choose from af, ar,");
        assertThatThrownBy(() -> among("pt-BR", "pt-PT"))
                .hasMessage("\"pt-BR\" and \"pt-PT\" cannot be told apart. Give only one of them, or \"pt\".");
    }

    @Test
    void itsLanguagesAreTheModelsUnderTagsThatTheScorersTake() {
        List<Language> ofModel = NgramModel.get().languages().stream()
                .map(code -> code.matches("nob|nno") ? "no" : code)
                .flatMap(code -> Language.parse(code).stream())
                .toList();
        assertThat(LanguageDetector.languages())
                .hasSize(98)
                .hasSameElementsAs(ofModel)
                .allMatch(language -> Language.parse(language.tag()).equals(Optional.of(language)))
                .map(Language::tag)
                .contains("ar", "et", "fa", "lv", "ms", "no", "zh");
    }

    @Test
    void threadsGetTheSameAnswers() {
        List<String> texts = IntStream.range(0, 4_000)
                .mapToObj(i -> (DUTCH + "And then it rained all day.").substring(i % 50, 50 + i % 23))
                .toList();
        List<Optional<Detection>> inTurn = texts.stream().map(ANY::detect).toList();
        assertThat(texts.parallelStream().map(ANY::detect).toList()).isEqualTo(inTurn);
    }
}
