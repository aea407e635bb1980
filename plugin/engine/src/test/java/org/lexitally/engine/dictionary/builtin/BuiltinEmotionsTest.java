package org.lexitally.engine.dictionary.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.scoring.CompiledDictionary;
import org.lexitally.engine.scoring.TextScores;
import org.lexitally.engine.text.TextSettings;

class BuiltinEmotionsTest {
    private static final Dictionary ALL = BuiltinEmotions.load(1, BuiltinEmotions.tags(1));
    private static final CompiledDictionary COMPILED = CompiledDictionary.of(ALL);
    private static final List<String> EMOTIONS = List.of("anger", "disgust", "fear", "joy", "sadness", "surprise");

    @ParameterizedTest
    @CsvSource({
        "en, furious, disgusting, terrified, delighted, grief, astonished",
        "nl, woedend, walgelijk, doodsbang, blij, verdriet, verbaasd",
        "pt, furioso, nojento, apavorada, feliz, tristeza, surpresa",
        "ro, furios, dezgustător, îngrozită, fericit, tristețe, uimit",
        "de, wütend, ekelhaft, Angst, glücklich, traurig, überrascht",
        "fr, furieux, dégoûtant, terrifiée, heureux, tristesse, étonné",
        "es, furioso, asqueroso, aterrada, feliz, tristeza, sorprendido",
        "it, furioso, disgustoso, terrorizzata, felice, tristezza, stupito",
        "pl, wściekły, obrzydliwy, przerażona, szczęśliwy, smutek, zaskoczony",
        "ru, ярость, отвратительный, страх, счастлива, грусть, удивлён",
        "zh, 愤怒, 恶心, 害怕, 开心, 悲伤, 惊讶",
        "ar, غاضب, مقرف, الخوف, سعيدة, والحزن, مندهش",
    })
    void aWordThatNamesAnEmotionWeighsMostInIt(
            String language, String anger, String disgust, String fear, String joy, String sadness, String surprise) {
        assertThat(Stream.of(anger, disgust, fear, joy, sadness, surprise).map(word -> {
                    TextScores scores = COMPILED.score(word, language);
                    double most =
                            EMOTIONS.stream().mapToDouble(scores::get).max().orElseThrow();
                    return String.join(
                            "+",
                            EMOTIONS.stream()
                                    .filter(each -> scores.get(each) == most)
                                    .toList());
                }))
                .containsExactlyElementsOf(EMOTIONS);
    }

    @ParameterizedTest
    @CsvSource({
        "en, The film is good, The film is not good",
        "nl, De film is goed, De film is niet goed",
        "pt, O filme é bom, O filme não é bom",
        "ro, Filmul este bun, Filmul nu este bun",
        "de, Der Film ist gut, Der Film ist nicht gut",
        "fr, Le film est bon, Le film n'est pas bon",
        "es, La película es buena, La película no es buena",
        "it, Il film è bello, Il film non è bello",
        "pl, Film jest dobry, Film nie jest dobry",
        "ru, Фильм хороший, Фильм не хороший",
        "zh, 这部电影很精彩, 这部电影不精彩",
        "ar, الفيلم جيد, الفيلم ليس جيدا",
    })
    void sentimentScorerNeedsNoSettingAndKnowsTheNegator(String language, String plain, String negated) {
        var texts = new MemoryTable(Columns.of(Column.text("text"), Column.text("language")));
        texts.add(plain, language);
        texts.add(negated, language);

        Run.Result result = Run.of(SentimentScorer.OPERATION)
                .with(TextSettings.TEXTS, texts)
                .with(DictionaryTable.INPUT, DictionaryTable.of(ALL))
                .execute();

        MemoryTable scores = result.table(SentimentScorer.SCORES);
        int label = scores.columns().find("Sentiment Label").orElseThrow();
        assertThat(scores.rows()).extracting(row -> row.text(label)).containsExactly("positive", "negative");
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void theWeightsAreOnTheirScales() {
        assertThat(ALL.entries())
                .allMatch(row -> row.category().name().equals("valence")
                        ? Math.abs(row.weight()) <= 4
                        : row.weight() > 0 && row.weight() <= 1);
    }
}
