package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.internal.text.SocialMedia;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

class MatchListerTest {
    private static final List<String> PIECES = List.of(
            "a", "b", "il", "te", "Ab", "the", "我", "的", "很", "好", "中国", "人", " ", " ", " ", " ", "-", "'", ".", ",",
            ":", ")", "#", "@", "_", "8", "👍", "&amp;", "&#97;", "&lt;3", "a.com");

    private static String soup(Random random, int most) {
        return random.ints(1 + random.nextInt(most), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }

    private static <T> T any(Random random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static final class Heard implements MatchLister.Listener {
        final List<MatchLister.Hit> hits = new ArrayList<>();
        int words;
        int matchedWords;

        @Override
        public void hit(MatchLister.Hit hit) {
            hits.add(hit);
        }

        @Override
        public void word(CharSequence folded, boolean matched) {
            words++;
            matchedWords += matched ? 1 : 0;
        }
    }

    @Property(seed = "1", tries = 1500)
    void theMatchesAndWordsAddUpToTheScoresUnderEveryOption(
            @ForAll Random random, @ForAll Profile profile, @ForAll Overlap overlap) {
        var dictionary = new Dictionary(Stream.generate(() -> new Entry(
                        Category.parse(any(random, new String[] {"p", "p > q", "r"})),
                        soup(random, 3) + (random.nextInt(4) == 0 ? "*" : ""),
                        null,
                        1 + random.nextInt(3),
                        "",
                        Match.WORD,
                        overlap,
                        null))
                .limit(30)
                .toList());
        var social = new SocialMedia(
                any(random, TextSettings.Use.values()),
                any(random, TextSettings.Use.values()),
                any(random, TextSettings.Hashtags.values()));
        var options = new Scorer.Options(
                new TextInput.Options("text", "language", "", false, social),
                profile,
                Unit.COUNT,
                Selection.ALL,
                random.nextBoolean() ? StopWords.NONE : StopWords.parse("the\na\n我"));
        String text = soup(random, 120);
        Table table = new MemoryTable(Scored.INPUT).add(text, any(random, new String[] {"en", "fr", "pt", "zh"}));
        double[] scores = Scored.of(dictionary, table, options).rows().get(0);

        var scorer = new Scorer(table.columns(), dictionary, options);
        var heard = new Heard();
        table.read(row -> assertThat(Arrays.equals(scorer.list(row, new MatchLister(scorer, heard)), scores))
                .isTrue());
        for (Scorer.CategoryColumn category : scorer.categoryColumns()) {
            assertThat(heard.hits.stream()
                            .filter(hit -> hit.column() == category.column())
                            .mapToDouble(MatchLister.Hit::weight)
                            .sum())
                    .isCloseTo(scores[category.column()], within(1e-9));
        }
        assertThat(heard.words).isEqualTo((int) scores[0]);
        assertThat(heard.matchedWords).isEqualTo((int) Math.round(scores[3] * scores[0] / 100));
        assertThat(heard.hits).allMatch(hit -> hit.start() < hit.end() && hit.end() <= text.length());
        assertThat(Arrays.stream(scores).filter(score -> score < 0 || Double.isInfinite(score)))
                .isEmpty();
    }

    @Test
    void aSentenceOfManyPortionsListsEachMatchAndWordOnce() {
        Table table = new MemoryTable(Scored.INPUT).add("a b c ".repeat(40_000), "en");
        var scorer = new Scorer(
                table.columns(),
                Typed.dic("a b c\t1", "b\t1"),
                new Scorer.Options(Scored.BY_COLUMN, Profile.STANDARD, Unit.COUNT, Selection.ALL));
        var heard = new Heard();
        table.read(row -> scorer.list(row, new MatchLister(scorer, heard)));
        assertThat(heard.hits.stream().mapToInt(MatchLister.Hit::start).toArray())
                .isEqualTo(IntStream.range(0, 40_000).map(i -> 6 * i).toArray());
        assertThat(List.of(heard.words, heard.matchedWords)).containsOnly(120_000);
    }

    @Test
    void aRowOfTheDictionaryCountsInTheColumnsOfItsLineage() {
        Dictionary dictionary = Typed.table("a > b > c|x");
        var scorer = new Scorer(
                Scored.INPUT,
                dictionary,
                new Scorer.Options(Scored.BY_COLUMN, Profile.STANDARD, Unit.COUNT, Selection.of(List.of("a", "c"))));
        assertThat(IntStream.of(scorer.columnsOf(dictionary.entries().get(0)))
                        .mapToObj(scorer.columns().names()::get))
                .containsExactly("c", "a");
    }

    @Test
    void offsetsPointIntoTheTextAsWritten() {
        String text = "&quot;Tom &amp;amp; Jerry&quot; &lt;3 caf&eacute; 他非常高兴";
        Table table = new MemoryTable(Scored.INPUT).add(text, "zh");
        var scorer = new Scorer(
                table.columns(),
                Typed.table("A|tom & jerry", "A|<3", "A|café", "A|非常高兴"),
                new Scorer.Options(Scored.BY_COLUMN, Profile.STANDARD, Unit.COUNT, Selection.ALL));
        var heard = new Heard();
        table.read(row -> scorer.list(row, new MatchLister(scorer, heard)));
        assertThat(heard.hits)
                .map(hit -> text.substring(hit.start(), hit.end()))
                .containsExactly("Tom &amp;amp; Jerry", "&lt;3", "caf&eacute;", "非常高兴");
    }
}
