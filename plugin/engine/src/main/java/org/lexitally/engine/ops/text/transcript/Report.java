package org.lexitally.engine.ops.text.transcript;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.text;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;

/** Counts what was taken out of the transcripts, and what was kept though it might have been. */
final class Report {
    static final Columns COLUMNS =
            Columns.of(text("What"), text("Action"), text("Item"), integer("Count"), text("First File"));

    private static final int MOST_ITEMS = 50;
    private static final int LONGEST_ITEM = 200;

    /** In the order of the rows. */
    enum Kind {
        LABEL("Speaker label", "taken out"),
        TIME_STAMP("Time stamp", "taken out"),
        LINE_NUMBER("Line number", "taken out"),
        TAG("Tag", "taken out"),
        NOTE("Known note", "taken out"),
        OTHER_NOTE("Other note", "taken out"),
        CODE("CHAT code", "taken out"),
        TIER("CHAT header or tier", "taken out"),
        HEADER("Line above the first turn", "taken out"),
        OTHER_LINE("Line that is no speech", "taken out"),
        REPEATED_LINE("Line that a caption repeats", "taken out"),
        EMPTY_TURN("Turn with no text left", "taken out"),
        JOINED("Cue", "joined to the one before"),
        NAMELESS_CUE("Cue with no name", "given to the speaker before"),
        BRACKETS_KEPT("Words in brackets", "kept as speech"),
        LABEL_KEPT("Words before a colon", "kept as speech");

        private final String what;
        private final String action;

        Kind(String what, String action) {
            this.what = what;
            this.action = action;
        }
    }

    private record Count(int times, String firstFile) {}

    private final Map<Kind, Map<String, Count>> counts = new EnumMap<>(Kind.class);
    private final Map<Kind, Integer> characters = new EnumMap<>(Kind.class);
    private String file = "";

    /** What follows is in this file. */
    void startFile(String name) {
        file = name;
        characters.clear();
    }

    void add(Kind kind) {
        add(kind, "", 1);
    }

    void add(Kind kind, String item) {
        add(kind, item, 1);
    }

    void add(Kind kind, String item, int times) {
        if (times > 0) {
            characters.merge(kind, item.length(), Integer::sum);
            counts.computeIfAbsent(kind, any -> new LinkedHashMap<>())
                    .merge(StringUtils.abbreviate(item, "…", LONGEST_ITEM), new Count(times, file), Report::sum);
        }
    }

    /** The length of the items of this kind in the current file. */
    int characters(Kind kind) {
        return characters.getOrDefault(kind, 0);
    }

    void forget(Kind kind) {
        counts.remove(kind);
    }

    private static Count sum(Count first, Count later) {
        return new Count(first.times + later.times, first.firstFile);
    }

    /** The commonest items of each kind, and one row for all its others. */
    Table table() {
        var table = new MemoryTable(COLUMNS);
        counts.forEach((kind, items) -> {
            List<Map.Entry<String, Count>> sorted = items.entrySet().stream()
                    .sorted(Comparator.comparingInt(item -> -item.getValue().times))
                    .toList();
            for (var item : sorted.subList(0, Math.min(sorted.size(), MOST_ITEMS))) {
                Count count = item.getValue();
                table.add(
                        kind.what,
                        kind.action,
                        item.getKey().isEmpty() ? null : item.getKey(),
                        count.times,
                        count.firstFile);
            }
            sorted.stream()
                    .skip(MOST_ITEMS)
                    .map(Map.Entry::getValue)
                    .reduce(Report::sum)
                    .ifPresent(rest -> table.add(kind.what, kind.action, "all others", rest.times, null));
        });
        return table;
    }
}
