package org.lexitally.engine.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.engine.text.TextSplitter;
import org.lexitally.engine.text.TextSplitter.Word;

class TokenizerTest {
    private static final List<String> LANGUAGES = List.of("en", "fr", "pt", "ro", "tr", "it", "ca");
    private static final List<String> PIECES = List.of(
            "a", "s", "l", "me", "ei", "I", "İ", "É", "ß", "ş", "й", "한", "中", "ไ", "𝐛", "1", "3", "www", "com",
            "http", " ", " ", " ", "\n", "\u00a0", ".", ",", "!", "-", "'", "’", ":", ")", "(", "/", "<", "@", "*",
            "\\", "_", "\u0301", "\u200d", "\u00ad", "\ufe0f", "\u20e3", "👍", "🏽", "🇷", "\ud83d", "\udc4d", "\uffff",
            "\0", "ﷺ", "#", "8", "o", "t", "il", "&amp;", "&#97;", "[?]", "\ufffe", "<b>", "<br>", "-\n", "\u2063");

    static List<Word> words(String language, String text) {
        return new TextSplitter(Language.parse(language).orElse(null)).words(text);
    }

    private static TextCounts counts(String language, String text) {
        var tokenizer = new Tokenizer(new TextRules(new Language(language), false));
        tokenizer.start(text);
        while (tokenizer.next()) {
            assertThat(tokenizer.tokens().size()).isPositive();
        }
        return tokenizer.counts();
    }

    private static String soup(Random random, List<String> pieces) {
        return random.ints(random.nextInt(30), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            en | A well-known man--or not—ever      | a well-known man or not ever
            en | Don’t say 'no' to parents' rules   | don't say no to parents rules
            en | 1,000.50 at 10:30 on 9/11, 5%      | 1,000.50 at 10 30 on 9 11 5
            en | See https://a.org/x_y?z=1&b=(2).   | see https://a.org/x_y?z=1&b=(2
            en | www.a.org, a.b@mail.org or t.co/Ab | www.a.org a b mail org or t.co/ab
            en | the U.S. and/or e.g. it.Then       | the u.s and or e.g it then
            en | U.K. or U.K, shop.com, ½ kg        | u.k or u k shop com kg
            en | ok :D fine:p <3 ;-) 👍 1️⃣ x=d      | ok fine x d
            en | Note:Do it, p<3                    | note do it p 3
            en | @user_1 #Tag f**k *really*         | @user_1 #tag f**k really
            fr | L’eau qu'il boit aujourd'hui       | l eau qu il boit aujourd'hui
            fr | Y a-t-il, dis-le-moi, va-t'en      | y a il dis le moi va t en
            fr | peut-être ce jour-là, rendez-vous  | peut-être ce jour-là rendez-vous
            en | l'eau dá-me s-a                    | l'eau dá-me s-a
            pt | Dá-me o guarda-chuva, fazê-lo      | dá me o guarda-chuva fazê lo
            pt | dar-te-ei dia-a-dia bem-te-vi      | dar te dia-a-dia bem-te-vi
            pt | 1.º lugar em spiegel.de, bom.De    | 1.º lugar em spiegel de bom de
            pt | deu-se-lhe segunda-feira           | deu se lhe segunda-feira
            ro | S-a dus într-un site-ul, dă-mi-l   | s a dus într un site-ul dă mi l
            ro | prim-ministru a 10-a, a XX-a, i-a  | prim-ministru a 10-a a xx-a i a
            ru | Кто-то ПРИШЁЛ                      | кто-то пришел
            hi | हिन्दी भाषा                          | हिन्दी भाषा
            ja | 私はテレビを見る                   | 私 は テレビ を 見る
            th | ฉันรักแมว                            | ฉัน รัก แมว
            zh | 我们喜欢KNIME和中国                | 我们 喜欢 knime 和 中国
            """)
    void splitsIntoFoldedWords(String language, String text, String expected) {
        assertThat(words(language, text)).extracting(Word::folded).containsExactly(expected.split(" "));
    }

    @Test
    void aNoBreakSpaceSeparatesWordsButNotThousands() {
        assertThat(words("fr", "10\u00a0000\u00a0euros\u00a0! 3\u00a04"))
                .extracting(Word::folded)
                .containsExactly("10 000", "euros", "3", "4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en | One. Two! Three? Four          | 4
            en | Wait... what?! . . . Yes.      | 3
            en | He said "Go." She went.        | 2
            en | Dr. King and Mrs. J. Doe came. | 1
            en | So do I. You too.              | 2
            en | It costs 3.50, etc., a day.    | 1
            en | It ended.Then file.txt came    | 2
            nl | Dhr. Smit kwam bijv. laat.     | 1
            de | Am 3. Oktober, z. B. heute.    | 1
            en | It is good.I am happy          | 2
            zh | 你好。再见！                   | 2
            en | ?!                             | 0
            """)
    void countsSentences(String language, String text, int expected) {
        assertThat(counts(language, text).sentences()).isEqualTo(expected);
    }

