package org.lexitally.engine.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.text.TextSplitter.Word;

/** HTML and hyphens at line ends. In the tables, ⏎ is a line end. */
class PlainTextTest {
    private static List<Word> words(String text) {
        return TokenizerTest.words("en", text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            <p>A <i>fine</i> day</p><P>Go</P>                     | a fine day go
            one<br>two<br/>three<BR />four<td nowrap>five         | one two three four five
            un<b>believ</b>able, <b>it</b>'s                      | unbelievable it's
            <a href="x?a>b"⏎ title='so' target=_blank rel>see</a> | see
            <!DOCTYPE html><!-- a <b> note -->text<o:p></o:p>     | text
            <style>p { a: b }</STYLE>go<script>a<b</script>on     | go on
            a < b > c, I <3 you                                   | a b c i you
            if x<b and c>d then                                   | if x b and c d then
            <laughs> no </sarcasm> <!-- open <b                   | laughs no sarcasm open b
            the &lt;i&gt; tag                                     | the i tag
            <x-card id="a"><g>go</x-card> <x-card>on</x-card>     | g go on
            <a href="x"rel="y">a</a> <a href=\\"x\\">b<\\/a>      | a b
            <a href=""x y"">go</a><div data-v-1 @tap="a">on       | go on
            <p hidden>go<br / >on<svg><g><rect/></g></svg>        | go on
            <![if !lists]>go<![endif]> on                         | go on
            <a href=a>home</a><a href=b>news</a> fear<sup>2</sup> | home news fear 2
            1<sup>st</sup> CO<sub>2</sub>                         | 1st co2
            if x<b and n=3 then c>d                               | if x b and n 3 then c d
            &lt;p&gt;so &lt;i&gt;it&lt;/i&gt; is&lt;br /&gt;too   | so it is too
            <p>type &lt;i&gt;so&lt;/i&gt;</p>                     | type i so i
            calm_x000D_⏎sea, har-<br />⏎bour                      | calm sea harbour
            see <https://a.org/b>                                 | see https://a.org/b
            """)
    void tagsAreNoWordsAndOtherBracketsAreText(String text, String expected) {
        assertThat(words(text.replace('⏎', '\n'))).map(Word::folded).containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            en | the parlia-⏎ment, PARLIA-⏎MENT       | the parliament parliament
            en | un- ⏎  happi\u00ad⏎ness              | unhappiness
            en | a well-⏎read, up-to-⏎date e-⏎book    | a well-read up-to-date e-book
            en | anti-⏎French COVID-⏎19 12-⏎year      | anti-french covid-19 12-year
            en | short-⏎and long-term                 | short and long-term
            en | it was late-⏎but fine                | it was late but fine
            en | so I-⏎well I was go-⏎Ann: stop-⏎Why  | so i well i was go ann stop why
            en | pros -⏎cons--⏎none-⏎⏎more⏎-less      | pros cons none more less
            en | see-⏎https://a.org                   | see https://a.org
            de | Ein-⏎und Aus-⏎gang, Nord-⏎Amerika    | ein und ausgang nord-amerika
            fr | dit-⏎elle en Fran-⏎ce, l'ima-⏎ge     | dit elle en france l image
            pt | eu gos-⏎to, ama-⏎o                   | eu gosto ama o
            pt | guarda-⏎-sol, senti-⏎-me             | guarda-sol senti me
            ru | прави-⏎тельство                      | правительство
            """)
    void aHyphenAtALineEndJoinsTheHalvesOfAWord(String language, String text, String expected) {
        for (String lineEnd : List.of("\n", "\r\n", "\r", "<br>")) {
            assertThat(TokenizerTest.words(language, text.replace("⏎", lineEnd)))
                    .map(Word::folded)
                    .containsExactly(expected.split(" "));
        }
    }

    @Test
    void offsetsAreThoseOfTheTextAsWritten() {
        assertThat(words("<p><b>Good</b> caf&eacute;<i></i> <u>&Eacute;té</u> par-\r\n lia<b>ment</b>!"))
                .map(Word::written)
                .containsExactly("Good", "caf&eacute;", "&Eacute;té", "par-\r\n lia<b>ment");
    }

    @Test
    void offsetsReachThroughEscapedTags() {
        assertThat(words("&lt;p&gt;Good &lt;b&gt;caf&amp;eacute;&lt;/b&gt; day"))
                .map(Word::written)
                .containsExactly("Good", "caf&amp;eacute;", "day");
    }

    @Property(seed = "1", tries = 300)
    void markupAndLineEndsChangeNoWordNorItsPlace(@ForAll Random random) {
        List<String> gaps = List.of(" ", "<br>", "</p>\n<p class=\"a b\">", " <b>", "</b> ", "<!-- c --> ", "&nbsp;");
        List<String> joints = List.of("", "", "<i>", "</i><wbr>", "-\n", "-</em>\r\n ", "&shy;");
        var text = new StringBuilder();
        List<String> written = new ArrayList<>();
        List<String> folded = new ArrayList<>();
        for (int i = random.nextInt(20); i > 0; i--) {
            String head = List.of("ta", "stra", "ré").get(random.nextInt(3));
            written.add(head + joints.get(random.nextInt(joints.size())) + "ble");
            folded.add(head + "ble");
            text.append(gaps.get(random.nextInt(gaps.size()))).append(written.get(written.size() - 1));
        }
        assertThat(words(text.toString())).map(Word::folded).isEqualTo(folded);
        assertThat(words(text.toString())).map(Word::written).isEqualTo(written);
    }

    /** Each of these would take hours, or overflow the stack, if the text were searched anew from each piece. */
    @ParameterizedTest
    @ValueSource(strings = {"<!-- x ", "<script>x ", "<b x=\" ", "x=x "})
    void unclosedMarkupInALongTextStaysText(String piece) {
        var tokenizer = new Tokenizer(new TextRules(null, false));
        tokenizer.start("<a " + piece.repeat(200_000));
        while (tokenizer.next()) {
            assertThat(tokenizer.tokens().size()).isPositive();
        }
        assertThat(tokenizer.counts().words()).isGreaterThan(200_000);
    }
}
