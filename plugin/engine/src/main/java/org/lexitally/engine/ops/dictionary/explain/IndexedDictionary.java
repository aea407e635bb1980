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
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.match.TextScorer;
import org.lexitally.engine.internal.parallel.ParallelCorpus;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;

/**
 * The dictionary with its rows numbered. It makes scorers for some of its rows, which all have the same columns and give
 * counts. It also makes finders: scorers that count nothing, and only report where each row occurs, whatever its
 * condition and the stop words.
 */
final class IndexedDictionary {
    final List<Entry> rows;

    /** Has a column for every category, since an edit must not harm one that is not picked. */
    final Scorer scorer;

    /** The columns of the categories to explain. */
    final Set<Integer> picked;

    /** The finder of all rows. */
    final TextScorer finder;

    private final Scorer.Options given;

    /** A row without an entry for each category, source and language. With these, any part has the whole's columns. */
    private final List<Entry> declarations;

    private final IdentityHashMap<Entry, Integer> numbers = new IdentityHashMap<>();
    private final List<Entry> unconditional = new ArrayList<>();
    private final int[] judgingColumns;
    private final Map<Integer, List<Entry>> rowsByJudgingColumn = new HashMap<>();

    IndexedDictionary(Dictionary dictionary, Scorer.Options given) {
        this.given = given;
        rows = dictionary.entries();
        scorer = new Scorer(ParallelCorpus.COLUMNS, dictionary, options(Selection.ALL, given.stopWords()));
        declarations = rows.stream()
                .map(row -> new Origin(row.dictionary(), row.language()).entry(row.category(), null, 1, null))
                .distinct()
                .toList();
        Set<String> names = new TextScorer(part(List.of()), given)
                .categoryColumns().stream().map(Scorer.CategoryColumn::name).collect(Collectors.toSet());
        picked = scorer.categoryColumns().stream()
                .filter(category -> names.contains(category.name()))
                .map(Scorer.CategoryColumn::column)
                .collect(Collectors.toSet());
        judgingColumns = new int[rows.size()];
        for (int number = 0; number < rows.size(); number++) {
            Entry row = rows.get(number);
            unconditional.add(row.variant(row.category(), row.text(), row.weight(), null));
            numbers.put(row, number);
            numbers.put(unconditional.get(number), number);
            judgingColumns[number] = IntStream.of(scorer.columnsOf(row))
                    .filter(picked::contains)
                    .findFirst()
                    .orElse(-1);
            rowsByJudgingColumn
                    .computeIfAbsent(judgingColumns[number], column -> new ArrayList<>())
                    .add(row);
        }
        finder = finder(unconditional);
    }

    private Scorer.Options options(Selection selection, StopWords stopWords) {
        var text = ParallelCorpus.textOptions(given.text());
        return new Scorer.Options(text, given.profile(), Unit.COUNT, selection, stopWords);
    }

    /** The number of a row that a scorer or a finder of this dictionary has reported. */
    int number(Entry row) {
        return Objects.requireNonNull(numbers.get(row));
    }

    /** The dictionary's own row, with its condition, for one that a finder has reported. */
    Entry original(Entry row) {
        return rows.get(number(row));
    }

    /** The one column in which a row is judged: its category's, or else the nearest picked ancestor's, or else -1. */
    int judgingColumn(Entry row) {
        return judgingColumns[number(row)];
    }

    List<Entry> rowsJudgedIn(int column) {
        return rowsByJudgingColumn.getOrDefault(column, List.of());
    }

    private Dictionary part(List<Entry> some) {
        return new Dictionary(
                Stream.concat(declarations.stream(), some.stream()).toList());
    }

    TextScorer scorerOf(List<Entry> some) {
        return new TextScorer(part(some), options(Selection.ALL, given.stopWords()));
    }

    /** A finder of the dictionary's rows that pass the test. */
    TextScorer finderOf(Predicate<Entry> test) {
        return finder(
                unconditional.stream().filter(row -> test.test(original(row))).toList());
    }

    /** A finder of rows that have no condition. It reports no hits, since its only category is an empty one. */
    TextScorer finder(List<Entry> some) {
        String name = "(no entries)";
        List<Entry> all = new ArrayList<>(some);
        all.add(declarations.get(0).variant(Category.parse(name), null, 1, null));
        return new TextScorer(part(all), options(Selection.of(List.of(name)), StopWords.NONE));
    }
}
