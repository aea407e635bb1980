package org.lexitally.engine.ops.score.sentiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.dictionary.Dictionary;

/** Agreement with people, on the half of each rated set that no default was tuned on. */
class HumanRatingsTest {
    private static final String AFINN = "afinn/AFINN-en-165.txt";
    private static final String BING = "bing/sentiments.csv";

    @ParameterizedTest
    @ValueSource(strings = {"tweets", "amazonReviewSnippets", "movieReviewSnippets"})
    void negationAgreesBetterThanThePlainSum(String set) throws IOException {
        Rated rated = Rated.read(set).half(2);

        for (Dictionary lexicon : List.of(Rated.lexicons(AFINN), Rated.lexicons(BING))) {
            assertThat(rated.correlation(lexicon, Sentiments.options("en", SentimentMethod.NEGATION)))
                    .isGreaterThan(rated.correlation(lexicon, Sentiments.options("en", SentimentMethod.SUM)));
        }
    }

    /** VADER's r is that of its reference implementation on the whole set. */
    @ParameterizedTest
    @CsvSource({"amazonReviewSnippets, 0.590", "movieReviewSnippets, 0.428"})
    void pooledLexiconsBeatVaderOnReviews(String set, double ofVader) throws IOException {
        var bounded = Sentiments.options("en", SentimentMethod.NEGATION)
                .with(SentimentScorer.SCORE, SentimentScore.BOUNDED)
                .with(SentimentScorer.ALPHA, 50.0);

        assertThat(Rated.read(set).half(2).correlation(Rated.lexicons(AFINN, BING, "vader/vader_lexicon.txt"), bounded))
                .isGreaterThan(ofVader + 0.03);
    }
}
