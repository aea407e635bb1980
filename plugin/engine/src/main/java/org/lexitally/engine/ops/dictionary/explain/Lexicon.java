package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.text.StopWords;

/** The dictionary with its rows numbered, and scorers for parts and variants of it that all have the same columns. */
final class Lexicon {
    final List<Entry> rows;
    /** Has a column for every category, since an edit must not harm one that is not picked. */
    final Scorer scorer;
    /** The columns of the categories to explain. */
    final Set<Integer> picked;
    /** Counts nothing, and tells where each row would fit but for its condition and the stop words. */
    final Scorer probe;

    private final Scorer.Options options;
    /** A row without an entry for each category of each source. It keeps a part's columns and languages the whole's. */
    private final List<Entry> frame;

    private final IdentityHashMap<Entry, Integer> numbers = new IdentityHashMap<>();
    private final List<Entry> unconditional = new ArrayList<>();
    private final int[] homes;
    private final Map<Integer, List<Entry>> rowsAtHome = new HashMap<>();

    Lexicon(Dictionary dictionary, Scorer.Options given) {
        options = Text.options(given, given.selection(), given.stopWords());
        rows = dictionary.entries();
        scorer = scorerOf(dictionary);
        frame = rows.stream()
                .map(row -> new Origin(row.dictionary(), row.language()).entry(row.category(), null, 1, null))
                .distinct()
                .toList();
        Set<String> names = new Scorer(Text.COLUMNS, part(List.of()), options)
                .categoryColumns().stream().map(Scorer.CategoryColumn::name).collect(Collectors.toSet());
        picked = scorer.categoryColumns().stream()
                .filter(category -> names.contains(category.name()))
                .map(Scorer.CategoryColumn::column)
                .collect(Collectors.toSet());
        homes = new int[rows.size()];
        for (int number = 0; number < rows.size(); number++) {
            Entry row = rows.get(number);
            unconditional.add(rewritten(row, row.category(), row.text(), row.weight()));
            numbers.put(row, number);
            numbers.put(unconditional.get(number), number);
            homes[number] = IntStream.of(scorer.columnsOf(row))
                    .filter(picked::contains)
                    .findFirst()
                    .orElse(-1);
            rowsAtHome
                    .computeIfAbsent(homes[number], column -> new ArrayList<>())
                    .add(row);
        }
        probe = probe(unconditional);
    }

    /** A row like this one, with no condition. */
    private static Entry rewritten(Entry row, Category category, @Nullable String text, double weight) {
        return new Entry(category, text, row.language(), weight, row.dictionary(), row.match(), row.overlap(), null);
    }

    /** The number of a row that a scorer or a probe of this dictionary has named. */
    int number(Entry row) {
        return Objects.requireNonNull(numbers.get(row));
    }

    /** The one column in which a row is judged: its category's, or else the nearest picked ancestor's, or else -1. */
    int home(Entry row) {
        return homes[number(row)];
    }

    List<Entry> rowsAtHome(int column) {
        return rowsAtHome.getOrDefault(column, List.of());
    }

    Scorer.Options options() {
        return options;
    }

    Dictionary part(List<Entry> some) {
        return new Dictionary(Stream.concat(frame.stream(), some.stream()).toList());
    }

    /** With the columns of {@link #scorer}. */
    Scorer scorerOf(List<Entry> some) {
        return scorerOf(part(some));
    }

    private Scorer scorerOf(Dictionary dictionary) {
        return new Scorer(Text.COLUMNS, dictionary, Text.options(options, Selection.ALL, options.stopWords()));
    }

    /** A {@link #probe} for the rows that pass the test. */
    Scorer probeWhere(Predicate<Entry> test) {
        return probe(unconditional.stream()
                .filter(row -> test.test(rows.get(number(row))))
                .toList());
    }

    /** A scorer that lists no hits, since its one column is that of an empty category. */
    Scorer probe(List<Entry> some) {
        Entry first = frame.get(0);
        String name = "(no entries)";
        List<Entry> all = new ArrayList<>(some);
        all.add(rewritten(first, Category.parse(name), null, 1));
        return new Scorer(Text.COLUMNS, part(all), Text.options(options, Selection.of(List.of(name)), StopWords.NONE));
    }
}
