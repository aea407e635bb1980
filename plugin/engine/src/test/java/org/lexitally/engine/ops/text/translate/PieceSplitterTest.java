package org.lexitally.engine.ops.text.translate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.text.Language;

class PieceSplitterTest {
    private static List<String> split(String text, String language, int longest) {
        return new PieceSplitter(longest)
                .split(text, new Language(language)).stream()
                        .map(TextPiece::text)
                        .toList();
    }

    @Test
    void aPieceHasAsManyWholeSentencesAsFit() {
        assertThat(split("Go. Dr. Vos left. \"Why so soon?\" No.", "en", 20))
                .containsExactly("Go. Dr. Vos left.", "\"Why so soon?\" No.");
        assertThat(split("我很好。你呢？他走了。", "zh", 8)).containsExactly("我很好。你呢？", "他走了。");
    }

    @Test
    void aSentenceThatIsTooLongIsCutBetweenWords() {
        assertThat(split("one two three four", "en", 10)).containsExactly("one two", "three four");
    }

    @Property(tries = 300, seed = "7")
    void noPieceIsTooLongOrBlankAndNothingIsLost(
            @ForAll @Size(max = 80) List<@IntRange(max = 10) Integer> picks,
            @ForAll @IntRange(min = 2, max = 30) int longest) {
        List<String> parts = List.of("a", "Bo", " ", ". ", "\n", "😀", "。", "語", "\u00a0", "\u200b", "?\"");
        String text = PieceSplitter.clean("x" + picks.stream().map(parts::get).collect(Collectors.joining()));
        List<String> pieces = split(text, "en", longest);
        assertThat(pieces)
                .allSatisfy(piece -> assertThat(piece)
                        .isNotEmpty()
                        .hasSizeLessThanOrEqualTo(longest)
                        .isEqualTo(PieceSplitter.clean(piece)));
        assertThat(String.join("", pieces).replaceAll("[\\h\\v]", "")).isEqualTo(text.replaceAll("[\\h\\v]", ""));
    }
}
