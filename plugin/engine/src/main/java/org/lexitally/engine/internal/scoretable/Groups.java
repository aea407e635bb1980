package org.lexitally.engine.internal.scoretable;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.DivisibleJob.GroupLabels;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.scoring.TableSettings;

/** The groups by which rows are pooled, each with its pools. It holds nothing of a row but the labels. For one thread. */
final class Groups {
    final List<String> names;

    private final int[] columns;

    /** In order of first appearance, by the labels as they were spelled. A missing label is an empty string. */
    private final Map<List<String>, List<Pool>> bySpelling = new LinkedHashMap<>();

    private final long[] unlabelled;

    Groups(Columns table, List<String> by, List<String> textColumns) {
        columns = by.stream()
                .mapToInt(name -> Labels.column(table, name, TableSettings.BY))
                .distinct()
                .toArray();
        names = IntStream.of(columns)
                .mapToObj(column -> table.get(column).name())
                .toList();
        unlabelled = new long[columns.length];
        for (String name : names) {
            if (textColumns.contains(name)) {
                throw new InputException(
                        "The column \"" + name + "\" holds the texts. Pool by a column that names their groups, such as"
                                + " the speaker.",
                        TableSettings.BY);
            }
        }
    }

    boolean isEmpty() {
        return names.isEmpty();
    }

    /** The pools of the row's group, of which a new group gets so many. */
    List<Pool> pools(Row row, int count) {
        String[] labels = new String[columns.length];
        for (int i = 0; i < labels.length; i++) {
            labels[i] = spelling(row, columns[i]);
            unlabelled[i] += labels[i].isEmpty() ? 1 : 0;
        }
        return bySpelling.computeIfAbsent(
                List.of(labels),
                group -> Stream.generate(Pool::new).limit(count).toList());
    }

    private static String spelling(Row row, int column) {
        return Objects.requireNonNullElse(Labels.read(row, column), "");
    }

    /** Each group's pools by its labels. Which spellings are one label is known only after the last row. */
    Map<List<String>, List<Pool>> unite(Consumer<String> warnings) {
        List<Map<String, String>> labels = new ArrayList<>();
        for (int i = 0; i < columns.length; i++) {
            int column = i;
            List<String> spellings = bySpelling.keySet().stream()
                    .map(group -> group.get(column))
                    .distinct()
                    .toList();
            labels.add(respellings(column, spellings, unlabelled[column], warnings));
        }
        Map<List<String>, List<Pool>> united = new LinkedHashMap<>();
        bySpelling.forEach((spellings, pools) -> united.merge(label(spellings::get, labels), pools, Groups::add));
        return united;
    }

    /** Takes out all pools, as those of one group. */
    List<Pool> drain() {
        List<Pool> all = bySpelling.values().stream().reduce(Groups::add).orElseThrow();
        bySpelling.clear();
        return all;
    }

    private static List<Pool> add(List<Pool> earlier, List<Pool> later) {
        for (int i = 0; i < later.size(); i++) {
            earlier.get(i).add(later.get(i));
        }
        return earlier;
    }

    /** The label of each spelling that is not its label's first. */
    private Map<String, String> respellings(
            int column, Collection<String> spellings, long missing, Consumer<String> warnings) {
        List<String> given =
                spellings.stream().filter(spelling -> !spelling.isEmpty()).toList();
        var labels = new Labels(given);
        labels.report("group", warnings);
        if (missing > 0) {
            warnings.accept(Counted.of(missing, "row has", "rows have") + " no value in \"" + names.get(column)
                    + "\". Such rows are pooled with each other, under a missing value.");
        }
        Map<String, String> changed = new HashMap<>();
        for (String spelling : given) {
            String label = labels.names().get(labels.indexOf(spelling));
            if (!label.equals(spelling)) {
                changed.put(spelling, label);
            }
        }
        return changed;
    }

    /** One column's spellings, in order of first appearance. */
    private static final class Spellings implements Tally.Item<Spellings> {
        final Set<String> all = new LinkedHashSet<>();
        long missing;

        @Override
        public void addAll(Spellings other) {
            all.addAll(other.all);
            missing += other.missing;
        }
    }

    private List<Spellings> spellings(Tally tally) {
        return names.stream()
                .map(name -> tally.<Spellings>item("spellings of " + name, Spellings::new))
                .toList();
    }

    /** Returns what notes a row's spellings in the tally, for {@link #labels}. */
    Consumer<Row> survey(Tally tally) {
        List<Spellings> seen = spellings(tally);
        return row -> {
            for (int i = 0; i < columns.length; i++) {
                String spelling = spelling(row, columns[i]);
                seen.get(i).all.add(spelling);
                seen.get(i).missing += spelling.isEmpty() ? 1 : 0;
            }
        };
    }

    /** The labels and warnings that {@link #unite} would give for the surveyed rows. */
    GroupLabels labels(Tally surveyed, Consumer<String> warnings) {
        List<Spellings> seen = spellings(surveyed);
        List<Map<String, String>> changed = IntStream.range(0, columns.length)
                .mapToObj(i -> respellings(i, seen.get(i).all, seen.get(i).missing, warnings))
                .toList();
        return labels(columns, changed);
    }

    /** It is static, so that the result holds no pools when it travels. */
    private static GroupLabels labels(int[] columns, List<Map<String, String>> respellings) {
        return row -> label(i -> spelling(row, columns[i]), respellings);
    }

    private static List<String> label(IntFunction<String> spellings, List<Map<String, String>> respellings) {
        String[] labels = new String[respellings.size()];
        for (int i = 0; i < labels.length; i++) {
            String spelling = spellings.apply(i);
            labels[i] = respellings.get(i).getOrDefault(spelling, spelling);
        }
        return List.of(labels);
    }
}
