package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

class ScoringPropertiesTest {
    private static final List<String> PATHS = List.of("p", "p > q", "p > q > r", "p > s", "t");

    private static String word(Random random, String letters, int longest) {
        return random.ints(1 + random.nextInt(longest), 0, letters.length())
                .mapToObj(i -> letters.substring(i, i + 1))
                .collect(Collectors.joining())
                .replaceAll("\\*+", "*");
    }

    private static String words(Random random, int count, String letters, int longest) {
        return Stream.generate(() -> word(random, letters, longest))
                .limit(count)
                .collect(Collectors.joining(" "));
    }

    private static List<Entry> entries(Random random, Overlap overlap, boolean weighted) {
        return Stream.generate(() -> new Entry(
                        Category.parse(PATHS.get(random.nextInt(PATHS.size()))),
                        words(random, 1 + random.nextInt(5) / 2, "aabb*", 3),
                        null,
                        weighted ? random.nextInt(30) / 10.0 - 1 : 1,
                        "",
                        Match.WORD,
                        overlap,
                        null))
                .limit(1 + random.nextInt(25))
                .toList();
    }

    @Property(seed = "1", tries = 400)
    void countsAgreeWithTheReferenceMatcher(@ForAll Random random, @ForAll Overlap overlap) {
        List<Entry> entries = entries(random, overlap, false);
        List<String> shapes = List.of("%s", "%s", "%s", "<b>%s</b>", "l'%s", "%1$s-%1$s", "%s-%s", "%s-\n%s");
        String text = Stream.generate(() -> shapes.get(random.nextInt(shapes.size()))
                        .formatted(word(random, "ab", 3), word(random, "ab", 2)))
                .limit(32)
                .collect(Collectors.joining(" "));
        Scored scored = Scored.counts(new Dictionary(entries), text);
        var reference = new ReferenceMatcher(entries, text.replaceAll("</?b>", ""));
        for (String path : PATHS) {
            Category category = Category.parse(path);
            if (scored.names().contains(category.name())) {
                assertThat(scored.get(category.name())).containsExactly(reference.count(category));
            }
        }
        assertThat(scored.get("Dic")).containsExactly(100.0 * reference.coveredWords() / 32);
    }

    @Property(seed = "2", tries = 200)
    void theOrderOfLinesChangesNoScoreAndNoHash(@ForAll Random random, @ForAll Overlap overlap) {
        List<Entry> entries = entries(random, overlap, true);
        List<Entry> shuffled = new ArrayList<>(entries);
        Collections.shuffle(shuffled, random);
        String text = words(random, 40, "ab", 3);
        Scored one = Scored.counts(new Dictionary(entries), text);
        String[] names = one.names().toArray(String[]::new);
        assertThat(Scored.counts(new Dictionary(shuffled), text).get(names)).containsExactly(one.get(names));
        assertThat(new Dictionary(shuffled).hash()).isEqualTo(new Dictionary(entries).hash());
    }

    @Property(seed = "3", tries = 20)
    void aLongTextCountsAsTheSumOfItsSentences(@ForAll Random random, @ForAll Overlap overlap) {
        var dictionary = new Dictionary(entries(random, overlap, false));
        String[] sentences = Stream.generate(() -> words(random, 1 + random.nextInt(20), "ab", 3) + "!")
                .limit(400)
                .toArray(String[]::new);
        Scored whole = Scored.counts(dictionary, String.join(" ", sentences));
        Scored parts = Scored.of(dictionary, Unit.COUNT, "", sentences);
        for (String category : whole.categories()) {
            assertThat(whole.get(category))
                    .containsExactly(Arrays.stream(parts.column(category)).sum());
        }
    }

    /** No entry fits the x that ends a stretch. */
    @Property(seed = "5", tries = 12)
    void aSentenceOfManyPortionsCountsAsTheSumOfItsStretches(
            @ForAll Random random, @ForAll Overlap overlap, @ForAll Profile profile) {
        List<Entry> entries = new ArrayList<>(entries(random, overlap, false));
        entries.removeIf(entry -> (" " + entry.text() + " ").contains(" * "));
        entries.addAll(Typed.dic("a b\t1", "b\t(1)2/3", "中国人民 a\t2").entries());
        var stretches = new MemoryTable(Scored.INPUT);
        var whole = new StringBuilder();
        for (int i = 0; i < 1000; i++) {
            String stretch = words(random, 100, "ab", 2) + " 中国人民 a x ";
            stretches.add(stretch, "en");
            whole.append(stretch);
        }
        var options = new Scorer.Options(Scored.BY_COLUMN, profile, Unit.COUNT, Selection.ALL);
        Scored parts = Scored.of(new Dictionary(entries), stretches, options);
        Scored one =
                Scored.of(new Dictionary(entries), new MemoryTable(Scored.INPUT).add(whole.toString(), "en"), options);
        for (String column : List.of("WC", "A", "B", "C", "p", "q", "r", "s", "t")) {
            if (one.names().contains(column)) {
                assertThat(one.get(column))
                        .containsExactly(Arrays.stream(parts.column(column)).sum());
            }
        }
    }

    @Test
    void threadsChangeNeitherScoresNorOrder() {
        var random = new Random(4);
        var dictionary = new Dictionary(entries(random, Overlap.CATEGORY, true));
        var texts = new MemoryTable(Scored.INPUT);
        for (int row = 0; row < 20_000; row++) {
            texts.add(words(random, 1 + random.nextInt(30), "abé", 4), row % 2 == 0 ? "en" : "ro");
        }
        var options = new Scorer.Options(Scored.BY_COLUMN, Profile.STANDARD, Unit.PERCENT, Selection.ALL);
        Scored alone = Scored.of(dictionary, texts, options);
        ExecutorService pool = Executors.newFixedThreadPool(3);
        try {
            Scored shared = Scored.of(dictionary, texts, options, new Workers(4, pool));
            assertThat(Arrays.deepEquals(shared.rows().toArray(), alone.rows().toArray()))
                    .isTrue();
            assertThat(shared.warnings()).isEqualTo(alone.warnings());
        } finally {
            pool.shutdownNow();
        }
    }

    @Test
    void aVocabularyLargerThanTheWordCacheIsCountedRight() {
        var text = new StringBuilder();
        for (int i = 0; i < 300_000; i++) {
            text.append(i % 3 == 0 ? "yes" : "no").append(i).append(i % 7 == 0 ? "pastthepackedlength " : " ");
        }
        assertThat(Scored.counts(Typed.table("A|yes*", "B|no299998"), text.toString())
                        .get("WC", "A", "B"))
                .containsExactly(300_000, 100_000, 1);
    }

    @Test
    void wordsAllocateNothing() {
        Dictionary dictionary = Typed.table("A|știință*", "A|привет", "B|a lot", "B|*ness");
        var options = new Scorer.Options(Scored.BY_COLUMN, Profile.STANDARD, Unit.MEAN, Selection.ALL);
        TextScorer.Worker worker = new TextScorer(dictionary, options).newWorker();
        String text = "Știință, s-a dus. Привет, ДРУГ! A lot of kindness isn’t Straße (12.5). ".repeat(10_000);
        worker.score(text, "ro");
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        double words = worker.score(text, "ro")[0];
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(10_000);
        assertThat(words).isEqualTo(130_000);
    }
}
