package org.lexitally.engine.internal.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.io.Rows;
import org.lexitally.engine.ops.dictionary.write.DictionaryWriter.Target;

class WrittenDictionariesTest {
    private static final List<String> PATHS = List.of("p", "p > q", "p > q > r", "p > s", "t");
    private static final List<String> ENTRIES =
            List.of("ab", "AB", "abc", "bc", "cd", "ef", "ab*", "c*", "*bc", "a*c", "ab cd", "cd ef", "#ef", "e\\*f");
    private static final List<String> WORDS = List.of("ab", "abc", "bc", "cd", "cbc", "ef", "#ef", "e*f");

    @Provide
    Arbitrary<Target> formats() {
        return Arbitraries.of(Target.DIC, Target.DICX, Target.YAML, Target.CSV);
    }

    @Property(seed = "3", tries = 400)
    void whatIsWrittenWithoutConsentScoresTheSame(@ForAll("formats") Target target, @ForAll Random random) {
        Dictionary dictionary = Typed.table(Stream.generate(() -> pick(PATHS, random) + "|" + pick(ENTRIES, random))
                .distinct()
                .limit(2 + random.nextInt(3))
                .map(row -> row + "|" + (target == Target.DICX ? 1 + random.nextInt(4) : 1) + "|||"
                        + pick(List.of("category", "dictionary"), random))
                .toArray(String[]::new));
        String written;
        try {
            written = Rows.written(dictionary, target, false, warning -> {});
        } catch (InputException e) {
            assertThat(e).hasMessageMatching(".*(can match the same word|no wildcard).*");
            Statistics.collect("refused");
            return;
        }
        Statistics.collect("written");
        Statistics.coverage(coverage -> coverage.check("written").percentage(share -> share > 50));
        String text = Stream.generate(() -> pick(WORDS, random)).limit(300).collect(Collectors.joining(" "));
        Scored before = Scored.counts(dictionary, text);
        Scored after = Scored.counts(Typed.read("a." + target.name().toLowerCase(Locale.ROOT), written), text);
        String[] columns = before.categories().toArray(String[]::new);
        assertThat(after.get(columns)).as(written).containsExactly(before.get(columns), within(1e-9));
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
