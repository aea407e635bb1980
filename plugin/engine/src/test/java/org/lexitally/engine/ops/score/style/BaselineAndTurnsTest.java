package org.lexitally.engine.ops.score.style;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lexitally.engine.ops.Texts.assertNear;
import static org.lexitally.engine.ops.Texts.assertRefused;
import static org.lexitally.engine.ops.Texts.lines;
import static org.lexitally.engine.ops.Texts.numbers;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.ops.score.style.StyleMatching.Comparison;

/** The baseline from shuffled partners, and matching from turn to turn. Small cases have 100 words a row. */
class BaselineAndTurnsTest {
    private static final double NA = Double.NaN;
    private static final Columns ROWS = Texts.COLUMNS.plus(Columns.of(Column.text("speaker"), Column.text("chat")));
    private static final Dictionary WORDS = Typed.table("article|the", "negate|not");

    private final MemoryTable rows = new MemoryTable(ROWS);

    private static String text(int articles, int negations) {
        return "the ".repeat(articles) + "not ".repeat(negations) + "x ".repeat(100 - articles - negations);
    }

    /** Each row is a group, a speaker, a percentage of articles and maybe a language. */
    private void say(String... said) {
        for (String row : said) {
            String[] cells = row.split(" ", -1);
            rows.add(text(Integer.parseInt(cells[2]), 0), cells.length > 3 ? cells[3] : "en", cells[1], cells[0]);
        }
    }

    private static Run on(Table table) {
        return Texts.run(StyleMatching.OPERATION, table, WORDS).with(StyleMatching.CATEGORIES, List.of("article"));
    }

    private static Table comparisons(Run run) {
        return run.execute().table(StyleMatching.COMPARISONS);
    }

    private static double match(double a, double b) {
        return 1 - Math.abs(a - b) / (a + b + 0.0001);
    }

    private static double mean(double... values) {
        return DoubleStream.of(values).average().orElseThrow();
    }

    @Test
    void aNameThatEveryGroupHasKeepsItsRole() {
        say("1 therapist 10", "1 client 2", "2 Client 4", "2 Therapist 20");
        Run.Result result = on(rows).execute();
        double baseline = mean(match(10, 4), match(2, 20));
        assertNear(numbers(result.table(StyleMatching.COMPARISONS), "Baseline LSM"), baseline, baseline);
        assertNear(numbers(result.table(StyleMatching.GROUPS), "Baseline LSM"), baseline, baseline);
        assertThat(result.warnings()).isEmpty();
        assertThat(result.notes())
                .contains(
                        "Mean LSM of 2 comparisons: 0.333 with real partners, and 0.377 with shuffled ones.",
                        "Shuffled partners keep the roles \"client\", \"therapist\".");
    }

    @Test
    void anInterviewerKeepsTheRoleAndTheOthersStandInForEachOther() {
        say("1 host 10", "1 Ann 2", "2 host 20", "2 Bo 4");
        assertThat(numbers(comparisons(on(rows)), "Baseline LSM")[0])
                .isCloseTo(mean(match(10, 4), match(2, 20)), within(1e-12));
    }

    @Test
    void withoutRolesEverybodyElseIsAStrangerButANamesake() {
        say("1 Ann 10", "1 Bo 2", "2 Ann 20", "2 Cy 4", "3 Di 5", "3 Ed 8");
        double ann = mean(match(10, 4), match(10, 5), match(10, 8));
        double bo = mean(match(2, 20), match(2, 4), match(2, 5), match(2, 8));
        assertThat(numbers(comparisons(on(rows)), "Baseline LSM")[0]).isCloseTo(mean(ann, bo), within(1e-12));
    }

    @Test
    void strangersHaveThePartnersLanguage() {
        say("1 A 10 pt", "1 B 2 pt", "2 A 20 pt-BR", "2 B 4 Portuguese", "3 A 5 nl", "3 B 8 nl");
        Run.Result result = on(rows).execute();
        double baseline = mean(match(10, 4), match(2, 20));
        assertNear(numbers(result.table(StyleMatching.COMPARISONS), "Baseline LSM"), baseline, baseline, NA);
        assertThat(result.warnings()).anyMatch(warning -> warning.startsWith("1 comparison has no stranger"));
    }

    @Test
    void aSpeakerMeetsTheRestOfOtherGroupsInItsOwnRole() {
        say("1 A 10", "1 B 2", "1 C 4", "2 A 20", "2 B 6", "2 C 10");
        Table rest = comparisons(on(rows).with(StyleMatching.COMPARISON, Comparison.REST));
        assertNear(
                numbers(rest, "Baseline LSM"),
                match(10, 8),
                match(2, 15),
                match(4, 13),
                match(20, 3),
                match(6, 7),
                match(10, 6));
    }

