package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.Typed;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.Tokenizer;
import org.lexitally.engine.internal.text.Tokens;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Language;

/** Entries match however the text's language, site or typist has split and spelt them. */
class SpellingsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            zh | 我很高兴       | 我很高兴，他很高兴              | 1
            zh | 中国 人        | 他是中国人                      | 1
            zh | 非常高兴       | 他 非常 高兴                    | 1
            zh | 不喜欢         | 我不喜欢猫，他们不喜欢狗        | 2
            zh | 喜欢你         | 我喜欢你的猫                    | 1
            zh | 我             | 我想，我的，我们，我们的，我    | 3
            zh | 好             | 很好，好的，好像，爱好          | 2
            zh | 目             | 目的                            | 0
            zh | 爱             | 爱尔兰                          | 0
            zh | 国人           | 中国人民                        | 0
            zh | 社会主*        | 社会主义者，社会，主人          | 1
            zh | *主义          | 社会主义，主义                  | 2
            zh | *喜欢你*       | 喜欢你们                        | 1
            zh | 中[?]人        | 他是中国人                      | 1
            zh | iPhone手机壳   | 新iPhone 手机壳                 | 1
            zh | 高兴           | 高。兴                          | 0
            ja | 楽し*          | 楽しい。とても楽しかったです    | 2
            ja | 悲しかった     | 昨日は悲しかったです            | 1
            ja | ございます     | ありがとうございます            | 1
            ja | 我             | 我慢                            | 0
            ja | テレビ         | ﾃﾚﾋﾞを見る                      | 1
            th | ความสุข         | เขามีความสุขมาก                   | 1
            th | เสีย*           | เขาเสียใจมาก                     | 1
            ar | كتاب           | كِتَابٌ كتـــاب                    | 2
            ar | الحمد          | ٱلْحَمْدُ                           | 1
            ru | еще            | ЕЩЁ ещё еще                     | 3
            ru | замок          | за́мок замо́к                     | 2
            es | niño           | ¿NIÑO? ¡nino!                   | 1
            tr | ılık           | ILIK ilik                       | 1
            de | straße*        | STRASSEN Straßenbahn            | 2
            nl | ideeën         | IDEEËN                          | 1
            pt | amo-t*         | Amo-te, amo-o, amo-tanto        | 2
            pt | dar-se-lh*     | dar-se-lhe                      | 1
            ro | dă-m*          | dă-mi                           | 1
            fr | il             | Dit-il qu’il a-t-il             | 3
            fr | t              | a-t-il, va-t’en                 | 1
            fr | vous           | un rendez-vous, venez-vous      | 1
            fr | est-ce que     | Qu’est-ce que                   | 1
            fr | quoi?          | quoi ? quoi?                    | 2
            en | well, yes      | well, yes; well,yes; well yes   | 2
            en | Mr. T          | mr. t, Mr.T                     | 2
            en | wom[?]n        | woman women womn wom-n womaan   | 2
            en | [?][?]         | a an 12 the                     | 2
            en | organi[?]*     | organise organizing organi      | 2
            en | *[?]ing        | ing sing singing                | 2
            en | r&b            | R&amp;B R&B                     | 2
            en | <3             | &lt;3 &amp;lt;3                 | 2
            en | don't          | don&#39;t don&rsquo;t don&#146;t | 3
            en | 😀             | &#x1F600; &#55357;&#56832;      | 2
            en | joy            | #joy @joy _#JOY_ #joyful          | 2
            en | #joy           | #joy @joy joy                   | 1
            en | #*             | #a #b_c #1 d                    | 2
            en | @*             | @a .@_b_ c@d.org                | 2
            en | 8-)            | fine 8-) 18-)                   | 1
            """)
    void anEntryMatches(String language, String entry, String text, int count) {
        assertThat(Scored.of(Typed.table("A|" + entry), Unit.COUNT, language, text)
                        .get("A"))
                .containsExactly(count);
    }

    @Test
    void theLongestRunWinsInAScriptWithoutSpaces() {
        Dictionary dictionary = Typed.dic("社会\t1", "社会主*\t2", "主义\t3");
        assertThat(Scored.of(dictionary, Unit.COUNT, "zh", "社会主义和社会").get("WC", "A", "B", "C", "Dic"))
                .containsExactly(4, 1, 1, 0, 75);
    }

    @Test
    void aHashtagEntryBeatsItsWord() {
        assertThat(Scored.counts(Typed.dic("#joy\t1", "joy\t2"), "#joy joy joy").get("A", "B"))
                .containsExactly(1, 2);
    }

    /** Every stretch of whole words is an entry that must match, however ICU would split it alone. */
    @Property(seed = "5", tries = 200)
    void anyRunOfChineseOrJapaneseWordsMatchesItself(@ForAll Random random) {
        String text = random.ints(20, 0, 20)
                .mapToObj(i -> "中国人民大学生日本当東京都しかったですの".substring(i, i + 1))
                .collect(Collectors.joining());
        var tokenizer = new Tokenizer(new TextRules(new Language("ja"), false));
        tokenizer.start(text);
        tokenizer.next();
        Tokens tokens = tokenizer.tokens();
        int first = random.nextInt(tokens.size());
        String entry = text.substring(tokens.start(first), tokens.end(first + random.nextInt(tokens.size() - first)));
        assertThat(Scored.of(Typed.table("A|" + entry), Unit.ANY, "ja", text).get("A"))
                .containsExactly(1);
    }

    @Property(seed = "6", tries = 1000)
    void aGlobFitsWhatItsRegularExpressionFits(@ForAll Random random) {
        String glob = random.ints(1 + random.nextInt(6), 0, 4)
                .mapToObj(List.of("a", "b", "*", "[?]")::get)
                .collect(Collectors.joining())
                .replaceAll("\\*+", "*");
        String word = random.ints(1 + random.nextInt(6), 0, 3)
                .mapToObj(List.of("a", "b", "𐐨")::get)
                .collect(Collectors.joining());
        assertThat(Scored.counts(Typed.table("A|" + glob), word).get("A"))
                .containsExactly(word.matches(glob.replace("*", ".*").replace("[?]", ".")) ? 1 : 0);
    }
}
