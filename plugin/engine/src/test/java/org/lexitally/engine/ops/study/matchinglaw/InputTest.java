package org.lexitally.engine.ops.study.matchinglaw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.fit;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.numbers;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.options;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.sample;
import static org.lexitally.engine.ops.study.matchinglaw.Posts.texts;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;

/** Which cells, subjects and settings Matching Law takes, and which it refuses. */
class InputTest {
    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"true|false", "TRUE|FALSE", "Yes|no", "1|0", "3|0", "0,25|-1,5", "2.5E-3|-0.0"})
    void theBehaviorMayBeATruthACountOrAScore(String target, String other) {
        var posts = new MemoryTable(Posts.TEXTS)
                .add("Ann", "1", target, "5")
                .add("Ann", "2", other, "1")
                .add("Ann", "3", other, "2");
        assertThat(numbers(
                        fit(posts, 3).blocks(),
                        0,
                        "Target Rows",
                        "Other Rows",
                        "Target Reinforcers",
                        "Other Reinforcers"))
                .containsExactly(1, 2, 5, 3);
    }

    @Test
    void codesOfOneAndTwoNeedTheirThreshold() {
        var posts = new MemoryTable(Posts.TYPED).add("Ann", 1, 2, 5).add("Ann", 2, 1, 1);
        fit(posts, options(2, true, 0, 1), warnings::add);
        assertThat(warnings.get(0)).startsWith("Every row is target behavior").contains("threshold of 0");
        var options = options(2, true, 0, 1)
                .with(MatchingLaw.SUBJECTS, MatchingLaw.Subjects.ALL_ROWS)
                .with(MatchingLaw.THRESHOLD, 1.0);
        assertThat(numbers(fit(posts, options, warnings::add).blocks(), 0, "Target Rows", "Other Rows"))
                .containsExactly(1, 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trusty | 1     | "trusty" in column "trust" is neither a number nor true or false
            1      | -99   | "-99" in column "likes" is negative
            1      | 1.2K  | "1.2K" in column "likes" is neither
            1      | 1,234 | thousands
            1      | 1.234 | thousands
            1      | 1e999 | too large
            """)
    void aBadCellIsRefusedWithItsPlace(String trust, String likes, String message) {
        var posts = new MemoryTable(Posts.TEXTS).add("Ann", "1", "0,5", "12").add("Ann", "2", trust, likes);
        assertThatThrownBy(() -> fit(posts, 2))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("Row 2")
                .hasMessageContaining(message);
    }

    @Test
    void incompleteRowsAreCountedAndTheirSubjectsStay() {
        var posts = new MemoryTable(Posts.TEXTS)
                .add(null, "1", "1", "1")
                .add("S10", "NA", "1", "1")
                .add("S9", "1", null, "1")
                .add("S9", "2", "1", "");
        MemoryTable fits = fit(posts, options(2, true, 9, 1), warnings::add).fits();
        assertThat(texts(fits, "Subject")).containsExactly("S9", "S10");
        assertThat(texts(fits, "Rows")).containsOnly("0");
        assertThat(warnings)
                .filteredOn(warning -> warning.startsWith("1 row has no"))
                .hasSize(4);
    }

    @Test
    void anEmptyTableGivesEmptyTablesAndAPlot() {
        Posts.Fitted result = fit(new MemoryTable(Posts.TEXTS), options(50, true, 9, 1), warnings::add);
        assertThat(result.fits().rows()).isEmpty();
        assertThat(warnings).containsExactly("The table has no complete rows, so there is nothing to fit.");
        assertThat(Posts.plot(new MemoryTable(Posts.TEXTS), 50).png()).isNotEmpty();
    }

    @Test
    void namesThatDifferInCaseAreOneSubject() {
        MemoryTable fits = fit(sample().add("ann ", 96, 1, 1), options(10, true, 0, 1), warnings::add)
                .fits();
        assertThat(texts(fits, "Subject")).containsExactly("Ann");
        assertThat(texts(fits, "Rows")).containsExactly("96");
        assertThat(warnings.get(0)).contains("count as one subject");
    }

    @Test
    void generatedIdsAndNamesOfLanguagesStayApart() {
        var posts = new MemoryTable(Posts.TYPED);
        Stream.of("xK9a", "Xk9A").forEach(name -> posts.add(name, 1, 1, 1));
        assertThat(texts(fit(posts, 10).fits(), "Subject")).hasSize(2);
        var people = new MemoryTable(Posts.TYPED).add("dan", 1, 1, 1).add("da", 1, 1, 1);
        assertThat(texts(fit(people, 10).fits(), "Subject")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trust | like  | 50 | 9  | reinforcer   | Did you mean "likes"?
            likes | likes | 50 | 9  | reinforcer   | both the behavior and the reinforcer
            ''    | likes | 50 | 9  | behavior     | No column is chosen
            trust | likes | 1  | 9  | block-size   | at least 2 rows
            trust | likes | 50 | -1 | permutations | 0 for no baseline
            """)
    void settingsAreCheckedBeforeAnyRowIsRead(
            String behavior, String reinforcer, int size, int permutations, String key, String message) {
        var options = options(size, true, permutations, 1)
                .with(MatchingLaw.BEHAVIOR, behavior)
                .with(MatchingLaw.REINFORCER, reinforcer);
        assertThatThrownBy(() -> fit(new MemoryTable(Posts.TYPED), options, warnings::add))
                .hasMessageContaining(message)
                .isInstanceOfSatisfying(
                        InputException.class,
                        refusal -> assertThat(refusal.argument().map(Argument::key))
                                .contains(key));
    }
}
