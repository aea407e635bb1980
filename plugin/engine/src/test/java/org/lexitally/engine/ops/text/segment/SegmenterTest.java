package org.lexitally.engine.ops.text.segment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.ops.Texts.assertRefused;
import static org.lexitally.engine.ops.Texts.lines;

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
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.RandomText;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.ops.text.segment.Segmenter.Kind;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

class SegmenterTest {
    private final List<String> warnings = new ArrayList<>();

    private MemoryTable segments(Kind kind, int number, String delimiter, Table table) {
        return segments(kind, number, delimiter, table, Settings.DEFAULTS);
    }

    private MemoryTable segments(Kind kind, int number, String delimiter, Table table, Settings others) {
        Run.Result result = Texts.run(Segmenter.OPERATION, table)
                .with(Segmenter.KIND, kind)
                .with(kind == Kind.PARTS ? Segmenter.PARTS : Segmenter.WORDS, number)
                .with(Segmenter.DELIMITER, delimiter)
                .with(others)
                .execute();
        warnings.addAll(result.warnings());
        return result.table(Segmenter.SEGMENTS);
    }

    private static List<String> texts(MemoryTable segments) {
        return segments.rows().stream().map(row -> row.text(0)).toList();
    }

    private List<String> split(Kind kind, int number, String language, String text) {
        return texts(segments(kind, number, "|", Texts.in(language, text)));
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
        MemoryTable pieces = segments(Kind.PIECES, 0, ".*", Texts.in("en", "yes .* .*no.*"));
        assertThat(lines(pieces, "Segment", "Start", "End", "text", "language", "Source Row"))
                .containsExactly("1|0|3|yes|en|Row0", "3|9|11|no|en|Row0");
        assertThat(pieces.rows()).map(Row::id).containsExactly("Row0_1", "Row0_3");
    }

    @Test
    void aDelimiterThatNoTextHoldsGetsAWarning() {
        assertThat(split(Kind.PIECES, 0, "en", "a; b")).containsExactly("a; b");
        assertThat(warnings).singleElement().asString().startsWith("No text holds the delimiter \"|\"");
    }

    @Test
    void noRowIsLost() {
        MemoryTable segments = segments(Kind.SENTENCES, 0, "", Texts.in("en", null, " ", "?! 😀"));
        assertThat(texts(segments)).containsExactly(null, "", "?! 😀");
        assertThat(lines(segments, "Segment", "Start", "End")).containsExactly("||", "1|0|0", "1|0|5");
        assertThat(segments.rows()).map(Row::id).containsExactly("Row0_1", "Row1_1", "Row2_1");
        assertThat(warnings).containsExactly("1 row has no text, so its segment is missing.");
    }

    @Test
    void newColumnsGiveWayToTheInputs() {
        Columns taken = Texts.COLUMNS.plus(Columns.of(Column.integer("Segment")));
        assertThat(segments(Kind.LINES, 0, "", new MemoryTable(taken)).columns().names())
                .containsExactly("text", "language", "Segment", "Source Row", "Segment (#1)", "Start", "End");
    }

    @Test
    void settingsThatCannotWorkAreRefused() {
        assertRefused(Segmenter.WORDS, () -> segments(Kind.WORDS, 0, "", Texts.in("en")))
                .contains("is 0.");
        assertRefused(Segmenter.PARTS, () -> segments(Kind.PARTS, 10_001, "", Texts.in("en")))
                .contains("is 10001.");
        assertRefused(Segmenter.DELIMITER, () -> segments(Kind.PIECES, 1, "", Texts.in("en")))
                .contains("empty");
    }

    @Property(seed = "1", tries = 300)
    void segmentsHoldEachCharacterAndEachWordOnce(@ForAll Random random, @ForAll Kind kind, @ForAll Profile profile) {
        String text = RandomText.of(random, 40);
        String language = RandomText.language(random);
        Settings settings = RandomText.settings(random, profile);
        var options = new Scorer.Options(TextInput.Options.of(settings), profile, Unit.COUNT, Selection.ALL);
        MemoryTable segments = segments(kind, 1 + random.nextInt(6), "\n", Texts.in(language, text), settings);
        String[] pieces = texts(segments).toArray(String[]::new);

        assertThat(segments.rows())
                .allMatch(row ->
                        text.substring((int) row.number(4), (int) row.number(5)).equals(row.text(0)));
        assertThat(Texts.numbers(segments, "Segment")).isSorted().doesNotHaveDuplicates();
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
