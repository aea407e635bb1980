package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.StopWords;

/** Entries match a word with what is attached to it, and in the other ways in which people spell it. */
class WordFormsTest {
    private static Dictionary entries(String list) {
        return Typed.table(
                Stream.of(list.split(", ")).map(entry -> "A|" + entry).toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            it | ansia, altro, 800   | L'ansia, quell’ansia, senz'altro nell'800 | 8 | 4
            it | l'ansi*, don        | l'ansia, don't, un po'                    | 5 | 1
            ca | por, porta, dona    | d'hora porta'l, dona-m'ho, la por         | 9 | 3
            ca | il·lusió, lusió     | L'il·lusió                                | 2 | 1
            ~~ | angoisse, ansia     | l'angoisse qu’angoisse dell'ansia         | 3 | 3
            ~~ | all, clock, mon     | y'all o'clock c'mon                       | 3 | 0
            en | amour               | l'amour                                   | 1 | 0
            tr | ankara, ılık        | Ankara'dan ANKARA’YA ILIK'tı Ankaralı     | 4 | 3
            ar | امل, سعاده, مستشفي  | أمل إمل آمل سعادة مستشفى                  | 5 | 5
            ar | أمل, سعادة          | امل سعاده                                 | 2 | 2
            ar | خوف                 | الخوف والخوف بالخوف للخوف فبالخوف وللخوف  | 6 | 6
            ar | خوف                 | وخوف بخوف لخوف وبخوف كالخوف مخوف          | 6 | 5
            ar | الخوف               | خوف بالخوف للخوف                          | 3 | 2
            ar | حر, ريق, تاب, حب    | بحر فريق كتاب بالحب                       | 4 | 1
            ar | الأمم المتحدة       | وللامم المتحده                            | 2 | 1
            ~~ | خوف                 | والخوف                                    | 1 | 1
            fa | خوف                 | بخوف                                      | 1 | 0
            de | Übel, schön*, böse  | Uebel SCHOENE boese #boese schon          | 5 | 4
            de | schöne Grüße        | schoene Gruesse, schöne Gruesse           | 4 | 2
            de | Uebel, schoen*      | Übel schöne Uebel                         | 3 | 3
            de | Übel, Uebel         | Übel Uebel                                | 2 | 2
            de | Steuer, manuell     | Steuer manuell Steur manull               | 4 | 2
            de | *ür, *ende, tue*    | Steuer Bauer Hände Tür                    | 4 | 1
            ~~ | müde                | muede                                     | 1 | 1
            nl | müde                | muede                                     | 1 | 0
            en | we, what, it's      | We-we w-wh-what it-it's                   | 3 | 3
            en | very, they, because | ve-very the-they beca-be-because          | 3 | 3
            en | nonsense, convener  | no-nonsense co-convener                   | 2 | 0
            it | fbi                 | l'FBI dell'FBI                            | 4 | 2
            ~~ | ankara, should, ma  | Ankara'dan Ankara'yı should've ma'am      | 4 | 2
            fa | کتاب, زندگی         | كتاب زندگي                                | 2 | 2
            en | read, test, 20      | re-read pre-test 20-20                    | 3 | 0
            en | u.k, a.org, b.org*  | U.K. or U.K a.org b.org b.org/c           | 9 | 5
            """)
    void countsWordsAndMatches(String language, String list, String text, int words, int matches) {
        assertThat(Scored.of(entries(list), Unit.COUNT, language, text).get("WC", "A"))
                .containsExactly(words, matches);
    }

    @ParameterizedTest
    @CsvSource({"parliament, 2", "parlia-ment, 1", "good-natured, 1", "ill*, 1", "illness, 1", "ment, 0", "natured, 0"})
    void aWordBrokenAtALineEndMatchesWithAndWithoutItsHyphenAndIsAlwaysOne(String entry, int matches) {
        assertThat(Scored.counts(entries(entry), "parliament parlia-\nment good-\nnatured ill-\nness goodnatured")
                        .get("WC", "A"))
                .containsExactly(5, matches);
    }

    @Test
    void theEntryThatIsSpeltLikeTheTextWins() {
        assertThat(Scored.of(Typed.dic("müde\t1", "muede\t2"), Unit.COUNT, "de", "müde müde muede")
                        .get("A", "B"))
                .containsExactly(2, 1);
        assertThat(Scored.of(Typed.dic("بعيد\t1", "عيد\t2"), Unit.COUNT, "ar", "بعيد")
                        .get("A", "B"))
                .containsExactly(1, 0);
    }

    @Test
    void aStopWordIsOneWithoutItsUmlautToo() {
        var options = new Scorer.Options(
                Scored.BY_COLUMN, Profile.STANDARD, Unit.COUNT, Selection.ALL, StopWords.parse("für"));
        assertThat(Scored.of(entries("für, über"), new MemoryTable(Scored.INPUT).add("fuer ueber", "de"), options)
                        .get("A"))
                .containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource({"de, 1", "'', 0"})
    void withAccentsIgnoredOnlyGermanSpellsOutUmlauts(String language, int matches) {
        var input = new TextInput.Options("text", null, language, true);
        var options = new Scorer.Options(input, Profile.STANDARD, Unit.COUNT, Selection.ALL);
        assertThat(Scored.of(entries("pöt"), new MemoryTable(Scored.INPUT).add("poet", null), options)
                        .get("A"))
                .containsExactly(matches);
    }

    @Test
    void htmlHasTheScoresOfItsText() {
        Scored scored = Scored.of(
                entries("i, very good"),
                Unit.PERCENT,
                "en",
                "<p>It is <i>very</i> good.</p><p>I <a href=\"http://a.org\">re-\nmember</a>!</p>",
                "It is very good. I remember!");
        assertThat(scored.rows().get(0)).containsExactly(scored.rows().get(1));
        assertThat(scored.get("WC", "WPS", "Dic")).containsExactly(6, 3, 50);
    }

    @ParameterizedTest
    @CsvSource({"ANY, 0", "MEAN, NaN", "COUNT, 0"})
    void aZeroInAWeightedDicxIsNoMatch(Unit unit, double score) {
        Dictionary dicx = Typed.read("a.dicx", "DicTerm,joy,fear\nglad,2.5,0\nscared,,3\nmerry,1.5,\n");
        assertThat(Scored.of(dicx, unit, "en", "glad").get("fear")).containsExactly(score);
    }
}
