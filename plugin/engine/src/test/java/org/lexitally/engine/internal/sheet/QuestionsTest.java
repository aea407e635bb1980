package org.lexitally.engine.internal.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.Rows;
import org.lexitally.engine.dictionary.io.SheetLayout;

/** What is not evident is refused, and the advice gives the right dictionary. In the cases, " / " ends a line and → is a tab. */
class QuestionsTest {
    private static final String SEA_AND_AIR = "sea: wave + sea: tide + air: wind + air: gust";

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            sea,air / wave,wind / tide,gust                                         => LAYOUT=columns
            sea,wave,tide / air,wind,gust                                           => LAYOUT=lines
            sea: / wave / tide / air: / wind / gust                                 => LAYOUT=headings
            ^# sea / wave / tide / # air / wind / gust^                             => LAYOUT=headings
            *** sea *** / wave / tide / *** air *** / wind / gust                   => LAYOUT=headings
            << sea >> / wave / tide / << air >> / wind / gust                       => LAYOUT=headings
            SEA / wave / tide / AIR / wind / gust                                   => LAYOUT=headings
            sea / wave / tide /  / air / wind / gust                                => LAYOUT=headings
            sea / wave, tide / air / wind, gust                                     => LAYOUT=headings
            Realm,Noun / sea,wave / sea,tide / air,wind / air,gust                  => HEADER=yes
            Realm;Nouns / Sea;wave, tide / Air;wind, gust                           => HEADER=yes
            term,realm / wave,sea / tide,sea / wind,air / gust,air                  => HEADER=yes
            Author,Kim / word,category / wave,sea / tide,sea / wind,air / gust,air  => SKIP_LINES=1
            Category,Words / sea,wave tide / air,wind gust                          => LIST_SEPARATORS=space
            Category,Words / sea,wave/tide / air,wind/gust                          => LIST_SEPARATORS=/
            wave sea / tide sea / wind air / gust air                               => SEPARATOR=last-space
            ! two realms / ! of ours / wave,sea / tide,sea / wind,air / gust,air    => COMMENT_SIGN=!
            word,category,mood / wave,sea,x1 / tide,sea,x2 / wind,air,y / gust,air,z => CATEGORY_COLUMNS=category
            """)
    void theAdviceGivesTwoCategories(String lines, String advice) {
        Rows.Answered answered = Rows.followingAdvice("a.txt", lines);
        assertThat(answered.advice()).isEqualTo(advice);
        assertThat(String.join(" + ", Rows.of(answered.dictionary()))).isEqualToIgnoringCase(SEA_AND_AIR);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            a.txt  => wave, tide, surf                                   => LAYOUT=list          => a: wave + a: tide + a: surf
            a.txt  => wav*,sea / wind,air                                => LAYOUT=long          => sea: wav* + air: wind
            a.txt  => 1;wave, tide / 2;wind, gust                        => LAYOUT=lines         => 1: wave + 1: tide + 2: wind + 2: gust
            a.txt  => sea / wave,2 / air / wind,3                        => LAYOUT=headings      => sea: wave 2.0 + air: wind 3.0
            a.txt  => Wet,,Dry, / Sea,Rain,Air,Sand / wave,drop,wind,dune => HEADER=two          => Wet > Sea: wave + Wet > Rain: drop + Dry > Air: wind + Dry > Sand: dune
            a.txt  => Word,Code / wave,1 / tide,1 / wind,2               => CATEGORY_COLUMNS=Code => 1: wave + 1: tide + 2: wind
            a.txt  => word,score / warm,3 / cold,-1 / Total,2            => SKIP_LINES=4         => score: warm 3.0 + score: cold -1.0
            a.txt  => word,Heat.M,raters,hits / sun,4.5,27,900 / ice,1.5,30,120 => WEIGHT_COLUMNS=Heat.M => Heat.M: sun 4.5 + Heat.M: ice 1.5
            a.txt  => word,valence,spread,n / sun,7.5,0.5,30 / ice,3.5,1.5,29 => WEIGHT_COLUMNS=valence => valence: sun 7.5 + valence: ice 3.5
            a.txt  => sea wave tide surf / air wind gust draft           => SEPARATOR=space LAYOUT=lines => sea: wave + sea: tide + sea: surf + air: wind + air: gust + air: draft
            a.txt  => wave,1 / tide,1 / wind,2                           => CATEGORY_COLUMNS=2   => 1: wave + 1: tide + 2: wind
            a.txt  => word,1,2 / wave,x, / wind,,x / tide,x,             => HEADER=yes           => 1: wave + 1: tide + 2: wind
            a.csv  => "x" / "wave" / "tide"                              => HEADER=yes           => a: wave + a: tide
            a.csv  => 0 / wave / tide                                    => HEADER=yes           => a: wave + a: tide
            a.csv  => Column1 / wave / tide                              => HEADER=yes           => a: wave + a: tide
            a.txt  => *Sea* / wave / *Air* / wind                        => LAYOUT=headings      => Sea: wave + Air: wind
            a.txt  => word,heat / sun,5 / ice,2                          => WEIGHT_COLUMNS=heat  => heat: sun 5.0 + heat: ice 2.0
            a.txt  => word,category,p,q / sun,sky,0.5,0.2                => WEIGHT_COLUMNS=p     => sky: sun 0.5
            a.txt  => word,category,hot / sun,sky,1 / moon,sky,0         => FURTHER_CATEGORIES=hot => sky: sun + sky: moon + hot: sun
            a.txt  => word,topic,theme / sun,sky,heat / fire,earth,heat  => CATEGORY_COLUMNS=theme,topic => heat > sky: sun + heat > earth: fire
            a.txt  => word,tag 1,tag 2 / sun,sky,heat / mud,earth,       => CATEGORY_COLUMNS=tag 1 FURTHER_CATEGORIES=tag 2 => sky: sun + earth: mud + heat: sun
            a.txt  => word,category / sun,"sky, heat" / mud,earth        => CATEGORY_LISTS=yes   => sky: sun + heat: sun + earth: mud
            a.txt  => word,score / "warm, hot",2 / cold,-2               => LISTS=yes            => score: warm 2.0 + score: hot 2.0 + score: cold -2.0
            a.txt  => Topic,Words / sea,"wave, tide and surf"            => LIST_SEPARATORS=, ; and => sea: wave + sea: tide + sea: surf
            a.txt  => sh*t,-4 / good,2                                   => WILDCARDS=no         => score: sh\\*t -4.0 + score: good 2.0
            a.txt  => 0.5→0.25→warm#1 mild#2 / 0.25→0.75→cold#1          => WEIGHT_COLUMNS=1,2 LIST_SEPARATORS=space => score 1: warm 0.5 + score 1: mild 0.5 + score 1: cold 0.25 + score 2: warm 0.25 + score 2: mild 0.25 + score 2: cold 0.75
            a.txt  => n#1001 wave surf / n#1002 tide                     => SEPARATOR=space ENTRY_COLUMNS=2,3 => a: wave + a: surf + a: tide
            a.txt  => warm.Kind=a;Tone=2 / cold.Kind=b;Tone=-2           => LAYOUT=wide          => Tone: warm 2.0 + Tone: cold -2.0
            a.txt  => joy, / ,happ* / ,glad / fear, / ,afraid / ,scared stiff => LAYOUT=lines         => joy: happ* + joy: glad + fear: afraid + fear: scared stiff
            a.txt  => joy→happ*→glad / fear→afraid→scared_stiff          => LAYOUT=lines         => joy: happ* + joy: glad + fear: afraid + fear: scared stiff
            a.txt  => joy,fear / happ*,afraid / glad,scared stiff        => LAYOUT=columns       => joy: happ* + joy: glad + fear: afraid + fear: scared stiff
            a.txt  => Feelings; / ; / joy;fear / happ*;afraid / glad; / ;scared stiff => LAYOUT=columns       => joy: happ* + joy: glad + fear: afraid + fear: scared stiff
            a.txt  => "score" / "good"→1.5 / "not good"→-2 / "so-so"→0   => LAYOUT=headings      => score: good 1.5 + score: not good -2.0 + score: so-so 0.0
            a.txt  => word,category / glad,joy / thrill,"joy, fear"      => CATEGORY_LISTS=yes   => joy: glad + joy: thrill + fear: thrill
            a.txt  => null→anger→0 / null→trust→1 / true→anger→0 / true→trust→1 => ENTRY_COLUMNS=1 CATEGORY_COLUMNS=2 => anger: null + trust: null + trust: true
            a.txt  => good,positive / bad,negative                       => LAYOUT=long          => positive: good + negative: bad
            a.txt  => +1→2 / <url>→0 / ok→1                              => WEIGHT_COLUMNS=2     => score: +1 2.0 + score: <url> 0.0 + score: ok
            a.txt  => sea,air / wav*,wind* / tide,gust* / surf,NA        => LAYOUT=columns       => sea: wav* + sea: tide + sea: surf + air: wind* + air: gust*
            a.txt  => warm*→2→from the pilot / cold→-2→ / dull→-1→added in May => ENTRY_COLUMNS=1 LAYOUT=wide => score: warm* 2.0 + score: cold -2.0 + score: dull -1.0
            a.txt  => Domain,Facet,Term / wet,sea,wave / wet,sea,tide / wet,rain,drop => HEADER=yes CATEGORY_COLUMNS=Domain,Facet => wet > sea: wave + wet > sea: tide + wet > rain: drop
            a.txt  => sea: wave / air: wind, gust                        => LAYOUT=lines         => sea: wave + air: wind + air: gust
            a.txt  => Sea,wave / ,tide / Air,wind                        => LAYOUT=lines         => Sea: wave + Sea: tide + Air: wind
            a.dic  => 海:うみ:名詞:0.5 / 寒い:さむい:形容詞:-0.5          => FORMAT=table SEPARATOR=: ENTRY_COLUMNS=1 LAYOUT=wide => score: 海 0.5 + score: 寒い -0.5
            a.json => {"good": [1.5, 0.3], "bad": [-2.5, 0.6]}           => WEIGHT_COLUMNS=2     => score: good 1.5 + score: bad -2.5
            a.json => {"wave": "sea", "tide": "sea", "wind": "air"}      => LAYOUT=long          => sea: wave + sea: tide + air: wind
            a.json => {"glad": {"joy": 0.5}, "merry": {"joy": 2}}        => LAYOUT=long          => joy: glad 0.5 + joy: merry 2.0
            a.json => {"glad": ["joy"], "merry": ["joy"], "dread": ["joy", "fear"]} => LAYOUT=long          => joy: glad + joy: merry + joy: dread + fear: dread
            a.json => {"good": "positive", "bad": "negative"}            => LAYOUT=long          => positive: good + negative: bad
            a.yml  => sea: wave tide surf                                => LIST_SEPARATORS=space => sea: wave + sea: tide + sea: surf
            """)
    void theAdviceGivesTheRightDictionary(String name, String lines, String advice, String rows) {
        Rows.Answered answered = Rows.followingAdvice(name, lines);
        assertThat(answered.advice()).isEqualTo(advice);
        assertThat(Rows.of(answered.dictionary())).containsExactly(rows.split(" \\+ "));
    }

    @Test
    void aRefusalShowsTheRowsAndTheLikeliestReading() {
        assertThatThrownBy(() -> Rows.of("a.csv", "sea,air / wave,wind / tide,gust"))
                .hasMessageStartingWith("a.csv can be read in several ways.")
                .hasMessageEndingWith("""
                        Its first rows are split as:
                          1: sea | air
                          2: wave | wind
                          3: tide | gust
                        The likeliest reading has 4 entries in 2 categories, for every language:
                          sea (2): wave | tide
                          air (2): wind | gust""");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Category: Sea / Words: wave, tide /  / Category: Air / Words: wind, gust",
                "Topic = sea / Keywords = wave, tide / Topic = air / Keywords = wind, gust",
                "Name: Sea / Terms: wave, tide / Name: Air / Terms: wind, gust",
                "Word: wave / Category: sea / Word: wind / Category: air"
            })
    void theLabelsOfRecordsAreNoCategories(String lines) {
        assertThatThrownBy(() -> Rows.of("a.txt", lines)).hasMessageContaining("which are names for columns");
    }

    @ParameterizedTest
    @ValueSource(strings = {"name: mine", "version: 2", "language: en", "description: two realms"})
    void aKeyThatDescribesTheFileIsNoCategory(String line) {
        assertThatThrownBy(() -> Rows.of("a.yml", line + " / sea: [wave, tide] / air: [wind, gust]"))
                .hasMessageContaining("may describe the file");
    }

    @Test
    void aVectorSavedByRIsAListWithNoName() {
        assertThat(Rows.of("sea.csv", "\"\",\"x\" / \"1\",\"wave\" / \"2\",\"tide\""))
                .containsExactly("words: wave", "words: tide");
    }

    @Test
    void theLayoutMakesSuchAKeyACategory() {
        Settings lines = Settings.DEFAULTS.with(ReadingSettings.LAYOUT, SheetLayout.LINES);
        assertThat(Rows.of(Rows.read(Typed.file("a.yml", "title: doctor\nsea: [wave, tide]\n"), "", lines)))
                .containsExactly("title: doctor", "sea: wave", "sea: tide");
    }

    @Test
    void theAdviceForATableHasItsNamesForTheColumns() {
        Table table = new MemoryTable(
                        Columns.of(Column.text("Column0"), Column.number("Column1"), Column.number("Column2")))
                .add("warm", 0.5, 1.5)
                .add("cold", 0.25, -1.5);
        Rows.Answered answered = Rows.followingAdvice(settings -> Rows.read(table, settings));
        assertThat(answered.advice()).isEqualTo("WEIGHT_COLUMNS=Column2");
        assertThat(Rows.of(answered.dictionary())).containsExactly("score: warm 1.5", "score: cold -1.5");
    }

    @Test
    void aCellInNoChosenColumnDoesNoHarm() {
        Settings chosen = Settings.DEFAULTS
                .with(ReadingSettings.ENTRY_COLUMNS, List.of("word"))
                .with(ReadingSettings.CATEGORY_COLUMNS, List.of("realm"));
        assertThat(Rows.of(Rows.read(Typed.file("a.csv", "word,realm,\nwave,sea,\nwind,air,stray\n"), "", chosen)))
                .containsExactly("sea: wave", "air: wind");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 999, 1000, 5000})
    void aStarMeansTheSameAtAnySize(int rows) {
        String others =
                IntStream.range(1, rows).mapToObj(i -> "w" + i + "x,a\n").collect(Collectors.joining());
        assertThat(Rows.of(Typed.read("a.csv", "word,category\n*ness,a\n" + others)))
                .first()
                .isEqualTo("a: *ness");
    }

    @Test
    void onlyTheUserMakesEntriesStems() {
        assertThat(Typed.read("a.txt", words("Kra", "nson")).entries()).allMatch(entry -> entry.match() == Match.WORD);
        assertThat(Typed.read("a.txt", words("kra", "nson")).entries()).allMatch(entry -> entry.match() == Match.WORD);
        Rows.Answered stems = Rows.followingAdvice("a.txt", words("a", "abl"));
        assertThat(stems.advice()).isEqualTo("STEMS=yes");
        assertThat(stems.dictionary().entries()).allMatch(entry -> entry.match() == Match.STEM);
    }

    /** 64 made-up words that a stemmer leaves as they are. */
    private static String words(String start, String end) {
        return IntStream.range(0, 64)
                .mapToObj(i -> start + "bdfgkmpr".charAt(i / 8) + "bdfgkmpr".charAt(i % 8) + end)
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sail-",
                "sail…",
                "sail.*",
                "sail%",
                "\\bsail\\w*",
                "s?il",
                "sail (v.)",
                "sail(s)",
                "sail(s|ed)",
                "sail/oar",
                "/(sail)+/",
                "#NAME?",
                "<b>sail</b>",
                "¿ªÐÄ",
                "Ã¤rger"
            })
    void anEntryInAnotherSyntaxIsNamed(String entry) {
        List<String> warnings = new ArrayList<>();
        DictionaryFile.read(
                Typed.file("a.csv", "word,category\nwave,sea\ntide,sea\n" + entry + ",sea\n"),
                Origin.NONE,
                warnings::add);
        assertThat(warnings).singleElement().asString().contains('"' + entry + '"');
    }
}
