package org.lexitally.engine.ops.score.style;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.ops.score.style.StyleMatching.Comparison;
import org.lexitally.engine.text.Language;

/** The tables of style matching, from each group's speakers. Pairs grow with the square, so none is held. */
final class Comparisons implements Table {
    private static final long MOST_PAIRS = 20_000_000;

    /** With fewer words, one use of a category is more than 2%, and chance decides its match. */
    private static final int FEW_WORDS = 50;

    private final Comparison comparison;
    private final int categories;
    private final Columns columns;
    private final Map<String, Map<String, Style>> groups;

    /** Two sides, of which the second has no name where it is the rest of the group. */
    private static final class Pair {
        final String speaker;
        final @Nullable String partner;
        final double words;
        final double partnerWords;
        final double[] matching;
        int known;
        final double mean;

        Pair(String speaker, Style style, @Nullable String partner, Style other) {
            this.speaker = speaker;
            this.partner = partner;
            words = style.words();
            partnerWords = other.words();
            matching = style.matching(other);
            double sum = 0;
            for (double value : matching) {
                if (!Double.isNaN(value)) {
                    sum += value;
                    known++;
                }
            }
            mean = sum / known;
        }
    }

    /** The groups are read when the tables are. The one group of all rows has an empty name. */
    Comparisons(Comparison comparison, List<String> names, Map<String, Map<String, Style>> groups) {
        this.comparison = comparison;
        this.groups = groups;
        categories = names.size();
        List<Column> list = new ArrayList<>(
                comparison == Comparison.PAIRS
                        ? List.of(
                                text("Group"),
                                text("Speaker A"),
                                text("Speaker B"),
                                number("LSM"),
                                integer("WC A"),
                                integer("WC B"))
                        : List.of(text("Group"), text("Speaker"), number("LSM"), integer("WC"), integer("WC Rest")));
        list.add(integer("Categories"));
        names.forEach(name -> list.add(number("LSM " + name)));
        columns = new Columns(list).distinctFrom(Columns.of());
    }

    @Override
    public Columns columns() {
        return columns;
    }

    @Override
    public void read(Consumer<Row> action) {
        groups.forEach((group, speakers) -> compare(speakers, pair -> {
            List<@Nullable Object> cells = new ArrayList<>(Arrays.asList(cell(group), pair.speaker));
            if (pair.partner != null) {
                cells.add(pair.partner);
            }
            cells.addAll(List.of(pair.mean, pair.words, pair.partnerWords, pair.known));
            Arrays.stream(pair.matching).forEach(cells::add);
            new MemoryTable(columns).add(cells.toArray()).read(action);
        }));
    }

    private static @Nullable String cell(String group) {
        return group.isEmpty() ? null : group;
    }

    private void compare(Map<String, Style> speakers, Consumer<Pair> pairs) {
        if (comparison == Comparison.REST) {
            Style all = pooled(speakers);
            speakers.forEach((name, style) -> pairs.accept(new Pair(name, style, null, all.plus(-1, style))));
            return;
        }
        List<Map.Entry<String, Style>> list = List.copyOf(speakers.entrySet());
        for (int a = 0; a < list.size(); a++) {
            Map.Entry<String, Style> first = list.get(a);
            for (Map.Entry<String, Style> second : list.subList(a + 1, list.size())) {
                pairs.accept(new Pair(first.getKey(), first.getValue(), second.getKey(), second.getValue()));
            }
        }
    }

    private Style pooled(Map<String, Style> speakers) {
        return speakers.values().stream().reduce(new Style(categories), (sum, style) -> sum.plus(1, style));
    }

    /** The table of groups. It goes through all comparisons, and so gives the warnings about them. */
    MemoryTable summarize(Consumer<String> warnings) {
        refuseTooMany();
        var table = new MemoryTable(StyleMatching.GROUP_COLUMNS);
        var doubts = new Doubts();
        groups.forEach((group, speakers) -> {
            var means = new DoubleSummaryStatistics();
            doubts.see(group, speakers);
            if (speakers.size() > 1) {
                compare(speakers, pair -> {
                    doubts.see(pair);
                    if (pair.known > 0) {
                        means.accept(pair.mean);
                    }
                });
            }
            table.add(
                    cell(group),
                    means.getCount() == 0 ? Double.NaN : means.getAverage(),
                    speakers.size(),
                    pooled(speakers).words());
        });
        doubts.report(warnings);
        return table;
    }

    private void refuseTooMany() {
        long pairs = groups.values().stream()
                .mapToLong(speakers -> speakers.size() * (speakers.size() - 1L) / 2)
                .sum();
        if (comparison == Comparison.PAIRS && pairs > MOST_PAIRS) {
            throw new InputException(
                    "The speakers make " + Counted.of(pairs, "pair") + ", and the limit is "
                            + Counted.of(MOST_PAIRS, "pair")
                            + ". Choose the column that names each conversation, or compare each speaker with the rest.",
                    Option.GROUP);
        }
    }

    /** What makes a result missing, or less than it seems. */
    private final class Doubts {
        private final Set<String> alone = new LinkedHashSet<>();
        private final Set<String> multilingual = new LinkedHashSet<>();
        private long unknown;
        private long partial;
        private long brief;

        void see(String group, Map<String, Style> speakers) {
            if (speakers.size() < 2) {
                alone.add(group);
            }
            long languages = speakers.values().stream()
                    .flatMap(style -> style.languages.stream())
                    .filter(tag -> !tag.isEmpty())
                    .map(tag -> new Language(tag).code())
                    .distinct()
                    .count();
            if (languages > 1) {
                multilingual.add(group);
            }
        }

        void see(Pair pair) {
            if (pair.known == 0) {
                unknown++;
            } else {
                partial += pair.known < categories ? 1 : 0;
                brief += Math.min(pair.words, pair.partnerWords) < FEW_WORDS ? 1 : 0;
            }
        }

        void report(Consumer<String> warnings) {
            groups(alone, "only one speaker, so there is no LSM.", warnings);
            comparisons(unknown, "a side with no scored words, so LSM is missing.", warnings);
            comparisons(
                    partial,
                    "a language that lacks some of the categories, so LSM is the mean of the others.",
                    warnings);
            comparisons(
                    brief,
                    "a side with fewer than " + FEW_WORDS + " words, where LSM depends much on chance.",
                    warnings);
            groups(
                    multilingual,
                    "texts in several languages. Languages differ in their rates of function words, and that lowers LSM.",
                    warnings);
        }

        private static void comparisons(long count, String cause, Consumer<String> warnings) {
            if (count > 0) {
                warnings.accept(Counted.of(count, "comparison has ", "comparisons have ") + cause);
            }
        }

        private static void groups(Set<String> names, String cause, Consumer<String> warnings) {
            if (names.contains("")) {
                warnings.accept("The table has " + cause);
            } else if (!names.isEmpty()) {
                warnings.accept(Counted.listed("group", names) + (names.size() == 1 ? " has " : " have ") + cause);
            }
        }
    }
}
