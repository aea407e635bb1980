package org.lexitally.engine.internal.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.Rows;
import org.lexitally.engine.dictionary.io.SheetLayout;
import org.lexitally.engine.file.TextFile;

/** Tables as people type and publish them. In the cases, " / " ends a line and → is a tab. */
class LayoutsTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "word,category / happ*,joy / glad,joy / afraid,fear / scared stiff,fear",
                "happ*→joy / glad→joy / afraid→fear / scared stiff→fear",
                "joy;happ* / joy;glad / fear;afraid / fear;scared stiff",
                "Kategorie|Wörter / joy|happ*, glad / fear|afraid; scared stiff",
                "My study, wave 2 /  / Category, Words / joy, happ*, glad / fear, afraid, scared stiff",
                "Category, Words / joy, \"happ*, glad\" / fear, \"afraid, scared stiff\"",
                "Category,Words / joy,\"happ*\nglad\" / fear,afraid; scared stiff",
                "Emotion words;;; / ;;; / ;Category;Entry;Notes / ;joy;happ*;from the pilot / ;;glad; / ;;; / ;fear;; / ;;afraid; / ;;scared stiff;",
                "Category,Word 1,Word 2 / joy,happ*,glad / fear,afraid,scared stiff",
                "\"\",\"category\",\"word\" / \"1\",\"joy\",\"happ*\" / \"2\",\"joy\",\"glad\" / \"3\",\"fear\",\"afraid\" / \"4\",\"fear\",\"scared stiff\"",
                "\"category\"→\"word\" / \"1\"→\"joy\"→\"happ*\" / \"2\"→\"joy\"→\"glad\" / \"3\"→\"fear\"→\"afraid\" / \"4\"→\"fear\"→\"scared stiff\"",
                "sep=; / word;category / happ*;joy / glad;joy / word;category / afraid;fear / scared stiff;fear",
                "Topic,Search terms / joy,happ* OR glad / fear,afraid|scared stiff",
                "```csv / | word | category | / |---|---| / | happ* | joy | / | glad | joy | / | afraid | fear | / | scared stiff | fear | / ```",
                "joy;happ*, glad / fear;afraid, scared stiff",
                "joy: happ*, glad / fear: afraid, scared stiff",
                "word,joy,fear / happ*,X, / glad,x, / afraid,,X / scared stiff,,X",
                "Ausdruck;joy;fear / happ*;1;0 / glad;1;0 / afraid;0;1 / scared stiff;0;1 / table;0;0",
                "term,joy,fear / happ*,TRUE,FALSE / glad,TRUE,FALSE / afraid,FALSE,TRUE / scared stiff,FALSE,TRUE",
                "# my lists / [joy] / happ*  # and happily / glad /  / [fear] / afraid / scared stiff",
                "joy / →happ* / →glad / fear / →afraid / →scared stiff",
                "happ*    joy / glad    joy / afraid    fear / scared stiff    fear"
            })
    void everyLayoutGivesTheSameDictionary(String lines) {
        List<String> expected = List.of("joy: happ*", "joy: glad", "fear: afraid", "fear: scared stiff");
        assertThat(Rows.of("a.csv", lines)).isEqualTo(expected);
        assertThat(Rows.of(Typed.read("a.txt", "\ufeff" + Rows.text(lines).replace("\n", "\r\n") + "\r\n\r\n")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "good→1.5 / not good→-2 / so-so→0",
                "good;1,5 / not good;-2 / so-so;0",
                "good,\"1,5\" / not good,−2 / so-so,0",
                "good 1.5 / not good -2 / so-so 0",
                "good: 1.5 / not good: -2 / so-so: 0",
                "1.5→good / -2→not good / 0→so-so",
                "Scores, second draft /  / good;1,5 / not good;-2 / so-so;0",
                "id,Term,Score,SD,freq / 1,good,1.5,0.3,12 / 2,not good,-2,0.1,7 / 3,so-so,0,0.9,3 / 4,unrated,NA,NA,1",
                "good→1.5→0.8→[1, 2] / not good→-2→0.5→[-2, -2] / so-so→0→1.0→[-1, 1]",
                "good→1.5→A→120 / not good→-2→R+A→14 / so-so→0→A→9"
            })
    void scoresWithNoNameHaveOneCategory(String lines) {
        assertThat(Rows.of("a.txt", lines))
                .containsExactly("score: good 1.5", "score: not good -2.0", "score: so-so 0.0");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            Category, English, Deutsch / fear, afraid, "Sorge*, Angst" / , scared, / joy, glad,  => en fear: afraid + de fear: Sorge* + de fear: Angst + en fear: scared + en joy: glad
            category;en;pt_BR / joy;glad;feliz / none;;                    => en joy: glad + pt-BR joy: feliz + en none: null + pt-BR none: null
            word,lang,class,intensity / glad,en,joy,0.5 / blij,Dutch,joy,2 => en joy: glad 0.5 + nl joy: blij 2.0
            Category,Subcategory,Words / affect,joy,glad / ,,merry / ,fear,afraid / work,,job => affect > joy: glad + affect > joy: merry + affect > fear: afraid + work: job
            gut--belly, tummy→joy→0 / gut--instinct→joy→1 / gut--core→joy→1 => joy: gut
            English Word→anger→joy→Dutch Word / mad→1→0→boos / glad→0→1→erg blij => en anger: mad + nl anger: boos + en joy: glad + nl joy: erg blij
            Word→Afrikaans-af→Valence→Arousal / glad→bly→0.9→0.000 / calm→kalm→0.8→0.1 => af Valence: bly 0.9 + af Valence: kalm 0.8 + af Arousal: bly 0.0 + af Arousal: kalm 0.1
            glad→0.900→0.500→0.625 / calm→0.800→0.100→0.500                => score 1: glad 0.9 + score 1: calm 0.8 + score 2: glad 0.5 + score 2: calm 0.1 + score 3: glad 0.625 + score 3: calm 0.5
            Word,Seq_num,Word Count,Std Dev,Negative,Litigious,Syllables,Source / LOSS,1,9,1e-7,2009,0,1,a / NULL,2,3,0,-2020,2014,1,a => Negative: LOSS + Litigious: NULL
            Entry→Source→Positiv→Weak→Defined / ABLE#1→H4→Positiv→→fit / ABLE#2→H4→Positiv→Weak→handy / ABLE#3→H4→→→apt => Positiv: ABLE + Weak: ABLE
            Abbau|NN→-0.5→Abbaus,Abbaue / gut|ADJX→0.25→gute,guter         => score: Abbau -0.5 + score: Abbaus -0.5 + score: Abbaue -0.5 + score: gut 0.25 + score: gute 0.25 + score: guter 0.25
            bom,adj,1 / mau,adj,-1 / doer,vb,-1                            => score: bom + score: mau -1.0 + score: doer -1.0
            1,glad / 2,merry                                               => words: glad + words: merry
            - Sea /   - wave /   - high tide / - Air /   - wind            => Sea: wave + Sea: high tide + Air: wind
            Sea /   1. wave /   2. tide / Air /   1. wind                  => Sea: wave + Sea: tide + Air: wind
            Label,Regex / sea,wave / air,wind                              => sea: wave + air: wind
            aback→anger→0 / aback→joy→1 / abbey→anger→0 / abbey→joy→0 / abhor→anger→1 / abhor→joy→0 / able→anger→0 / able→joy→1 => anger: abhor + joy: aback + joy: able
            1. glad / 2. merry                                             => words: glad + words: merry
            word1=able priorpolarity=positive / word1=vile priorpolarity=negative => positive: able + negative: vile
            zoom,feature / lens,feature / dear,price / cheap,price         => feature: zoom + feature: lens + price: dear + price: cheap
            Category,Entry / sea,high tide / air,trade wind                => sea: high tide + air: trade wind
            feature / glitch / freeze                                      => words: feature + words: glitch + words: freeze
            "","sea","air" / "1","wave","wind" / "2","tide",NA             => sea: wave + sea: tide + air: wind
            Sea - wave, tide / Air - wind, gust                            => Sea: wave + Sea: tide + Air: wind + Air: gust
            Word,Categories / wave,"sea, motion" / gust,air                => sea: wave + motion: wave + air: gust
            Word,Category / wave,sea / tide,〃 / gust,air / wind,ditto      => sea: wave + sea: tide + air: gust + air: wind
            Topic,Words / sea,"wave, tide, and surf" / air,"wind, gust, etc." => sea: wave + sea: tide + sea: surf + air: wind + air: gust
            Topic,Words / sea,"['wave', 'high tide']" / air,['wind']       => sea: wave + sea: high tide + air: wind
            Topic,Term / sea,""\"high tide""\" / sea,“low tide”             => sea: high tide + sea: low tide
            word,pos_score,neg_score / warm,0.8,0.1 / cold,0.2,0.7         => pos_score: warm 0.8 + pos_score: cold 0.2 + neg_score: warm 0.1 + neg_score: cold 0.7
            Word;Valence / warm;0,8 / cold;–0,4                            => Valence: warm 0.8 + Valence: cold -0.4
            word heat light / sun   2.5 3.0 / ice   1.5 2.0                => heat: sun 2.5 + heat: ice 1.5 + light: sun 3.0 + light: ice 2.0
            word,polarity,joy,fear / sun,positive,1,0 / ice,negative,0,1   => positive: sun + negative: ice + joy: sun + fear: ice
            kind,2 / rude,-3 / mean,-2                                     => score: kind 2.0 + score: rude -3.0 + score: mean -2.0
            word,sentiment / f**k,negative / sh*t,negative                 => negative: f\\*\\*k + negative: sh\\*t
            word,sentiment / *ness,negative / wom*n,negative               => negative: *ness + negative: wom*n
            ;;;;; / ; Words, one a line / ;Revised / ;;;;; /  / #blessed / ;) / NA / "air => words: #blessed + words: ;) + words: NA + words: "air
            id→lemma→category / 1→"c" word→or / 2→"x→or / 3→y"→an          => or: "c" word + or: "x + an: y"
            """)
    void publishedLayoutsLoadByTheirShape(String lines, String rows) {
        assertThat(Rows.of("a.txt", lines)).containsExactly(rows.split(" \\+ "));
    }

    @Test
    void aPageOfProseMayStandAboveTheRows() {
        String prose =
                "A lexicon / Version 1, of 2011 /  / 1.→If you use this lexicon in your work, then please say so in the paper. / Each line has the form: / Word<tab>Category<tab>Flag /  / ....... /  / ";
        Rows.Answered answered =
                Rows.followingAdvice("a.txt", prose.repeat(3) + "glad→joy→1 / glad→fear→0 / ".repeat(30));
        assertThat(answered.advice()).isEqualTo("ENTRY_COLUMNS=1 CATEGORY_COLUMNS=2");
        assertThat(Rows.of(answered.dictionary())).containsOnly("joy: glad", "fear: null");
    }

    @Test
    void theLanguagePicksOneOfSeveralColumns() {
        TextFile file = Typed.file("a.txt", "English Word\tjoy\tDutch\tChinese-Simplified\nglad\t1\tblij\t高兴\n");
        assertThat(Rows.of(Rows.read(file, "nl", Settings.DEFAULTS))).containsExactly("nl joy: blij");
        assertThat(Rows.of(Rows.read(file, "zh", Settings.DEFAULTS))).containsExactly("zh-Hans joy: 高兴");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            word,category / a,joy / b, / c,joy     => line 3: the entry "b" has no category
            word,score / a,1 / b,2 / c,high        => line 4: "high" in column "score" is not a number
            word,score / a,1 / b,2,5 / c,3         => line 3: the row has 3 cells, and the header has 2
            a,#DIV/0! / b,2 / c,3                  => line 1: "#DIV/0!" in column "2" is not a number
            word,joy,Joy / a,X, / b,,X             => two columns are called
            word,category / "a,joy / b,joy         => line 2: a cell opens with a quote mark
            word,category / tax AND cut,money      => line 2: "tax AND cut" is a search query
            This is a text that was given as a dictionary by mistake. => has sentences where a dictionary has words
            <p>glad</p> / <p>merry</p>             => has separators or markup where
            1001 / 1002 / 1007                     => has numbers where
            word,category                          => has no entries
            """)
    void aBrokenRowIsNamed(String lines, String message) {
        assertThatThrownBy(() -> Rows.of("a.csv", lines))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LINES   |   |   |   | a: b + c: d
            COLUMNS |   |   |   | a: c + b: d
            LIST    |   |   |   | t: a + t: b + t: c + t: d
            LONG    |   |   |   | b: a + d: c
            AUTO    | 2 | 1 |   | a: b + c: d
            """)
    void aSettingSettlesIt(SheetLayout layout, String entries, String categories, String weights, String rows) {
        Settings options = Settings.DEFAULTS
                .with(ReadingSettings.LAYOUT, layout)
                .with(
                        ReadingSettings.ENTRY_COLUMNS,
                        List.of(Objects.toString(entries, "").split(",", -1)))
                .with(
                        ReadingSettings.CATEGORY_COLUMNS,
                        List.of(Objects.toString(categories, "").split(",", -1)))
                .with(
                        ReadingSettings.WEIGHT_COLUMNS,
                        List.of(Objects.toString(weights, "").split(",", -1)));
        assertThat(Rows.of(Rows.read(Typed.file("t.csv", "a,b\nc,d"), "", options)))
                .containsExactly(rows.split(" \\+ "));
    }

    @Test
    void aKnimeTableMayHaveItsHeaderAsNamesOrAsARow() {
        Table named = new MemoryTable(Columns.of(Column.text("love"), Column.text("work")))
                .add("dear", "job")
                .add("kiss", "boss");
        assertThat(rows(named)).containsExactly("love: dear", "love: kiss", "work: job", "work: boss");
        Table titled = new MemoryTable(Columns.of(Column.text("My words"), Column.text("empty_B")))
                .add(null, null)
                .add("Category", "Dutch")
                .add("joy", "blij");
        assertThat(rows(titled)).containsExactly("nl joy: blij");
        Table bare = new MemoryTable(Columns.of(Column.text("Column0"), Column.number("Column1")))
                .add("good", 1.125)
                .add("bad", -2);
        assertThat(rows(bare)).containsExactly("score: good 1.125", "score: bad -2.0");
        Table swallowed = new MemoryTable(Columns.of(Column.text("good"), Column.integer("3"))).add("bad", -2);
        assertThat(rows(swallowed)).containsExactly("score: good 3.0", "score: bad -2.0");
        assertThat(rows(new MemoryTable(Columns.of(Column.text("love"))).add("dear")))
                .containsExactly("love: dear");
    }

    private static List<String> rows(Table table) {
        return Rows.of(Rows.read(table, Settings.DEFAULTS));
    }
}
