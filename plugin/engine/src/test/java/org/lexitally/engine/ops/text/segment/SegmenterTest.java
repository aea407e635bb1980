package org.lexitally.engine.ops.text.segment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.Texts.assertRefused;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.RandomText;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.ops.text.segment.Segmenter.Kind;
import org.lexitally.engine.ops.text.segment.Segmenter.Segment;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

class SegmenterTest {
    private final List<String> warnings = new ArrayList<>();

    private static Segmenter segmenter(Columns columns, Kind kind, int number, String delimiter) {
        return new Segmenter(
                columns, new TextInput(columns, Texts.INPUT), new Segmenter.Options(kind, number, delimiter));
    }

    private List<Segment> segments(Kind kind, int number, String delimiter, Table table) {
        Segmenter segmenter = segmenter(Texts.COLUMNS, kind, number, delimiter);
        List<Segment> segments = new ArrayList<>();
        table.read(row -> segmenter.split(row, segments::add));
        segmenter.report(warnings::add);
        return segments;
    }

    private List<String> split(Kind kind, int number, String language, String text) {
        return segments(kind, number, "|", Texts.in(language, text)).stream()
                .map(Segment::text)
                .toList();
    }

    private List<String> sentences(String language, String text) {
        return split(Kind.SENTENCES, 0, language, text);
    }

    @Test
    void abbreviationsAndNumbersEndNoSentence() {
        assertThat(sentences("en", "Dr. Vos paid 3.50 in the U.S. today. Why?! J. K. knows"))
                .containsExactly("Dr. Vos paid 3.50 in the U.S. today.", "Why?!", "J. K. knows");
        assertThat(sentences("de", "Am 3. Oktober kam er. Gut.")).containsExactly("Am 3. Oktober kam er.", "Gut.");
    }

    @Test
    void noTagIsCutInTwo() {
        assertThat(sentences("en", "One. <a\nhref='x'>Two</a>.")).containsExactly("One.", "<a\nhref='x'>Two</a>.");
    }

    @Test
    void signsStayWithTheirSentence() {
        assertThat(sentences("en", "... He left. \"Why?\" (No idea.) Fine! 😀 :) #next one.Then more"))
                .containsExactly("... He left.", "\"Why?\"", "(No idea.)", "Fine! 😀 :)", "#next one.", "Then more");
        assertThat(sentences("fr", "Il part. « Pourquoi ? » Rien. — Bon."))
                .containsExactly("Il part.", "« Pourquoi ? »", "Rien.", "— Bon.");
        assertThat(sentences("es", "Sí. ¿Por qué? ¡No!")).containsExactly("Sí.", "¿Por qué?", "¡No!");
        assertThat(sentences("en", "Two things.\n* one.\n* two.")).containsExactly("Two things.", "* one.", "* two.");
    }

    @Test
    void sentencesEndInOtherScripts() {
        assertThat(sentences("zh", "他走了。“为什么？”不知道。")).containsExactly("他走了。", "“为什么？”", "不知道。");
        assertThat(sentences("ar", "كيف حالك؟ أنا بخير.")).containsExactly("كيف حالك؟", "أنا بخير.");
    }

    @Test
    void paragraphsStandBetweenEmptyLinesOfAnyKind() {
        assertThat(split(Kind.PARAGRAPHS, 0, "en", "\ufeff\n\na\r\nb\r\n \u00a0\r\n\r\n  c\r\rd\u2029e\n\n"))
                .containsExactly("a\r\nb", "c", "d", "e");
        assertThat(split(Kind.LINES, 0, "en", "\na\r\nb\r\n\r\nc\rd\n")).containsExactly("a", "b", "c", "d");
        assertThat(warnings).isEmpty();
    }

    @Test
    void linesWithNoEmptyOneBetweenThemGetAWarning() {
        assertThat(split(Kind.PARAGRAPHS, 0, "en", "One.\nTwo.\n")).containsExactly("One.\nTwo.");
        assertThat(warnings).singleElement().asString().startsWith("1 text has several lines but no empty line");
    }

    @Test
    void theLastRunOfWordsHasThoseThatAreLeft() {
        assertThat(split(Kind.WORDS, 2, "en", "One, two (three) well-known; five."))
                .containsExactly("One, two", "(three) well-known;", "five.");
        assertThat(split(Kind.WORDS, 1, "en", "a,b/c")).containsExactly("a,", "b/", "c");
        assertThat(split(Kind.WORDS, 2, "zh", "我们喜欢中国音乐")).containsExactly("我们喜欢", "中国音乐");
    }