    @Test
    void typographicMarksCountAsThePlainOnes() {
        TextCounts typed = counts("en", "\"It's well-known...\" -- 1,000 (yes)?");
        TextCounts printed = counts("en", "“It’s well‑known…” — 1,000 (yes)?");
        assertThat(Punctuation.countedBy(Profile.STANDARD)).map(typed::count).containsExactly(3, 1, 1, 0, 1, 7, 0);
        assertThat(Punctuation.countedBy(Profile.STANDARD)).map(printed::count).containsExactly(3, 1, 1, 0, 1, 5, 0);
    }

    @Test
    void bigWordsHaveMoreThanSixLettersOrDigits() {
        assertThat(counts("de", "Straße didn't people's cafe\u0301ss 400,000 abcdefg well-known")
                        .bigWords())
                .isEqualTo(3);
    }

    @Property(seed = "1", tries = 3000)
    void anyTextGivesOrderedTokensAndTheListedWordsAreTheCountedOnes(@ForAll Random random) {
        String language = LANGUAGES.get(random.nextInt(LANGUAGES.size()));
        String text = soup(random, PIECES);
        var tokenizer = new Tokenizer(new TextRules(new Language(language), false));
        tokenizer.entry(soup(random, PIECES));
        tokenizer.start(text);
        tokenizer.next();
        Tokens tokens = tokenizer.tokens();
        for (int i = 0; i < tokens.size(); i++) {
            assertThat(tokens.start(i)).isBetween(i == 0 ? 0 : tokens.end(i - 1), tokens.end(i) - 1);
            assertThat(tokens.end(i)).isLessThanOrEqualTo(text.length());
            assertThat(tokens.folded(i)).isNotEmpty().doesNotContain("\0");
        }
        List<Word> words = words(language, text);
        assertThat(words).hasSize(tokenizer.counts().words());
        assertThat(words.stream().map(Word::sentence).distinct())
                .hasSize(tokenizer.counts().sentences());
    }

    /** A new tokenizer knows no letter, so it takes a short text by the rules alone and none of it by the hot loop. */
    @Property(seed = "3", tries = 300)
    void theHotLoopGivesWhatTheRulesGive(@ForAll Random random) {
        TextSettings.Use use = TextSettings.Use.values()[random.nextInt(2)];
        var rules = new TextRules(
                new Language(LANGUAGES.get(random.nextInt(LANGUAGES.size()))),
                false,
                Profile.values()[random.nextInt(2)],
                new SocialMedia(use, use, TextSettings.Hashtags.values()[random.nextInt(3)]));
        List<String> pieces = new ArrayList<>(PIECES);
        pieces.addAll(List.of("word", "Word", "Dr", "seventeen-letters", "ж", " ", " ", " ", ". ", ", ", "—", "\""));
        var whole = new StringBuilder();
        List<String> expected = new ArrayList<>();
        int[] expectedCounts = new int[2 + Punctuation.values().length];
        for (int i = 0; i < 60; i++) {
            String part = soup(random, pieces) + "\n\n";
            var fresh = new Tokenizer(rules);
            expected.addAll(tokens(fresh, part, whole.length()));
            int[] counted = counted(fresh.counts());
            Arrays.setAll(expectedCounts, k -> expectedCounts[k] + counted[k]);
            whole.append(part);
        }
        var practised = new Tokenizer(rules);
        for (int round = 0; round < 2; round++) {
            assertThat(tokens(practised, whole.toString(), 0)).isEqualTo(expected);
            assertThat(counted(practised.counts())).isEqualTo(expectedCounts);
        }
    }

    @Test
    void aTextWithMoreLettersThanTheCodebookHoldsKeepsThemApart() {
        List<String> letters = IntStream.rangeClosed(0x1401, 0x1600)
                .mapToObj(Character::toString)
                .toList();
        String text = String.join(" ", letters);
        assertThat(words("en", text + " " + text))
                .map(Word::folded)
                .isEqualTo(Stream.concat(letters.stream(), letters.stream()).toList());
    }

    private static int[] counted(TextCounts counts) {
        return IntStream.concat(
                        IntStream.of(counts.words(), counts.bigWords()),
                        Stream.of(Punctuation.values()).mapToInt(counts::count))
                .toArray();
    }

    private static List<String> tokens(Tokenizer tokenizer, String text, int offset) {
        List<String> found = new ArrayList<>();
        Tokens tokens = tokenizer.tokens();
        for (tokenizer.start(text); tokenizer.next(); ) {
            for (int i = 0; i < tokens.size(); i++) {
                found.add(List.of(
                                offset + tokens.start(i),
                                offset + tokens.end(i),
                                tokens.folded(i),
                                tokens.isWord(i),
                                tokens.endsSentence(i))
                        .toString());
            }
        }
        return found;
    }

    @Property(seed = "2", tries = 1000)
    void compositionAndTheKindOfSpaceChangeNoWord(@ForAll Random random) {
        String language = LANGUAGES.get(random.nextInt(LANGUAGES.size()));
        String text = soup(
                random, List.of("a", "s", "É", "ă", "ş", "Ț", "й", "İ", "한", "1", " ", " ", "-", "'", ",", ". ", "."));
        List<String> expected = words(language, text).stream().map(Word::folded).toList();
        assertThat(words(language, Normalizer.normalize(text, Normalizer.Form.NFD)))
                .map(Word::folded)
                .isEqualTo(expected);
        assertThat(words(language, text.replaceAll("(?<![- ]) ", "\n")))
                .map(Word::folded)
                .isEqualTo(expected);
    }
}
