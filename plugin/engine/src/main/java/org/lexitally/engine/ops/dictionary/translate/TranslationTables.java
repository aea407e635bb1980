package org.lexitally.engine.ops.dictionary.translate;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.numbers.core.Precision;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.entries.Review;
import org.lexitally.engine.internal.text.WordOffsets;
import org.lexitally.engine.text.TextSplitter;

/** The two results of Dictionary Translator. Each is a dictionary table with more columns. */
final class TranslationTables {
    static final Columns ENTRY_COLUMNS = DictionaryTable.COLUMNS.plus(Columns.of(
            Column.text("Source Entry"),
            Column.number("Confidence"),
            Column.integer("Count"),
            Column.text("Catches"),
            Column.text("Example"),
            Column.text("Reason"),
            Column.text(Review.ACCEPT)));
    static final Columns UNTRANSLATED_COLUMNS = DictionaryTable.COLUMNS.plus(Columns.of(Column.integer("Count")));

    private static final int CONTEXT_WORDS = 6;

    /** How many characters around a word are read for its example. */
    private static final int MARGIN = 200;

    private TranslationTables() {}

    /** In the order of the source's categories, and within each with the commonest first. */
    static void writeEntries(List<NewEntry> entries, Dictionary source, TextSplitter splitter, TableWriter writer) {
        Map<Category, Integer> order = new HashMap<>();
        source.entries().forEach(entry -> order.putIfAbsent(entry.category(), order.size()));
        List<NewEntry> sorted = entries.stream()
                .sorted(Comparator.<NewEntry>comparingInt(
                                row -> order.getOrDefault(row.entry().category(), 0))
                        .thenComparing(NewEntry::reason)
                        .thenComparing(NewEntry::count, Comparator.nullsLast(Comparator.<Integer>reverseOrder())))
                .toList();
        var rows = sorted.iterator();
        DictionaryTable.of(new Dictionary(sorted.stream().map(NewEntry::entry).toList()))
                .read(cells -> {
                    NewEntry row = rows.next();
                    Integer count = row.count();
                    WordUses.Link example = row.example();
                    writer.row()
                            .cells(cells, DictionaryTable.COLUMNS)
                            .text(row.source().text())
                            // The alignment works in floats, whose last digits are noise.
                            .number(Precision.round(row.confidence(), 4))
                            .number(count == null ? Double.NaN : count)
                            .text(row.catches().isEmpty() ? null : String.join(", ", row.catches()))
                            .text(example == null ? null : example(example, splitter))
                            .text(row.reason().toString())
                            .text(null)
                            .add();
                });
    }

    /** The word in brackets, with its context. */
    private static String example(WordUses.Link link, TextSplitter splitter) {
        String content = link.text().content();
        int start = link.text().starts()[link.token()];
        int end = link.text().ends()[link.token()];
        int from = Math.max(0, start - MARGIN);
        var words = new WordOffsets();
        words.read(splitter, content.substring(from, Math.min(content.length(), end + MARGIN)));
        return words.example(start - from, end - from, CONTEXT_WORDS);
    }

    static void writeUntranslated(List<Entry> entries, Map<Entry, Integer> matches, TableWriter writer) {
        var rows = entries.iterator();
        DictionaryTable.of(new Dictionary(entries))
                .read(cells -> writer.row()
                        .cells(cells, DictionaryTable.COLUMNS)
                        .number(matches.getOrDefault(rows.next(), 0))
                        .add());
    }
}
