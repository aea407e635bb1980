package org.lexitally.engine.ops.text.transcript;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.text;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.file.Folder;
import org.lexitally.engine.text.TextSplitter;

/** The speakers of all files in the order of their names, so that a misspelt one stands beside the right one. */
final class SpeakerTable {
    static final Columns COLUMNS = Columns.of(
            text("Speaker"),
            integer("Files"),
            integer("Turns"),
            integer("Words"),
            text("First File"),
            text("Left Out"));

    private SpeakerTable() {}

    static Table of(List<Turn> turns, Predicate<Turn> leftOut) {
        var splitter = new TextSplitter(null);
        var table = new MemoryTable(COLUMNS);
        turns.stream().collect(Collectors.groupingBy(turn -> Objects.toString(turn.speaker(), ""))).entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Folder.NATURAL_ORDER))
                .map(Map.Entry::getValue)
                .forEach(own -> table.add(
                        own.get(0).speaker(),
                        own.stream().map(Turn::file).distinct().count(),
                        own.size(),
                        own.stream()
                                .mapToLong(turn -> words(splitter, turn.text()))
                                .sum(),
                        own.get(0).file(),
                        leftOut.test(own.get(0)) ? "yes" : "no"));
        return table;
    }

    private static int words(TextSplitter splitter, String text) {
        Cancel.check();
        int words = 0;
        for (splitter.read(text); splitter.nextWord(); ) {
            words++;
        }
        return words;
    }
}
