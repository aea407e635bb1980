package org.lexitally.engine.ops.score.style;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.ops.score.style.StyleMatching.Comparison;

/** Writes the tables of style matching from each group's speakers. A group may have millions of pairs, so none is kept. */
final class ComparisonWriter {
    private static final long MOST_PAIRS = 20_000_000;

    /** With fewer words, one use of a category is more than 2%, and chance decides its match. */
    private static final int FEW_WORDS = 50;

    private final List<Conversation> conversations;
    private final Comparison comparison;
    private final int categories;
    private final OptionalColumns optional;

    // What makes a result missing or weak, for the warnings.
    private final Set<String> alone = new LinkedHashSet<>();
    private final Set<String> multilingual = new LinkedHashSet<>();
    private long unknown;
    private long partial;
    private long brief;

    /** Two sides to compare. The partner is null where the other side is the rest of the group. */
    private record Pair(Speaker speaker, @Nullable Speaker partner, SpeakerCounts other) {}

    ComparisonWriter(List<Conversation> conversations, int categories, Settings settings) {
        this.conversations = conversations;
        this.categories = categories;
        comparison = settings.get(StyleMatching.COMPARISON);
        refuseTooMany();
        optional = new OptionalColumns(conversations, categories, settings);
    }

    static Columns groupColumns(Settings settings) {
        return Columns.of(text("Group"), number("LSM"), integer("Speakers"), integer("WC"))
                .plus(OptionalColumns.ofGroups(settings));
    }

    static Columns columns(Settings settings, List<String> categories) {
        List<Column> list = new ArrayList<>(
                settings.get(StyleMatching.COMPARISON) == Comparison.PAIRS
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
        return new Columns(list).plus(OptionalColumns.ofComparisons(settings)).distinctFrom(Columns.of());
    }

    /** The names that the baseline took for roles. */
    Set<String> roles() {
        return optional.roles();
    }

    /** @param lacksCategories whether a category that a language lacks is a gap in the dictionary, and so worth a warning */
    void write(Context context, Progress progress, boolean lacksCategories) {
        TableWriter pairs = context.open(StyleMatching.COMPARISONS);
        TableWriter summary = context.open(StyleMatching.GROUPS);
        for (int i = 0; i < conversations.size(); i++) {
            writeGroup(conversations.get(i), pairs, summary);
            progress.reached((i + 1.0) / conversations.size());
        }
        report(lacksCategories, context::warn);
        optional.report(context);
    }

    private void writeGroup(Conversation group, TableWriter pairs, TableWriter summary) {
        String label = group.name.isEmpty() ? null : group.name;
        int speakers = group.speakers.size();
        var means = new DoubleSummaryStatistics();
        compare(group, pair -> {
            Cancel.check();
            SpeakerCounts own = pair.speaker.counts;
            double[] matching = Lsm.matching(own.percentages(), pair.other.percentages());
            double lsm = Lsm.mean(matching);
            int known = (int) DoubleStream.of(matching)
                    .filter(value -> !Double.isNaN(value))
                    .count();
            TableWriter.RowBuilder row = pairs.row().text(label).text(pair.speaker.name);
            (pair.partner == null ? row : row.text(pair.partner.name))
                    .numbers(lsm, own.words(), pair.other.words(), known)
                    .numbers(matching);
            optional.put(pair.speaker, pair.partner, lsm, row);
            row.add();
            if (known > 0) {
                means.accept(lsm);
                partial += known < categories ? 1 : 0;
                brief += Math.min(own.words(), pair.other.words()) < FEW_WORDS ? 1 : 0;
            } else if (speakers > 1) {
                unknown++;
            }
        });
        TableWriter.RowBuilder row = summary.row()
                .text(label)
                .numbers(means.getCount() == 0 ? Double.NaN : means.getAverage(), speakers, group.pooled.words());
        optional.endGroup(row);
        row.add();
        if (speakers < 2) {
            alone.add(group.name);
        }
        if (group.pooled.hasSeveralLanguages()) {
            multilingual.add(group.name);
        }
    }

    private void compare(Conversation group, Consumer<Pair> pairs) {
        List<Speaker> speakers = group.speakers;
        if (comparison == Comparison.REST) {
            speakers.forEach(speaker -> pairs.accept(new Pair(speaker, null, group.rest(speaker))));
            return;
        }
        for (int a = 0; a < speakers.size(); a++) {
            for (Speaker second : speakers.subList(a + 1, speakers.size())) {
                pairs.accept(new Pair(speakers.get(a), second, second.counts));
            }
        }
    }

    private void refuseTooMany() {
        long pairs = conversations.stream()
                .mapToLong(group -> group.speakers.size() * (group.speakers.size() - 1L) / 2)
                .sum();
        if (comparison == Comparison.PAIRS && pairs > MOST_PAIRS) {
            throw new InputException(
                    "The speakers make " + Counted.of(pairs, "pair") + ", and the limit is "
                            + Counted.of(MOST_PAIRS, "pair")
                            + ". Choose the column that names each conversation, or compare each speaker with the rest.",
                    StyleMatching.GROUP);
        }
    }

    private void report(boolean lacksCategories, Consumer<String> warnings) {
        groups(alone, "only one speaker, so there is no LSM.", warnings);
        comparisons(unknown, "a side with no scored words, so LSM is missing.", warnings);
        comparisons(
                lacksCategories ? partial : 0,
                "a language that lacks some of the categories, so LSM is the mean of the others.",
                warnings);
        comparisons(
                brief, "a side with fewer than " + FEW_WORDS + " words, where LSM depends much on chance.", warnings);
        groups(
                multilingual,
                "texts in several languages. Languages differ in their rates of function words, and that lowers LSM.",
                warnings);
    }

    static void comparisons(long count, String cause, Consumer<String> warnings) {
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