    @Test
    void aCliticIsNotCutFromItsHost() {
        assertThat(split(Kind.WORDS, 2, "fr", "Voici l'eau du lac bleu"))
                .containsExactly("Voici l'eau", "du", "lac bleu");
    }

    @Test
    void equalPartsDifferByAtMostOneWord() {
        assertThat(split(Kind.PARTS, 3, "en", "a b c d e f g h")).containsExactly("a b c", "d e f", "g h");
        assertThat(split(Kind.PARTS, 1, "en", " a b ")).containsExactly("a b");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aShortTextStillHasEveryPart() {
        assertThat(split(Kind.PARTS, 4, "en", "a b")).containsExactly("a", "", "b", "");
        assertThat(warnings).containsExactly("1 text has too few words for 4 parts, so some parts are empty.");
    }

    @Test
    void anEmptyPieceKeepsItsNumber() {
        assertThat(segments(Kind.PIECES, 0, ".*", Texts.in("en", "yes .* .*no.*")))
                .containsExactly(new Segment(1, 0, 3, "yes"), new Segment(3, 9, 11, "no"));
    }

    @Test
    void aDelimiterThatNoTextHoldsGetsAWarning() {
        assertThat(split(Kind.PIECES, 0, "en", "a; b")).containsExactly("a; b");
        assertThat(warnings).singleElement().asString().startsWith("No text holds the delimiter \"|\"");
    }

    @Test
    void noRowIsLost() {
        List<Segment> segments = segments(Kind.SENTENCES, 0, "", Texts.in("en", null, " ", "?! 😀"));
        assertThat(segments).extracting(Segment::text).containsExactly(null, "", "?! 😀");
        assertThat(segments.get(0).place()).containsOnly(Double.NaN);
        assertThat(warnings).containsExactly("1 row has no text, so its segment is missing.");
    }

    @Test
    void newColumnsGiveWayToTheInputs() {
        Columns taken = Texts.COLUMNS.plus(Columns.of(Column.integer("Segment")));
        assertThat(segmenter(taken, Kind.LINES, 0, "").columns().names())
                .containsExactly("Source Row", "Segment (#1)", "Start", "End");
    }

    @Test
    void settingsThatCannotWorkAreRefused() {
        assertRefused(Option.SEGMENTS, () -> segmenter(Texts.COLUMNS, Kind.WORDS, 0, ""))
                .contains("0 words");
        assertRefused(Option.SEGMENTS, () -> segmenter(Texts.COLUMNS, Kind.PARTS, 10_001, ""))
                .contains("10001 parts");
        assertRefused(Option.DELIMITER, () -> segmenter(Texts.COLUMNS, Kind.PIECES, 1, ""))
                .contains("empty");
    }

    @Property(seed = "1", tries = 300)
    void segmentsHoldEachCharacterAndEachWordOnce(@ForAll Random random, @ForAll Kind kind, @ForAll Profile profile) {
        String text = RandomText.of(random, 40);
        String language = RandomText.language(random);
        var options = new Scorer.Options(RandomText.input(random), profile, Unit.COUNT, Selection.ALL);
        var segmenter = new Segmenter(
                Texts.COLUMNS,
                Scorer.check(Texts.COLUMNS, options),
                new Segmenter.Options(kind, 1 + random.nextInt(6), "\n"));
        List<Segment> segments = new ArrayList<>();
        Texts.in(language, text).read(row -> segmenter.split(row, segments::add));
        String[] pieces = segments.stream().map(Segment::text).toArray(String[]::new);

        assertThat(segments)
                .allMatch(segment ->
                        text.substring(segment.start(), segment.end()).equals(segment.text()));
        assertThat(segments).extracting(Segment::number).isSorted().doesNotHaveDuplicates();
        assertThat(String.join("", pieces).replaceAll("\\s", "")).isEqualTo(text.replaceAll("\\s", ""));

        var scorer = new Scorer(Texts.COLUMNS, Typed.table("A|a"), options);
        double[] whole = Texts.scores(scorer, Texts.in(language, text)).get(0);
        assertThat(Texts.scores(scorer, Texts.in(language, pieces)).stream()
                        .mapToDouble(scores -> scores[0])
                        .sum())
                .as("WC of %s", Arrays.toString(pieces))
                .isEqualTo(whole[0]);
        if (kind == Kind.SENTENCES && whole[0] > 0) {
            assertThat(whole[0] / pieces.length).as("WPS of %s", text).isEqualTo(whole[1]);
        }
    }
}
