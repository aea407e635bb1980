package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Pipeline;
import org.lexitally.engine.internal.match.Scorer;

/**
 * Tries edits with the scorer itself, so that an entry which wins in the place of a removed one counts. Only the
 * passages in which an edit's rows fit are scored again, and only with the rows that fit in them.
 */
final class Rescorer {
    private final Lexicon lexicon;
    private final List<Usage> usages;
    /** By language, where the new rows fit. */
    private final List<Fits> newFits;
    /** WC and all categories. */
    private final int[] columns;

    Rescorer(Lexicon lexicon, List<Usage> usages, List<Edit> edits, Workers workers) {
        this.lexicon = lexicon;
        this.usages = usages;
        columns = IntStream.concat(
                        IntStream.of(Change.WC),
                        lexicon.scorer.categoryColumns().stream().mapToInt(Scorer.CategoryColumn::column))
                .toArray();
        Scorer probe =
                lexicon.probe(edits.stream().filter(Edit::adds).map(Edit::first).toList());
        newFits = Pipeline.map(workers, usages, usage -> new Fits(usage.passages, probe, row -> row));
    }

    /** The change that an edit makes once the earlier ones are made. The trial's ICCs count only that change. */
    Trial run(Edit edit, List<Edit> earlier) {
        Panel panel = edit.panel();
        var change = new Change(panel.percentages()[0].length);
        double gained = 0;
        double most = -1;
        int exampleLanguage = 0;
        int examplePassage = 0;
        for (int language = 0; language < usages.size(); language++) {
            Usage usage = usages.get(language);
            int[] passages = (edit.adds() ? newFits.get(language) : usage.fits).passages(edit.rows());
            if (passages.length == 0) {
                continue;
            }
            List<Text> texts =
                    IntStream.of(passages).mapToObj(usage.passages::text).toList();
            List<Entry> rows = usage.fits.rows(passages);
            for (Edit made : earlier) {
                rows = made.applyTo(rows);
            }
            List<double[]> before = score(earlier.isEmpty() ? lexicon.scorer : lexicon.scorerOf(rows), texts);
            List<double[]> after = score(lexicon.scorerOf(edit.applyTo(rows)), texts);
            for (int i = 0; i < passages.length; i++) {
                for (int column : columns) {
                    // It is NaN where the language lacks the category.
                    double step = after.get(i)[column] - before.get(i)[column];
                    if (Math.abs(step) > 0) {
                        usage.passages.spread(passages[i], step, change.open(column, language));
                    }
                }
                double total = (after.get(i)[panel.column] - before.get(i)[panel.column])
                        * usage.passages.targets.count(passages[i]);
                if (Math.abs(total) > most) {
                    most = Math.abs(total);
                    exampleLanguage = language;
                    examplePassage = passages[i];
                }
                gained += Double.isNaN(total) ? 0 : total;
            }
        }
        double[][] changed = panel.percentages(change);
        return new Trial(
                edit,
                change,
                panel.icc(changed),
                List.of(panel.gain(changed, 0), panel.gain(changed, 1)),
                Math.round(gained / edit.first().weight()),
                exampleLanguage,
                examplePassage);
    }

    private static List<double[]> score(Scorer scorer, List<Text> texts) {
        return Text.score(scorer, texts, Workers.CALLER_ONLY, double[]::clone);
    }
}
