package org.lexitally.engine.ops.score.sentiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.ops.score.matches.MatchFinder;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** The same sentences go through all three operations that know negation. */
class NegationSentencesTest {
    private static final Pattern MARKED = Pattern.compile("([\\[<])(.+?)[]>]");

    static Stream<String> sentences() throws IOException {
        try (var in = NegationSentencesTest.class.getResourceAsStream("sentences.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().skip(1);
        }
    }

    @ParameterizedTest
    @MethodSource("sentences")
    void theMarkedWordsAreNegatedAndTheOthersAreNot(String line) {
        String language = line.substring(0, 2);
        String text = MARKED.matcher(line.substring(3)).replaceAll("$2");
        List<MatchResult> marks = MARKED.matcher(line).results().toList();
        List<Boolean> expected =
                marks.stream().map(mark -> mark.group(1).equals("[")).toList();
        int negated = Collections.frequency(expected, true);
        Dictionary dictionary = Sentiments.weights(
                marks.stream().map(mark -> mark.group(2) + "|1").toArray(String[]::new));
        var table = new MemoryTable(Sentiments.INPUT).add(text, language);
        var options = new Scorer.Options(
                        new TextInput.Options("text", "language", "", false),
                        Profile.STANDARD,
                        Unit.COUNT,
                        Selection.ALL)
                .with(Negation.SEPARATE, Cues.BUILT_IN);

        List<Boolean> listed = Texts.run(MatchFinder.OPERATION, table, dictionary)
                .with(MatchFinder.SHOW_NEGATED, true)
                .execute(MatchFinder.MATCHES)
                .table(MatchFinder.MATCHES)
                .rows()
                .stream()
                .map(match -> match.text(9) != null)
                .toList();
        assertThat(listed).as(line).isEqualTo(expected);

        List<double[]> counts = new ArrayList<>();
        new Scorer(Sentiments.INPUT, dictionary, options)
                .score(table, Workers.CALLER_ONLY, (row, scores) -> Arrays.copyOfRange(scores, 4, 6), counts::add);
        assertThat(counts.get(0)).as(line).containsExactly(marks.size() - negated, negated);

        double[] parts = Sentiments.of(dictionary, Sentiments.options(language, SentimentMethod.NEGATION), text)
                .rows()
                .get(0);
        assertThat(List.of(parts[1] > 0, parts[2] > 0)).as(line).containsExactly(negated < marks.size(), negated > 0);
    }
}
