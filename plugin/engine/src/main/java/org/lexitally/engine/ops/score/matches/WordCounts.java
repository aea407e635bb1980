package org.lexitally.engine.ops.score.matches;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.text.TextSplitter;

/** Counts the matched words. Spellings that fold to one form are one word, shown in the commonest of them. */
final class WordCounts {
    static final Columns COLUMNS =
            Columns.of(Column.text("Word"), Column.text("Category"), Column.integer("Count"), Column.text("Language"));

    private final String[] names;
    private final Map<String, InLanguage> languages = new LinkedHashMap<>();

    private record Key(int column, String word) {}

    private record Line(int column, String word, long count, String language) {}

    /** The names are those of the categories, by their column among the scorer's. */
    WordCounts(String[] names) {
        this.names = names;
    }

    InLanguage in(String language, TextSplitter splitter) {
        return languages.computeIfAbsent(language, key -> new InLanguage(splitter));
    }

    /** The categories in the dictionary's order, each with its commonest word first. */
    MemoryTable table() {
        List<Line> lines = new ArrayList<>();
        languages.forEach((language, counts) -> lines.addAll(counts.lines(language)));
        lines.sort(Comparator.comparingInt(Line::column)
                .thenComparingLong(line -> -line.count)
                .thenComparing(Line::word));
        var table = new MemoryTable(COLUMNS);
        for (Line line : lines) {
            table.add(line.word, names[line.column], line.count, line.language.isEmpty() ? null : line.language);
        }
        return table;
    }

    /** The counts of one spelling, which is looked up once for all the categories of a match. */
    static final class Spelling {
        /** Pairs of a column and its count. A word is in few categories, so a search is quicker than a map. */
        private long[] counts = {};

        void add(int column) {
            int at = 0;
            while (at < counts.length && counts[at] != column) {
                at += 2;
            }
            if (at == counts.length) {
                counts = Arrays.copyOf(counts, at + 2);
                counts[at] = column;
            }
            counts[at + 1]++;
        }
    }

    /** The words of one language, counted as written, so that each spelling is folded only once. */
    static final class InLanguage {
        private final Map<String, Spelling> counts = new HashMap<>();
        private final TextSplitter splitter;

        private InLanguage(TextSplitter splitter) {
            this.splitter = splitter;
        }

        Spelling of(String written) {
            return counts.computeIfAbsent(written, key -> new Spelling());
        }

        private List<Line> lines(String language) {
            List<Line> spellings = new ArrayList<>();
            counts.forEach((word, spelling) -> {
                for (int at = 0; at < spelling.counts.length; at += 2) {
                    spellings.add(new Line((int) spelling.counts[at], word, spelling.counts[at + 1], language));
                }
            });
            // In a tie the last in the order of characters wins, which is the one in lower case.
            spellings.sort(Comparator.comparingLong(Line::count)
                    .thenComparing(Line::word)
                    .reversed());
            Map<String, String> forms = new HashMap<>();
            Map<Key, Line> words = new HashMap<>();
            for (Line line : spellings) {
                words.merge(
                        new Key(line.column, forms.computeIfAbsent(line.word, this::fold)),
                        new Line(line.column, line.word.replaceAll("[\\h\\v]+", " "), line.count, language),
                        (first, next) -> new Line(first.column, first.word, first.count + next.count, language));
            }
            return new ArrayList<>(words.values());
        }

        private String fold(String written) {
            var form = new StringBuilder();
            for (splitter.read(written); splitter.nextToken(); ) {
                form.append(splitter.folded()).append(' ');
            }
            return form.isEmpty() ? written : form.toString();
        }
    }
}
