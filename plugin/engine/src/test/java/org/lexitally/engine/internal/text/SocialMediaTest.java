package org.lexitally.engine.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.text.StringEscapeUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.TextSettings;

class SocialMediaTest {
    private static List<String> words(String language, Profile profile, SocialMedia social, String text) {
        var tokenizer = new Tokenizer(new TextRules(new Language(language), false, profile, social));
        Tokens tokens = tokenizer.tokens();
        List<String> words = new ArrayList<>();
        for (tokenizer.start(text); tokenizer.next(); ) {
            IntStream.range(0, tokens.size())
                    .filter(tokens::isWord)
                    .mapToObj(tokens::folded)
                    .forEach(words::add);
        }
        return words;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            STANDARD | KEEP | KEEP | KEEP  | .@A_b_ #NoWar#2 t.co/x, C# #1 | @a_b_ #nowar 2 t.co/x c 1
            STANDARD | DROP | KEEP | KEEP  | see https://a.org/#x,. me@a.org @b | see @b
            STANDARD | KEEP | DROP | KEEP  | RT @a.b: hi @_c's me@a.org @ 5 | rt hi me a org 5
            STANDARD | KEEP | KEEP | DROP  | so #fun#sun (#été) #猫 sh#t       | so sh t
            STANDARD | KEEP | KEEP | WORDS | #NoMoreWar #USAToday #no__war  | no more war usa today no war
            STANDARD | KEEP | KEEP | WORDS | #Paris2024 #60Minutes #2nd #ÉtéÀParis | paris 2024 60 minutes 2nd été à paris
            LIWC2015 | KEEP | KEEP | KEEP  | @a_b #NoWar my-site.com        | a b nowar my site com
            LIWC2015 | DROP | DROP | WORDS | @a_b #NoWar my-site.com a_b@c.org http://t.co/a-b ok | no war ok
            """)
    void linksAndTagsAreKeptDroppedOrRead(
            Profile profile,
            TextSettings.Use links,
            TextSettings.Use mentions,
            TextSettings.Hashtags hashtags,
            String text,
            String expected) {
        assertThat(words("en", profile, new SocialMedia(links, mentions, hashtags), text))
                .containsExactly(expected.split(" "));
    }

    @Test
    void aChineseHashtagEndsAtItsSecondSign() {
        var drop = new SocialMedia(TextSettings.Use.DROP, TextSettings.Use.DROP, TextSettings.Hashtags.DROP);
        assertThat(words("zh", Profile.STANDARD, drop, "今天#北京天气#高兴 @张三 @bob喜欢")).containsExactly("今天", "高兴", "喜欢");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            salt &amp; pepper &AMP; oil &amp vinegar | salt pepper oil vinegar
            caf&eacute; &Eacute;t&#233; a&nbsp;b     | café été a b
            AT&T &nosuch; &#0; &#9999999; &ample     | at t nosuch 0 9999999 ample
            &amp;amp;amp;amp;amp;amp;amp;amp;amp;amp;amp;amp; &amp;#x41;h | ah
            """)
    void entitiesAreDecoded(String text, String expected) {
        assertThat(words("en", Profile.STANDARD, SocialMedia.KEEP, text)).containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "8-)",
                "8-D",
                "B-)",
                "X-(",
                "x-D",
                "O:)",
                "o:-)",
                "T_T",
                "o_O",
                "o.O",
                "^_^",
                "-_-",
                ">.<",
                ":-P",
                "👨‍👩‍👧",
                "🇳🇱",
                "👍🏽"
            })
    void aFaceIsOneTokenAndNoWord(String face) {
        var tokenizer = new Tokenizer(new TextRules(null, false));
        // The second time, the tokenizer knows the letters and takes its quick way.
        for (int round = 0; round < 2; round++) {
            tokenizer.start("box 08 told " + face + " then");
            tokenizer.next();
            assertThat(tokenizer.tokens().size()).isEqualTo(5);
            assertThat(tokenizer.counts().words()).isEqualTo(4);
        }
    }

    @Test
    void whatOnlyLooksLikeAFaceIsAWord() {
        assertThat(words("en", Profile.STANDARD, SocialMedia.KEEP, "(8) 8-day x-ray B-D 0.0 x_xs 8-(2)"))
                .containsExactly("8", "8-day", "x-ray", "b-d", "0.0", "x_xs", "8", "2");
    }

    @Property(seed = "1", tries = 500)
    void anEscapedTextHasTheSameWords(@ForAll Random random) {
        List<String> pieces = List.of("a", "é", "中", "😀", "1", " ", " ", "'", "\"", "<", "3", "&", ".", "-", ":", ")");
        List<String> text =
                random.ints(40, 0, pieces.size()).mapToObj(pieces::get).toList();
        String escaped = text.stream()
                .map(piece ->
                        random.nextBoolean() ? StringEscapeUtils.escapeHtml4(piece) : "&#" + piece.codePointAt(0) + ";")
                .collect(Collectors.joining());
        assertThat(words("fr", Profile.STANDARD, SocialMedia.KEEP, escaped))
                .isEqualTo(words("fr", Profile.STANDARD, SocialMedia.KEEP, String.join("", text)));
    }
}