    @Test
    void thereAreNoColumnsForABaselineThatIsOff() {
        say("1 A 10", "1 B 2");
        assertThat(comparisons(on(rows).with(StyleMatching.PARTNERS, 0))
                        .columns()
                        .names())
                .endsWith("LSM article");
        assertThat(comparisons(on(rows).with(StyleMatching.ONE_GROUP, true).with(StyleMatching.TURNS, true))
                        .columns()
                        .names())
                .endsWith("LSM article", "rLSM", "rLSM A", "rLSM B", "Replies");
        assertRefused(StyleMatching.PARTNERS, () -> comparisons(on(rows).with(StyleMatching.PARTNERS, -1)))
                .contains("Give a number from 0 to 10,000");
    }

    @Test
    void aReplyIsMatchedOnlyInTheCategoriesOfTheTurnBefore() {
        rows.add(text(4, 0), "en", "A", "1")
                .add(text(2, 6), "en", "B", "1")
                .add(text(0, 3), "en", "A", "1")
                .add(text(9, 3), "en", "B", "1");
        Table pairs = comparisons(on(rows).with(StyleMatching.CATEGORIES, List.of("article", "negate"))
                .with(StyleMatching.TURNS, true));
        double a = mean(match(2, 0), match(6, 3));
        double b = mean(match(4, 2), match(3, 3));
        assertNear(numbers(pairs, "rLSM A"), a);
        assertNear(numbers(pairs, "rLSM B"), b);
        assertNear(numbers(pairs, "rLSM"), mean(a, b));
        assertNear(numbers(pairs, "Replies"), 3);
    }

    @Test
    void aSpeakersAdjacentRowsAreOneTurnAcrossSpellingsEmptyRowsAndOtherGroups() {
        say("a Ann 2", "b Cy 0", "A ann 4");
        rows.add("...", "en", "Bo", "a");
        say("a Ann 6", "b Di 5", "a Bo 8");
        Run.Result result = on(rows).with(StyleMatching.TURNS, true).execute();
        Table pairs = result.table(StyleMatching.COMPARISONS);
        assertNear(numbers(pairs, "rLSM"), match(4, 8), NA);
        assertThat(lines(pairs, "rLSM A", "Replies")).containsExactly("|1", "|1");
        assertThat(result.warnings()).anyMatch(warning -> warning.startsWith("1 comparison has no reply to a turn"));
    }

    @Test
    void inALargerGroupAPairHasOnlyItsOwnRepliesAndASpeakerAll() {
        say("1 A 2", "1 B 4", "1 C 8", "1 B 10", "1 D 1");
        Run run = on(rows).with(StyleMatching.TURNS, true);
        assertNear(
                numbers(comparisons(run), "rLSM"),
                match(2, 4),
                NA,
                NA,
                mean(match(4, 8), match(8, 10)),
                match(10, 1),
                NA);
        assertNear(
                numbers(comparisons(run.with(StyleMatching.COMPARISON, Comparison.REST)), "rLSM"),
                NA,
                mean(match(2, 4), match(8, 10)),
                match(4, 8),
                match(10, 1));
    }

    @Test
    void inTheBaselineEachReplyFollowsTheStrangersTurnOfItsNumber() {
        say("1 A 2", "1 B 4", "1 A 6", "1 B 8", "2 A 10", "2 B 20");
        Table pairs = comparisons(on(rows).with(StyleMatching.TURNS, true));
        double b = mean(match(10, 4), match(10, 8));
        assertNear(numbers(pairs, "Baseline rLSM B"), b, match(2, 20));
        assertNear(numbers(pairs, "Baseline rLSM A"), match(20, 6), NA);
        assertNear(numbers(pairs, "Baseline rLSM"), mean(b, match(20, 6)), match(2, 20));
    }

    @Test
    void theMethodsSayWhatWasDoneAndNothingElse() {
        say("1 A 10", "1 B 2", "2 A 20", "2 B 4");
        Run all = on(rows).with(StyleMatching.TURNS, true).with(StyleMatching.SEED, 7);
        assertThat(all.execute().fact(Methods.PARAGRAPH).orElseThrow())
                .contains(
                        "has them: article.", "100 partners", "(seed 7), keeping the roles a, b.", "Introducing rLSM");
        Run plain = on(rows).with(StyleMatching.PARTNERS, 0);
        assertThat(plain.execute().fact(Methods.PARAGRAPH).orElseThrow())
                .contains("Ireland & Pennebaker, 2010")
                .doesNotContain("baseline", "rLSM");
    }

