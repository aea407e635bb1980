package org.lexitally.engine.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.lang3.SerializationUtils;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.api.DivisibleJob.GroupedParts;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.ops.score.sentiment.SentimentMethod;
import org.lexitally.engine.ops.score.sentiment.SentimentScore;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.TextSettings;

/** A table that is cut anywhere gives the rows and the warnings of the whole. */
class DivisibleJobTest {
    private static final String[] TEXTS = {
        null, "", "...", "good", "not good 😀", "niet goed, cafÃ©", "a bad day, and the rest"
    };
    private static final String[] LANGUAGES = {null, "en", "en", "EN", "nl", "Dutch", "sv", "??"};
    private static final Columns COLUMNS =
            Columns.of(Column.text("text"), Column.text("title"), Column.text("language"), Column.number("WC"));
    private static final Settings BY_LANGUAGE =
            Settings.DEFAULTS.with(TextSettings.TEXT_COLUMN, "text").with(TextSettings.LANGUAGE_COLUMN, "language");
    private static final Table DICTIONARY = new MemoryTable(
                    Columns.of(Column.text("Category"), Column.text("Entry"), Column.text("Language")))
            .add("positive", "good", "en")
            .add("negative", "bad", "en")
            .add("positive", "goed", "nl");

    @Property(tries = 40, seed = "1")
    void categories(@ForAll long seed, @ForAll Unit unit, @ForAll boolean twoColumns) {
        Settings settings = BY_LANGUAGE
                .with(ScoringSettings.UNIT, unit)
                .with(TableSettings.MIN_WORDS, twoColumns ? 0 : 2)
                .with(TableSettings.MORE_TEXT_COLUMNS, twoColumns ? List.of("title") : List.of());
        assertDivisible(CategoryScorer.OPERATION, settings, DictionaryTable.INPUT, DICTIONARY, new Random(seed));
    }

    @Property(tries = 40, seed = "2")
    void sentiment(@ForAll long seed, @ForAll SentimentMethod method) {
        Settings settings = BY_LANGUAGE
                .with(SentimentScorer.METHOD, method)
                .with(
                        SentimentScorer.SCORE,
                        method == SentimentMethod.VADER ? SentimentScore.BOUNDED : SentimentScore.PER_MATCH);
        assertDivisible(SentimentScorer.OPERATION, settings, DictionaryTable.INPUT, DICTIONARY, new Random(seed));
    }

    /** In small tables all labels are languages, so that "nl" and "Dutch" are one group. */
    @Property(tries = 60, seed = "4")
    void pooledSentiment(@ForAll long seed, @ForAll boolean twoColumns, @ForAll boolean detects) {
        Settings settings = (detects
                        ? BY_LANGUAGE.with(TextSettings.LANGUAGE_COLUMN, "").with(TextSettings.LANGUAGE, "auto")
                        : BY_LANGUAGE)
                .with(TableSettings.BY, twoColumns ? List.of("WC", "language") : List.of("language"));
        var random = new Random(seed);
        MemoryTable table = table(random.nextInt(random.nextBoolean() ? 8 : 60), random);
        assertDivisible(SentimentScorer.OPERATION, settings, table, DictionaryTable.INPUT, DICTIONARY, random);
    }

    @Property(tries = 40, seed = "3")
    void applyingAStandardizerTable(@ForAll long seed) {
        var random = new Random(seed);
        MemoryTable norms = Run.of(Standardizer.OPERATION)
                .with(Standardizer.SCORES, table(5, random).add("", "", "en", 1))
                .with(StatisticsSettings.VARIABLES, List.of("WC"))
                .execute()
                .table(Standardizer.TABLE);
        assertDivisible(StandardizerApply.OPERATION, Settings.DEFAULTS, StandardizerApply.TABLE, norms, random);
    }

    /** In parts of ten rows, the garbled half of the texts is half of a sample that is neither empty nor unbounded. */
    @Test
    void manySmallPartsGiveAFairSample() {
        var table = new MemoryTable(COLUMNS);
        IntStream.range(0, 10_000)
                .forEach(row -> table.add(row < 5000 ? "the good day" : "the cafÃ© is good", "", "en", 1));
        var context = new Divided(
                BY_LANGUAGE, Map.of(TextSettings.TEXTS.key(), table, DictionaryTable.INPUT.key(), DICTIONARY));
        context.inParts(CategoryScorer.OPERATION, table, 10, new Random(4));
        assertThat(context.warnings)
                .anyMatch(warning -> warning.matches("Characters are garbled in 6\\d\\d of 1,2\\d\\d sampled texts.*"));
    }

