package org.lexitally.engine.dictionary.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Overlap;

/** The formats that nest categories. In the cases, " / " ends a line and → is a tab. */
class TreeFormatsTest {
    private static final String NODES =
            "<cnode name='affect'><pnode name='feel*'/><cnode name='NO'><pnode name='null'/><pnode name='ice cream'/></cnode></cnode><cnode name='none'/>";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "affect / →feel* (1) / →NO / →→null (1) / →→ice_cream (1) / none",
                "affect→→ / →feel* (1)→ / →NO→ / →→null (1) / →→ / →→\"ice_cream (1)\" / none→→",
                "affect;; / ;feel* (1); / ;NO; / ;;null (1) / ;;ice cream (1) / none;;",
                "affect /     feel* (1) /     NO /         null (1) /         ice cream (1) / none",
                "affect: /   '': [feel*] /   NO: [null, ice cream] / none: []",
                "# mine / --- / affect: /   - feel* /   - NO: /     - null /     - ice cream / none:",
                "affect: /   '': feel* /   NO: null, ice cream / none: ~",
                "{\"affect\": {\"\": [\"feel*\"], \"NO\": [\"null\", \"ice cream\",]}, \"none\": []}",
                "<?xml version='1.0' encoding='UTF-8'?> / <dictionary>" + NODES + "</dictionary>",
                " / <!-- mine --><dictionary><cnode name='My title'>" + NODES + "</cnode></dictionary>",
                "+affect#AA0000 /  feel*  / +affect > NO / null / ice cream /  / +none"
            })
    void everyFormatIsToldFromItsContent(String lines) {
        for (String end : List.of("\n", "\r\n", "\r")) {
            Dictionary read = Typed.read("a.txt", "\ufeff" + Rows.text(lines).replace("\n", end));
            assertThat(Rows.of(read))
                    .containsExactly("affect: feel*", "affect > NO: null", "affect > NO: ice cream", "none: null");
            assertThat(read.entries()).allMatch(entry -> entry.overlap() == Overlap.CATEGORY);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            a.json => {"": null, "good": 3, "bad": "-2", "good": 2}           => score: good 3.0 + score: bad -2.0 + score: good 2.0
            a.json => {"joy": {"glad": 0.5, "merry": 2}, "fear": {"afraid": 1}} => joy: glad 0.5 + joy: merry 2.0 + fear: afraid
            a.json => [{"word": "glad", "emotion": "joy", "score": 2}]        => joy: glad 2.0
            a.json => [["good", 3], ["bad", -2]]                              => score: good 3.0 + score: bad -2.0
            a.json => {"good": {"score": 3, "pos": "adj"}}                    => score: good 3.0
            a.json => [{"word": "warmly", "word_root": "warm", "polarity": "1"}, {"word": "warm", "word_root": "warm", "polarity": "2"}] => polarity: warmly + polarity: warm 2.0
            a.json => [{"category": "sea", "words": ["wave", "tide"]}, {"category": "air", "words": ["wind"]}] => sea: wave + sea: tide + air: wind
            a.yml  => sea: /   wave /   high tide / air: wind /   gust         => sea: wave + sea: high tide + air: wind + air: gust
            a.cat  => A / →GR[AE]Y (1) / →#TAG (1)                            => A: GRAY + A: GREY + A: #TAG
            a.cat  => A / →B[12]# (1)                                         => A: B10 + A: B11 + A: B12 + A: B13 + A: B14 + A: B15 + A: B16 + A: B17 + A: B18 + A: B19 + A: B20 + A: B21 + A: B22 + A: B23 + A: B24 + A: B25 + A: B26 + A: B27 + A: B28 + A: B29
            a.lc3  => +sea / wave / +2024 flood / dyke                        => sea: wave + 2024 flood: dyke
            a.lcd  => <dictionary style='Lexicoder'><cnode name='a'><pnode name=' SAIL'/><pnode name=' OAR '/></cnode></dictionary> => a: SAIL* + a: OAR
            a.ykd  => <dictionary><cnode name='a' score='-1'><pnode name='x' score='3.0'/><pnode name='y'/></cnode></dictionary> => a: x 3.0 + a: y -1.0
            a.json => {"joy": [{"word": "glad", "weight": 2}]}                => joy: glad 2.0
            a.json => {"joy": [["glad", 2], ["merry", 1]]}                    => joy: glad 2.0 + joy: merry
            a.json => {"glad": true, "merry": true}                           => words: glad + words: merry
            a.json => ["glad", "merry"]                                       => words: glad + words: merry
            a.yml  => a: &same [x, 2020] / b: *same                           => a: x + a: 2020 + b: x + b: 2020
            a.yml  => a: ['organi?e', ':?']                                   => a: organi[?]e + a: :?
            a.cat  => A / →GOOD (2) / →BAD (-0,5) / →CATCH (22) (1)           => A: GOOD 2.0 + A: BAD -0.5 + A: CATCH (22)
            """)
    void weightsAndKeysAreReadByTheirShape(String name, String lines, String rows) {
        assertThat(Rows.of(name, lines)).containsExactly(rows.split(" \\+ "));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '^', textBlock = """
            a.json => {"good": 3, / "bad": 1, "odd": "high"}    => line 2: the weight of "odd" is "high"
            a.json => {"good": 3 / "bad": 1}                    => line 2: this is not valid JSON
            a.yml  => a: / - *ness                              => line 2: in YAML, *ness refers to an earlier part
            a.yml  => a: [x / b: [y]                            => this is not valid YAML
            a.yml  => a: !!java.net.URL [x]                     => line 1: the tag tag:yaml.org,2002:java.net.URL has no place
            a.ykd  => <dictionary><cnode name='a'></dictionary> => line 1: this is not valid XML
            a.xml  => <words><word form='good'/></words>        => not that of Yoshikoder or Lexicoder
            a.cat  => A / →X (1) / →→Y (1)                      => line 2: the entry "X" has a line indented under it
            a.cat  => A / →@NEAR [X NEAR Y /S 5] (1)            => is a WordStat rule
            a.lc3  => x / y / +a / z                            => line 2: the entry "y" is in no category
            """)
    void aBrokenLineIsNamed(String name, String lines, String message) {
        assertThatThrownBy(() -> Rows.of(name, lines))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void xmlReadsNoOtherFile(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.dtd"), "<!ENTITY word 'private'>");
        String body = "<dictionary><cnode name='a'><pnode name='x&word;'/></cnode></dictionary>";
        for (String type :
                List.of("[<!ENTITY word SYSTEM '" + other.toUri() + "'>]", "SYSTEM '" + other.toUri() + "'")) {
            assertThatThrownBy(() -> Typed.read("a.ykd", "<!DOCTYPE dictionary " + type + ">" + body))
                    .isInstanceOf(InputException.class)
                    .hasMessageNotContaining("private");
        }
    }

    @Test
    void whatIsPastALimitIsRefused() {
        String aliases = IntStream.range(1, 12)
                .mapToObj(i -> "a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(9) + "]\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> Typed.read("a.yml", "a0: &a0 [x]\n" + aliases))
                .hasMessageContaining("aliases stand for more than 1,000,000");
        assertThatThrownBy(() -> Typed.read("a.yml", "a: " + "[".repeat(100_000)))
                .hasMessageContaining("levels deep");
        assertThatThrownBy(() -> Typed.read("a.json", "{\"a\":".repeat(100_000)))
                .hasMessageContaining("levels deep");
        assertThatThrownBy(() -> Typed.read("a.ykd", "<cnode name='a'>".repeat(100_000)))
                .isInstanceOf(InputException.class);
        assertThatThrownBy(() -> Typed.read("a.yml", "a: [" + "x".repeat(2_000_000) + "]"))
                .hasMessageContaining("the limit is 1000");
        assertThatThrownBy(() -> Typed.read("a.txt", "x\t".repeat(200_000))).hasMessageContaining("100,000 columns");
    }
}
