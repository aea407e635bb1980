package org.lexitally.engine.internal.scoretable;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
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
            labels[i] = Objects.requireNonNullElse(Labels.read(row, columns[i]), "");
            unlabelled[i] += labels[i].isEmpty() ? 1 : 0;
        }
        return bySpelling.computeIfAbsent(
                List.of(labels),
                group -> Stream.generate(Pool::new).limit(count).toList());
    }

    /** Each group's pools by its labels. Which spellings are one label is known only after the last row. */
    Map<List<String>, List<Pool>> unite(Consumer<String> warnings) {
        List<Labels> known = IntStream.range(0, columns.length)
                .mapToObj(column -> labels(column, warnings))
                .toList();
        Map<List<String>, List<Pool>> united = new LinkedHashMap<>();
        bySpelling.forEach((spellings, pools) -> {
            List<String> labels = IntStream.range(0, columns.length)
                    .mapToObj(i -> spellings.get(i).isEmpty()
                            ? ""
                            : known.get(i).names().get(known.get(i).indexOf(spellings.get(i))))
                    .toList();
            List<Pool> earlier = united.putIfAbsent(labels, pools);
            for (int i = 0; earlier != null && i < pools.size(); i++) {
                earlier.get(i).add(pools.get(i));
            }
        });
        return united;
    }

    private Labels labels(int column, Consumer<String> warnings) {
        var labels = new Labels(bySpelling.keySet().stream()
                .map(spellings -> spellings.get(column))
                .filter(spelling -> !spelling.isEmpty())
                .distinct()
                .toList());
        labels.report("group", warnings);
        if (unlabelled[column] > 0) {
            warnings.accept(Counted.of(unlabelled[column], "row has", "rows have") + " no value in \""
                    + names.get(column) + "\". Such rows are pooled with each other, under a missing value.");
        }
        return labels;
    }
}
