package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.ops.dictionary.read.BuiltinReader;
import org.lexitally.engine.scoring.Unit;

/** Edition 3 of the built-in dictionary, on sentences that can be counted by eye. */
class EditionThreeScoresTest {
    private static final Dictionary ALL = BuiltinDictionary.load(3, BuiltinDictionary.tags(3));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            en | Yesterday my sister was afraid, but tomorrow | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            nl | Gisteren was mijn zus bang, maar morgen      | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            pt | Ontem minha irmã tinha medo, mas amanhã      | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            ro | Ieri sora mea era speriată, dar mâine        | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            de | Gestern hatte meine Schwester Angst, aber bald | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            fr | Hier ma sœur avait peur, mais demain         | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            es | Ayer mi hermana tenía miedo, pero pronto     | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            it | Ieri mia sorella aveva paura, ma domani      | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            pl | Wczoraj moja siostra czuła strach, ale jutro | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            ru | Вчера моя сестра была испугана, но завтра    | i=1 family=1 anxiety=1 past=2 future=1 difference=1
            zh | 昨天我姐姐很害怕，但是明天                     | i=1 family=1 anxiety=1 past=1 future=1 difference=1
            ar | أمس كانت الأخت خائفة، لكن غدا                | article=1 family=1 anxiety=1 past=2 future=1 difference=1
            en | um, yes, lol, that damn film                 | nonfluency=1 assent=1 netspeak=1 swear=1
            en | They met her friends                         | social=4 people=2
            """)
    void countsTheSameSentenceAlike(String language, String text, String counts) {
        Scored scored = Scored.of(ALL, Unit.COUNT, language, text);

        assertThat(Stream.of(counts.split(" "))
                        .map(pair -> pair.substring(0, pair.indexOf('=')))
                        .map(name -> name + "=" + Math.round(scored.get(name)[0]))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(counts);
        assertThat(scored.warnings()).isEmpty();
    }

    /** Of ten words, two are articles, one a preposition, one a personal pronoun, one an auxiliary and one a negation. */
    @Test
    void theIndicesFollowTheirPublishedFormulas() {
        Scored scored = Scored.of(ALL, Unit.PERCENT, "en", "I am not the happy happy cat in the misery");

        assertThat(scored.get("CDI", "Emotional Positivity"))
                .containsExactly(new double[] {30 + 20 + 10 - 10 - 10 - 10, 20 - 10}, within(1e-9));
        assertThat(scored.names()).containsSubsequence("filler", "CDI", "Emotional Positivity", "AllPunc");
    }

    @Test
    void thereAreNoIndicesOfCountsOrOfEditionTwo() {
        assertThat(Scored.of(ALL, Unit.COUNT, "en", "the cat").names()).doesNotContain("CDI");
        assertThat(Scored.of(BuiltinDictionary.load(2, List.of("en")), Unit.PERCENT, "en", "the cat")
                        .names())
                .doesNotContain("CDI", "Emotional Positivity");
    }

    @ParameterizedTest
    @CsvSource({"ru, Мы живём в городе", "pl, Mieszkamy w mieście", "zh, 我们住在城市"})
    void aClassThatTheLanguageLacksIsMissingWithNoWarningAlsoFromTheTable(String language, String text) {
        MemoryTable table = Run.of(BuiltinReader.OPERATION)
                .with(BuiltinDictionary.LANGUAGES, List.of(language))
                .execute()
                .table(DictionaryTable.OUTPUT);

        for (Dictionary dictionary : List.of(ALL, DictionaryTable.read(table, warning -> {}))) {
            Scored scored = Scored.of(dictionary, Unit.PERCENT, language, text);

            assertThat(scored.get("article", "CDI")).containsExactly(Double.NaN, Double.NaN);
            assertThat(scored.get("function")[0]).isPositive();
            assertThat(scored.warnings()).isEmpty();
        }
    }

    @Test
    void traditionalChineseIsNotScoredAsSimplified() {
        Scored scored = Scored.byLanguage(ALL, "zh-CN", "我们住在城市", "zh-TW", "我們住在城市", "zh-Hant", "我們住在城市");

        assertThat(scored.column("we")).containsExactly(1, Double.NaN, Double.NaN);
        assertThat(scored.warnings()).singleElement().asString().contains("no dictionary");
    }
}