    private static MemoryTable table(int rows, Random random) {
        var table = new MemoryTable(COLUMNS);
        for (int row = 0; row < rows; row++) {
            table.add(
                    TEXTS[random.nextInt(TEXTS.length)],
                    TEXTS[random.nextInt(4)],
                    LANGUAGES[random.nextInt(LANGUAGES.length)],
                    random.nextInt(3));
        }
        return table;
    }

    private static void assertDivisible(
            Operation operation, Settings settings, Input input, Table other, Random random) {
        assertDivisible(operation, settings, table(random.nextInt(100), random), input, other, random);
    }

    private static void assertDivisible(
            Operation operation, Settings settings, MemoryTable table, Input input, Table other, Random random) {
        Input first = operation.inputs().get(0);
        Run.Result whole = Run.of(operation)
                .with(settings)
                .with(first, table)
                .with(input, other)
                .execute();
        var context = new Divided(settings, Map.of(first.key(), table, input.key(), other));
        MemoryTable divided = context.inParts(operation, table, 1 + random.nextInt(30), random);
        MemoryTable expected = whole.table(operation.outputs().get(0));
        assertThat(divided.columns()).isEqualTo(expected.columns());
        assertThat(cells(divided)).isEqualTo(cells(expected));
        assertThat(context.warnings).isEqualTo(whole.warnings());
    }

    private static List<String> cells(MemoryTable table) {
        return table.rows().stream()
                .flatMap(row -> IntStream.range(0, table.columns().size()).mapToObj(i -> Objects.toString(row.text(i))))
                .toList();
    }

    private static final class Divided extends Context {
        final List<String> warnings = new ArrayList<>();
        private final Map<String, Table> inputs;

        Divided(Settings settings, Map<String, Table> inputs) {
            super(settings);
            this.inputs = inputs;
        }

        /** The tallies are serialized, and arrive in any order. */
        MemoryTable inParts(Operation operation, MemoryTable table, int size, Random random) {
            DivisibleJob.Parts parts = ((DivisibleJob) operation.plan(this)).divide(this);
            var writer = new MemoryWriter(planned(operation.outputs().get(0)).orElseThrow(), true);
            List<Tally> tallies = new ArrayList<>();
            for (int from = 0; from < table.rows().size(); from += size) {
                var tally = new Tally(tallies.size());
                Consumer<Row> part = parts.start(tally, writer);
                table.rows()
                        .subList(from, Math.min(from + size, table.rows().size()))
                        .forEach(part);
                tallies.add(SerializationUtils.clone(tally));
            }
            if (parts instanceof GroupedParts grouped) {
                tallies = inGroups(grouped, table, tallies, writer);
            }
            Collections.shuffle(tallies, random);
            var all = new Tally();
            tallies.forEach(all::addAll);
            parts.finish(all);
            return writer.table;
        }

        /** The second pass, where a part has two groups. */
        private static List<Tally> inGroups(
                GroupedParts parts, MemoryTable table, List<Tally> first, TableWriter writer) {
            var surveyed = new Tally();
            first.forEach(surveyed::addAll);
            DivisibleJob.GroupLabels labels = SerializationUtils.clone(parts.labels(surveyed));
            Map<List<String>, List<Row>> rows = new LinkedHashMap<>();
            table.read(row -> rows.computeIfAbsent(labels.of(row), group -> new ArrayList<>())
                    .add(row));
            List<List<String>> groups = List.copyOf(rows.keySet());
            List<Tally> tallies = new ArrayList<>();
            for (int from = 0; from < groups.size(); from += 2) {
                var tally = new Tally(tallies.size());
                BiConsumer<List<String>, Iterator<Row>> part = parts.startGroups(tally, writer);
                for (List<String> group : groups.subList(from, Math.min(from + 2, groups.size()))) {
                    part.accept(group, rows.get(group).iterator());
                }
                tallies.add(SerializationUtils.clone(tally));
            }
            return tallies;
        }

        @Override
        public boolean wants(Output output) {
            return false;
        }

        @Override
        public Workers workers() {
            return Workers.CALLER_ONLY;
        }

        @Override
        public void warn(String warning) {
            warnings.add(warning);
        }

        @Override
        protected Table find(Input input, Progress progress) {
            return inputs.get(input.key());
        }

        @Override
        protected TableWriter create(Output output, Schema schema) {
            throw new AssertionError(output);
        }

        @Override
        protected void accept(Output output, Object content) {
            throw new AssertionError(output);
        }
    }
}
