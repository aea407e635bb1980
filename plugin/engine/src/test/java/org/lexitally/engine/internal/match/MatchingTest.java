package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lexitally.engine.Typed.concatenated;
import static org.lexitally.engine.Typed.dic;
import static org.lexitally.engine.Typed.read;
import static org.lexitally.engine.Typed.table;
import static org.lexitally.engine.internal.match.Scored.counts;
import static org.lexitally.engine.internal.match.Scored.percent;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** Which entry wins, and what it adds. Every expected value can be counted by eye. */
class MatchingTest {

    @Test
    void aWordThatTwoEntriesOfACategoryFitCountsOnce() {
        assertThat(counts(table("A|glow", "A|glow*"), "glow").get("A")).containsExactly(1);
        assertThat(counts(dic("glow\t1", "glow*\t1"), "glow").get("A")).containsExactly(1);
    }

    @Test
    void aPhraseUsesUpItsWords() {
        assertThat(counts(table("A|sea salt", "A|sea*", "A|salt"), "sea salt").get("A"))
                .containsExactly(1);
    }

    @Test
    void oneEntryWinsInAWholeDicFileButInEachCategoryOfATable() {
        assertThat(counts(dic("hot dog\t1", "dog\t2"), "hot dog").get("A", "B", "Dic"))
                .containsExactly(1, 0, 100);
        assertThat(counts(table("A|hot dog", "B|dog"), "hot dog").get("A", "B", "Dic"))
                .containsExactly(1, 1, 100);
    }

    @Test
    void anExactEntryBeatsAStemAndALongerStemAShorterOne() {
        Dictionary dictionary = dic("thank*\t1", "thanksgiving\t2", "thankf*\t3");
        assertThat(counts(dictionary, "Thanksgiving").get("A", "B", "C")).containsExactly(0, 1, 0);
        assertThat(counts(dictionary, "thank thanks thankful").get("A", "B", "C"))
                .containsExactly(2, 0, 1);
    }

    @Test
    void moreWordsBeatAnExactEntry() {
        assertThat(counts(dic("sea\t1", "s* sal*\t2"), "sea salt").get("A", "B"))
                .containsExactly(0, 1);
    }

    @Test
    void aPhraseThatBreaksOffLeavesItsWordsToOtherEntries() {
        assertThat(counts(dic("a lot of\t1", "a\t2", "lot\t3"), "a lot more").get("A", "B", "C"))
                .containsExactly(0, 1, 1);
    }

    @Test
    void anAncestorCountsAWordOnce() {
        assertThat(percent(table("affect > sad|sob", "affect|sob"), "they sob").get("affect", "sad", "Dic"))
                .containsExactly(50, 50, 50);
    }

    @Test
    void anAncestorCountsOverlappingMatchesOnce() {
        assertThat(counts(table("all > food|hot dog", "all > pet|dog"), "hot dog, dog")
                        .get("all", "food", "pet"))
                .containsExactly(2, 1, 2);
    }

    @Test
    void anAncestorTakesItsOwnWeightOrTheMeanOfItsDescendants() {
        Dictionary dictionary = table("p > a|x|2", "p > a|x|2", "p > b|x|5", "q > c|x|2", "q|x|7");
        assertThat(counts(dictionary, "x").get("p", "q")).containsExactly(3.5, 7);
    }

    @Test
    void entriesOfBothKindsOfOverlapCountOnceInTheirCategory() {
        assertThat(counts(concatenated(dic("dog\t1"), table("A|dog*")), "dog dogs")
                        .get("A"))
                .containsExactly(2);
    }

    @Test
    void aPhraseDoesNotChangeTheWordCount() {
        assertThat(counts(table("A|ice cream"), "ice cream melts").get("WC", "A"))
                .containsExactly(3, 1);
    }

