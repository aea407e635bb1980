package org.lexitally.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.PublicData;

/**
 * The figures of docs/languages.md, which it also prints. Only the develop split of WMT24++ was used to set
 * the detector's numbers. A text's language is that of its file, even where the text is a title left in English.
 */
class DetectionAccuracyTest {
    private static final List<String> TWELVE = List.of("en nl pt ro de fr es it pl ru zh ar".split(" "));
    private static final List<String> NTREX = List.of(
            "src.eng ref.nld ref.por-BR ref.ron ref.deu ref.fra ref.spa ref.ita ref.pol ref.rus ref.zho-CN ref.arb"
                    .split(" "));

    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?؟])\\s+|(?<=[。！？])");
    private static final Pattern NO_WORD = Pattern.compile("https?:[!-~]+|[@#][^\\s\\p{IsHan}]+|#\\S+");
    private static final Pattern WORD = Pattern.compile("[\\p{L}&&\\P{IsHan}][[\\p{L}\\p{M}'’-]&&\\P{IsHan}]*");
    private static final Pattern HAN = Pattern.compile("\\p{IsHan}");
    private static final double HAN_PER_WORD = 1.6;

    private record Text(String language, String text, long words) {
        Text(String language, String text) {
            this(language, text, countWords(NO_WORD.matcher(text).replaceAll(" ")));
        }

        private static long countWords(String text) {
            return WORD.matcher(text).results().count()
                    + Math.round(HAN.matcher(text).results().count() / HAN_PER_WORD);
        }

        boolean isSentence() {
            return words > 6;
        }

        boolean isShort() {
            return words >= 2 && words <= 6;
        }
    }

    /** Percentages: of all texts, of all texts, and of the answers. */
    private record Shares(double right, double answered, double rightAnswers) {}

    private static Shares measure(String title, Stream<Text> stream, List<String> candidates) {
        var detector =
                new LanguageDetector(candidates.stream().map(Language::new).toList(), TextSettings.LANGUAGE);
        List<Text> texts = stream.toList();
        int answered = 0;
        int right = 0;
        for (Text text : texts) {
            Optional<String> answer =
                    detector.detect(text.text).map(found -> found.language().tag());
            answered += answer.isPresent() ? 1 : 0;
            right += answer.equals(Optional.of(text.language)) ? 1 : 0;
        }
        var shares =
                new Shares(100.0 * right / texts.size(), 100.0 * answered / texts.size(), 100.0 * right / answered);
        System.out.printf(
                Locale.ROOT,
                "%s, %d candidates, %d texts: %.2f%% right, %.2f%% answered, %.2f%% of answers right%n",
                title,
                candidates.size(),
                texts.size(),
                shares.right,
                shares.answered,
                shares.rightAnswers);
        return shares;
    }

    private static void reaches(double ofSentences, double ofShortAnswers, String corpus, List<Text> texts) {
        for (List<String> candidates : List.of(List.<String>of(), TWELVE)) {
            Shares sentences = measure(corpus + ", sentences", texts.stream().filter(Text::isSentence), candidates);
            Shares few = measure(corpus + ", 2 to 6 words", texts.stream().filter(Text::isShort), candidates);
            assertThat(sentences.right).isGreaterThanOrEqualTo(ofSentences);
            assertThat(few.rightAnswers).isGreaterThanOrEqualTo(ofShortAnswers);
            assertThat(few.answered).isGreaterThanOrEqualTo(70);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"develop", "report"})
    void wmt24(String split) {
        reaches(99, 95, "WMT24++ " + split, wmt24Texts(split));
    }

    @Test
    void ntrex() {
        List<Text> texts = new ArrayList<>();
        for (String language : TWELVE) {
            read("corpora/ntrex/newstest2019-" + NTREX.get(TWELVE.indexOf(language)) + ".txt.gz")
                    .lines()
                    .forEach(line -> texts.add(new Text(language, line)));
        }
        reaches(99, 95, "NTREX", texts);
    }

    /** Not an independent check, since these showed the need for the rule on Persian. Some are in other languages. */
    @Test
    void tweets() {
        List<Text> texts = new ArrayList<>();
        for (String language : List.of("ar", "de", "en", "es", "fr", "it", "pt")) {
            records("ground-truth/umsab/" + language + ".csv.gz")
                    .forEach(tweet -> texts.add(new Text(language, tweet.getField("text"))));
        }
        reaches(98, 95, "Tweets", texts);
    }

    @Test
    void sentencesInNoneOfTheCandidatesAreHardlyEverGivenOne() {
        List<String> candidates = List.of("en", "nl", "es");
        List<Text> others = wmt24Texts("report").stream()
                .filter(text -> !candidates.contains(text.language))
                .toList();
        assertThat(measure("Other sentences", others.stream().filter(Text::isSentence), candidates).answered)
                .isLessThan(1);
        assertThat(measure("Other texts of 2 to 6 words", others.stream().filter(Text::isShort), candidates).answered)
                .isLessThan(5);
    }

    private static List<Text> wmt24Texts(String split) {
        return records("corpora/wmt24pp/segments.csv.gz").stream()
                .filter(segment -> segment.getField("split").equals(split))
                .flatMap(segment -> SENTENCE_END
                        .splitAsStream(segment.getField("text"))
                        .map(sentence -> new Text(segment.getField("language"), sentence)))
                .toList();
    }

    private static List<NamedCsvRecord> records(String name) {
        try (CsvReader<NamedCsvRecord> records = CsvReader.builder().ofNamedCsvRecord(read(name))) {
            return records.stream().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(String name) {
        try (InputStream bytes = new GZIPInputStream(Files.newInputStream(PublicData.file(name)))) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
