package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Pipeline;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.TextScorer;

/**
 * Measures an edit by scoring again, so that an entry which wins in the place of a removed one counts. It scores only the
 * passages in which the edit's rows occur, and only with the rows that occur in them.
 */
final class Rescorer {
    private final IndexedDictionary dictionary;
    private final List<UsageIndex> usages;
    /** By language, where the rows of the additions occur. */
    private final List<OccurrenceIndex> newOccurrences;
    /** WC and all categories. */
    private final int[] columns;

    Rescorer(IndexedDictionary dictionary, List<UsageIndex> usages, List<Edit> edits, Workers workers) {
        this.dictionary = dictionary;
        this.usages = usages;
        columns = IntStream.concat(
                        IntStream.of(ScoreChange.WC),
                        dictionary.scorer.categoryColumns().stream().mapToInt(Scorer.CategoryColumn::column))
                .toArray();
        TextScorer finder = dictionary.finder(
                edits.stream().filter(Edit::adds).map(Edit::first).toList());
        newOccurrences =
                Pipeline.map(workers, usages, usage -> new OccurrenceIndex(usage.passages, finder, row -> row));
    }

    /** The change that an edit makes once the earlier ones are made. The result's ICCs count only that change. */
    ScoredEdit run(Edit edit, List<Edit> earlier) {
        CategoryScores category = edit.category();
        var change = new ScoreChange(category.percentages()[0].length);
        double gained = 0;
        double most = -1;
        int exampleLanguage = 0;
        int examplePassage = 0;
        for (int language = 0; language < usages.size(); language++) {
            UsageIndex usage = usages.get(language);
            int[] passages = (edit.adds() ? newOccurrences.get(language) : usage.occurrences).passages(edit.rows());
            if (passages.length == 0) {
                continue;
            }
            List<Entry> rows = usage.occurrences.rows(passages);
            for (Edit made : earlier) {
                rows = made.applyTo(rows);
            }
            TextScorer.Worker unedited =
                    (earlier.isEmpty() ? dictionary.scorer : dictionary.scorerOf(rows)).newWorker();
            TextScorer.Worker edited = dictionary.scorerOf(edit.applyTo(rows)).newWorker();
            for (int passage : passages) {
                Cancel.check();
                String text = usage.passages.text(passage);
                double[] before = unedited.score(text, usage.passages.language);
                double[] after = edited.score(text, usage.passages.language);
                for (int column : columns) {
                    // It is NaN where the language lacks the category.
                    double step = after[column] - before[column];
                    if (Math.abs(step) > 0) {
                        usage.passages.addToTargets(passage, step, change.open(column, language));
                    }
                }
                double total =
                        (after[category.column] - before[category.column]) * usage.passages.targets.count(passage);
                if (Math.abs(total) > most) {
                    most = Math.abs(total);
                    exampleLanguage = language;
                    examplePassage = passage;
                }
                gained += Double.isNaN(total) ? 0 : total;
            }
        }
        double[][] changed = category.percentages(change);
        return new ScoredEdit(
                edit,
                change,
                category.icc(changed),
                List.of(category.gain(changed, 0), category.gain(changed, 1)),
                Math.round(gained / edit.first().weight()),
                exampleLanguage,
                examplePassage);
    }
}