    @Test
    void aScoreDoesNotDependOnOtherRows() {
        assertThat(Scored.of(table("A|tea"), Unit.PERCENT, "", "tea tea tea tea", "tea time", "no")
                        .column("A"))
                .containsExactly(100, 50, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sea salt | The sea. Salt is there | 0
            sea salt | the sea, salt and sand | 0
            no. one  | He said no. One day    | 0
            dr. who  | Dr. Who                | 1
            u.s.     | the U.S. army          | 1
            sea salt | sea    salt            | 1
            *ness    | kindness nessie ness   | 2
            un*ed    | united uned unit tuned | 2
            a*a      | a aa aba               | 2
            *ar*     | art car start red      | 3
            not * good | not very good, not good | 1
            *        | two words, :)          | 2
            #*       | #one two #three        | 2
            f\\*\\*k | f**k fork              | 1
            f**k     | f**k fork              | 2
            :*       | bye :* note: this      | 1
            :)       | fine:) :-) :)) : )     | 2
            :d       | great :D               | 1
            ):       | (above): sad ):        | 1
            <3       | I <3 it, p <3.5        | 1
            <3       | love<3 <333, age <33   | 2
            :p       | :P:P :PP :p,ok :pa     | 4
            dr.*     | Dr. Who                | 1
            $*       | $5 or 5                | 1
            http*    | see-http://t.co/x      | 1
            ^_^      | ok ^_^                 | 1
            c++      | c++ c                  | 1
            well     | well-known, well       | 1
            http*    | see https://a.org/x?y=1 | 1
            """)
    void entriesMatchAsWritten(String entry, String text, int expected) {
        assertThat(counts(table("A|" + entry), text).get("A")).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            de | Freude  | FREUDE                      | 1
            de | straße  | STRASSE Straße              | 2
            el | οδός    | ΟΔΌΣ                        | 1
            tr | ılık    | ILIK İYİ ilik               | 1
            tr | iyi     | ILIK İYİ IYI                | 1
            en | istanbul | İstanbul ISTANBUL          | 2
            fr | déçu    | très déçu decu              | 1
            fr | café    | cafe\u0301                  | 1
            fr | cafe\u0301 | CAFÉ                     | 1
            fr | cafe    | cafe\u0301                  | 0
            ro | și      | şi ŞI Și si s\u0327i        | 4
            ro | ţară    | țară                        | 1
            en | isn't   | isn’t isn´t                 | 2
            en | fine    | ﬁne ｆｉｎｅ fi\u00adne \u200efine\u200b | 4
            ru | ещё     | ЕЩЕ ещё                     | 2
            ar | كتب     | كَتَبَ كتـــب                | 2
            pt | no      | no nº                       | 1
            en | 👍      | 👍🏽👍☀️                     | 2
            en | ☀       | 👍🏽👍☀️                     | 1
            en | ❤️      | love❤                      | 1
            en | 👩      | 👩‍💻 👩                      | 1
            en | 🇷🇴      | 🇫🇷🇴🇲🇷🇴                     | 1
            fr | cœur    | coeur CŒUR                  | 2
            en | 🤷      | 🤷‍♂️ 🤷🏽‍♀️                    | 2
            de | am 3. Oktober | am 3. Oktober         | 1
            fr | eau     | l’eau d'eau                 | 2
            fr | l'      | l'eau l                     | 1
            nl | 't      | Het regent. 't Is koud      | 1
            pt | me      | dá-me                       | 1
            pt | -o      | o homem viu-o               | 1
            ro | s-a     | s-a dus                     | 1
            zh | 中国    | 我爱中国。                  | 1
            zh | 中*     | 我爱中国。                  | 1
            """)
    void spellingsOfOneWordMatch(String language, String entry, String text, int expected) {
        assertThat(Scored.of(table("A|" + entry), Unit.COUNT, language, text).get("A"))
                .containsExactly(expected);
    }

    @Test
    void emojiMatchButAreNotWords() {
        assertThat(counts(table("A|👍", "A|☀"), "👍🏽👍☀️").get("A", "WC")).containsExactly(3, 0);
        assertThat(percent(table("A|👍"), "good 👍 👍").get("A", "Dic", "Emoji"))
                .containsExactly(200, 0, 200);
    }

    @Test
    void accentsGoOnlyWhenAsked() {
        var input = new TextInput.Options("text", null, "", true);
        var texts = new MemoryTable(Scored.INPUT).add("deçu DÉÇU de\u0301cu мой", null);
        var options = new Scorer.Options(input, Profile.STANDARD, Unit.COUNT, Selection.ALL);
        assertThat(Scored.of(table("A|déçu", "B|мои"), texts, options).get("A", "B"))
                .containsExactly(3, 0);
        assertThat(Scored.of(table("A|déçu"), Unit.COUNT, "fr", "très déçu").get("WC", "A"))
                .containsExactly(2, 1);
    }

    @Test
    void wordsThatLookLikeMissingValuesStayWords() {
        assertThat(counts(table("A|null", "A|true", "A|NA", "A|no"), "null true na no")
                        .get("A"))
                .containsExactly(4);
    }

    @Test
    void aRepeatedEntryCountsOnceWithoutAWarning() {
        Scored scored = counts(table("fear|miedo", "fear|miedo", "Fear|MIEDO"), "miedo");
        assertThat(scored.get("fear")).containsExactly(1);
        assertThat(scored.warnings()).isEmpty();
    }

    @Test
    void conflictingWeightsAreAveragedAndReportedInAnyOrder() {
        for (Dictionary dictionary : List.of(table("A|meh|-1", "A|meh|1"), table("A|meh|1", "A|meh|-1"))) {
            Scored scored = counts(dictionary, "meh");
            assertThat(scored.get("A", "Dic")).containsExactly(0, 100);
            assertThat(scored.warnings()).singleElement().asString().contains("conflicting weights", "\"meh\"");
        }
    }

    @Test
    void theFourUnitsShareTheirMatches() {
        Dictionary dictionary = table("A|good|3", "A|bad|-2", "B|other");
        String text = "good good bad day";
        assertThat(Scored.of(dictionary, Unit.PERCENT, "", text).get("A", "B", "Dic"))
                .containsExactly(100, 0, 75);
        assertThat(Scored.of(dictionary, Unit.COUNT, "", text).get("A", "B", "Dic"))
                .containsExactly(4, 0, 75);
        assertThat(Scored.of(dictionary, Unit.ANY, "", text).get("A", "B")).containsExactly(1, 0);
        Scored mean = Scored.of(dictionary, Unit.MEAN, "", text);
        assertThat(mean.get("A")).containsExactly(4.0 / 3);
        assertThat(mean.get("B")[0]).isNaN();
        assertThat(mean.warnings()).singleElement().asString().startsWith("1 row has no match in some category");
    }

    @Test
    void aConditionOnTheNextWordPicksTheCategory() {
        Dictionary dictionary = dic("sort\t<of>1/2", "of\t3");
        assertThat(counts(dictionary, "sort of").get("A", "B", "C")).containsExactly(1, 0, 1);
        assertThat(counts(dictionary, "sort it").get("A", "B")).containsExactly(0, 1);
        assertThat(counts(dictionary, "that sort. Of course I sort").get("A", "B"))
                .containsExactly(0, 2);
    }

    @Test
    void aConditionOnThePreviousCategoryPicksTheCategory() {
        Dictionary dictionary = dic("i\t3", "like\t(03)1/2\t(3)1");
        assertThat(counts(dictionary, "I like it like that").get("A", "B")).containsExactly(1, 1);
    }

    @Test
    void leadingWordsInBracketsAreContextAndNotPartOfTheMatch() {
        Dictionary dictionary = dic("like\t3", "(i) like*\t1", "(not) like*\t1", "(did not) like*\t2");
        assertThat(counts(dictionary, "I liked it").get("A", "B", "C")).containsExactly(1, 0, 0);
        assertThat(counts(dictionary, "I did not like").get("A", "B", "C", "Dic"))
                .containsExactly(0, 1, 0, 25);
        assertThat(counts(dictionary, "it is like likes").get("A", "B", "C")).containsExactly(0, 0, 1);
    }

    @Test
    void aConditionFindsACategoryByItsNameAndReportsOneThatIsAbsent() {
        String rows = "Category,Entry,Condition\nfunction > pronoun,i\nA,like,preceded by category: ";
        assertThat(counts(read("a.csv", rows + "pronoun"), "I like").get("A")).containsExactly(1);
        assertThat(counts(read("a.csv", rows + "pronon"), "I like").warnings())
                .singleElement()
                .asString()
                .contains("\"pronon\"");
    }

    @Test
    void anEntryWithASentenceEndInsideIsReported() {
        assertThat(counts(table("A|Yahoo! news", "A|wow!"), "x").warnings())
                .singleElement()
                .asString()
                .endsWith("matches: \"Yahoo! news\".");
    }

    @Test
    void aWordWhoseConditionFailsIsLeftToOtherEntries() {
        Dictionary dictionary = dic("sort\t<of>1", "sor*\t2");
        assertThat(counts(dictionary, "sort of, sort it").get("A", "B")).containsExactly(1, 1);
    }
}
