package org.lexitally.engine.ops.score.style;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.ops.score.style.StyleMatching.Comparison;

/** Writes the tables of style matching from each group's speakers. A group may have millions of pairs, so none is kept. */
final class ComparisonWriter {
    static final Columns GROUP_COLUMNS = Columns.of(text("Group"), number("LSM"), integer("Speakers"), integer("WC"));

    private static final long MOST_PAIRS = 20_000_000;

    /** With fewer words, one use of a category is more than 2%, and chance decides its match. */
    private static final int FEW_WORDS = 50;

    private final Comparison comparison;
    private final int categories;

    // What makes a result missing or weak, for the warnings.
    private final Set<String> alone = new LinkedHashSet<>();
    private final Set<String> multilingual = new LinkedHashSet<>();
    private long unknown;
    private long partial;
    private long brief;

    /** Two sides to compare. The partner is null where the other side is the rest of the group. */
    private record Pair(
            String speaker, SpeakerCounts style, @Nullable String partner, SpeakerCounts other) {}

    ComparisonWriter(Comparison comparison, int categories) {
        this.comparison = comparison;
        this.categories = categories;
    }

    static Columns columns(Comparison comparison, List<String> categories) {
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
        categories.forEach(name -> list.add(number("LSM " + name)));
        return new Columns(list).distinctFrom(Columns.of());
    }

    /** Where all rows are one group, its name is empty. */
    void write(Map<String, Map<String, SpeakerCounts>> groups, Context context) {
        refuseTooMany(groups.values());
        TableWriter pairs = context.open(StyleMatching.COMPARISONS);
        TableWriter summary = context.open(StyleMatching.GROUPS);
        groups.forEach((group, speakers) -> writeGroup(group, speakers, pairs, summary));
        report(context::warn);
    }

    private void writeGroup(String group, Map<String, SpeakerCounts> speakers, TableWriter pairs, TableWriter summary) {
        String label = group.isEmpty() ? null : group;
        var means = new DoubleSummaryStatistics();
        compare(speakers, pair -> {
            Cancel.check();
            double[] matching = pair.style.matching(pair.other);
            double sum = 0;
            int known = 0;
            for (double value : matching) {
                if (!Double.isNaN(value)) {
                    sum += value;
                    known++;
                }
            }
            TableWriter.RowBuilder row = pairs.row().text(label).text(pair.speaker);
            (pair.partner == null ? row : row.text(pair.partner))
                    .numbers(sum / known, pair.style.words(), pair.other.words(), known)
                    .numbers(matching)
                    .add();
            if (known > 0) {
                means.accept(sum / known);
                partial += known < categories ? 1 : 0;
                brief += Math.min(pair.style.words(), pair.other.words()) < FEW_WORDS ? 1 : 0;
            } else if (speakers.size() > 1) {
                unknown++;
            }
        });
        SpeakerCounts all = pooled(speakers);
        summary.row()
                .text(label)
                .numbers(means.getCount() == 0 ? Double.NaN : means.getAverage(), speakers.size(), all.words())
                .add();
        if (speakers.size() < 2) {
            alone.add(group);
        }
        if (all.hasSeveralLanguages()) {
            multilingual.add(group);
        }
    }

    private void compare(Map<String, SpeakerCounts> speakers, Consumer<Pair> pairs) {
        if (comparison == Comparison.REST) {
            SpeakerCounts all = pooled(speakers);
            speakers.forEach((name, style) -> pairs.accept(new Pair(name, style, null, all.plus(-1, style))));
            return;
        }
        List<Map.Entry<String, SpeakerCounts>> list = List.copyOf(speakers.entrySet());
        for (int a = 0; a < list.size(); a++) {
            Map.Entry<String, SpeakerCounts> first = list.get(a);
            for (Map.Entry<String, SpeakerCounts> second : list.subList(a + 1, list.size())) {
                pairs.accept(new Pair(first.getKey(), first.getValue(), second.getKey(), second.getValue()));
            }
        }
    }

    private SpeakerCounts pooled(Map<String, SpeakerCounts> speakers) {
        return speakers.values().stream().reduce(new SpeakerCounts(categories), (sum, style) -> sum.plus(1, style));
    }

    private void refuseTooMany(Collection<Map<String, SpeakerCounts>> groups) {
        long pairs = groups.stream()
                .mapToLong(speakers -> speakers.size() * (speakers.size() - 1L) / 2)
                .sum();
        if (comparison == Comparison.PAIRS && pairs > MOST_PAIRS) {
            throw new InputException(
                    "The speakers make " + Counted.of(pairs, "pair") + ", and the limit is "
                            + Counted.of(MOST_PAIRS, "pair")
                            + ". Choose the column that names each conversation, or compare each speaker with the rest.",
                    StyleMatching.GROUP);
        }
    }

    private void report(Consumer<String> warnings) {
        groups(alone, "only one speaker, so there is no LSM.", warnings);
        comparisons(unknown, "a side with no scored words, so LSM is missing.", warnings);
        comparisons(
                partial, "a language that lacks some of the categories, so LSM is the mean of the others.", warnings);
        comparisons(
                brief, "a side with fewer than " + FEW_WORDS + " words, where LSM depends much on chance.", warnings);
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