    @Property(seed = "1", tries = 30)
    void theDrawDependsOnTheSeedAndNotOnTheOrderOfTheRows(@ForAll Random random) {
        boolean roles = random.nextBoolean();
        List<List<Object[]>> chats = new ArrayList<>();
        for (int chat = 0; chat < 12; chat++) {
            String name = "c" + chat;
            chats.add(IntStream.range(0, 6)
                    .mapToObj(turn ->
                            new Object[] {text(1 + random.nextInt(40), 0), "en", (roles ? "s" : name) + turn % 3, name})
                    .toList());
        }
        List<Object[]> inOrder = chats.stream().flatMap(List::stream).toList();
        List<Object[]> anyOrder = new ArrayList<>(inOrder);
        Collections.shuffle(anyOrder, random);
        Collections.shuffle(chats, random);
        for (Comparison comparison : Comparison.values()) {
            assertNear(baselines(anyOrder, comparison, "LSM", 1), baselines(inOrder, comparison, "LSM", 1));
            assertNear(
                    baselines(chats.stream().flatMap(List::stream).toList(), comparison, "rLSM", 1),
                    baselines(inOrder, comparison, "rLSM", 1));
            assertThat(baselines(inOrder, comparison, "LSM", 2)).isNotEqualTo(baselines(inOrder, comparison, "LSM", 1));
        }
    }

    /** The groups' baselines from three partners each, sorted. */
    private static double[] baselines(List<Object[]> cells, Comparison comparison, String measure, int seed) {
        var table = new MemoryTable(ROWS);
        cells.forEach(table::add);
        Run run = on(table)
                .with(StyleMatching.COMPARISON, comparison)
                .with(StyleMatching.TURNS, true)
                .with(StyleMatching.PARTNERS, 3)
                .with(StyleMatching.SEED, seed);
        return DoubleStream.of(numbers(run.execute().table(StyleMatching.GROUPS), "Baseline " + measure))
                .sorted()
                .toArray();
    }

    /**
     * Expected values are from Python 3.11 with its standard library alone: words by {@code re.findall("[A-Za-z]+")},
     * the lists below, and the formulas of docs/transcripts.md, with every one of the 132 other sessions as the strangers.
     */
    @Test
    void annoMiGivesWhatIsCountedInPython() throws IOException {
        Path file = PublicData.file("transcripts/annomi.csv.gz");
        try (var csv = CsvReader.builder()
                .ofNamedCsvRecord(new TextFile("annomi.csv.gz", () -> Files.newInputStream(file), UTF_8).reader())) {
            csv.forEach(row -> rows.add(
                    row.getField("utterance_text").replaceAll("[^A-Za-z]+", " "),
                    "en",
                    row.getField("interlocutor"),
                    row.getField("transcript_id")));
        }
        Dictionary dictionary = Typed.table(Stream.of(
                        "ppron i you we they he she me my your",
                        "ipron it this that what",
                        "article a an the",
                        "prep to of in on with for about",
                        "conj and but or so if",
                        "auxverb is are was be have do can",
                        "adverb very really just now here",
                        "negate no not never",
                        "quant some more much all")
                .map(line -> List.of(line.split(" ")))
                .flatMap(line -> line.stream().skip(1).map(word -> line.get(0) + "|" + word))
                .toArray(String[]::new));
        Run run = Texts.run(StyleMatching.OPERATION, rows, dictionary).with(StyleMatching.TURNS, true);
        double[] sampled = numbers(comparisons(run), "Baseline LSM");
        Table pairs = comparisons(run.with(StyleMatching.PARTNERS, 132));
        List<String> columns = List.of("LSM", "Baseline LSM", "rLSM", "Baseline rLSM", "rLSM A", "Baseline rLSM A");
        assertNear(
                columns.stream().mapToDouble(name -> numbers(pairs, name)[0]).toArray(),
                0.7612256153803071,
                0.7334894439206923,
                0.2391952726614743,
                0.26484854605076114,
                0.32893207744090847,
                0.36718293055648166);
        assertNear(
                columns.stream()
                        .limit(4)
                        .mapToDouble(name -> mean(numbers(pairs, name)))
                        .toArray(),
                0.7676457993868773,
                0.736572024279345,
                0.29308488673441313,
                0.28934653197384547);
        assertThat(DoubleStream.of(numbers(pairs, "Replies")).sum()).isEqualTo(9526);
        assertThat(mean(sampled)).isCloseTo(0.736572024279345, within(0.001));
    }
}
