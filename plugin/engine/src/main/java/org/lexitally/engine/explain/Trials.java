package org.lexitally.engine.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.table.Pipeline;

/**
 * Tries edits with the scorer itself, so that an entry which wins in the place of a removed one counts. Only the
 * passages in which an edit's rows fit are scored again, and only with the rows that fit in them.
 */
final class Trials {
    private final Lexicon lexicon;
    private final List<Usage> usages;
    /** By language, where the new rows fit. */
    private final List<Fits> newFits;

    private record Count(double sum, double words) {}

    Trials(Lexicon lexicon, List<Usage> usages, List<Edit> edits, Pipeline.Workers workers) {
        this.lexicon = lexicon;
        this.usages = usages;
        Scorer probe =
                lexicon.probe(edits.stream().filter(Edit::adds).map(Edit::first).toList());
        newFits = workers.map(usages, usage -> new Fits(usage.passages, probe, row -> row));
    }

    Trial run(Edit edit) {
        Panel panel = edit.panel();
        Change change = panel.unchanged();
        List<Integer> reached = new ArrayList<>();
        double gained = 0;
        double most = -1;
        int exampleLanguage = 0;
        int examplePassage = 0;
        for (int language : panel.languages) {
            Usage usage = usages.get(language);
            int[] passages = (edit.adds() ? newFits.get(language) : usage.fits).passages(edit.rows());
            if (passages.length == 0) {
                continue;
            }
            reached.add(language);
            List<Text> texts =
                    IntStream.of(passages).mapToObj(usage.passages::text).toList();
            var edited =
                    new Scorer(Text.COLUMNS, lexicon.part(edit.applyTo(usage.fits.rows(passages))), lexicon.options());
            List<Count> before = count(lexicon.scorer, texts, panel);
            List<Count> after = count(edited, texts, panel);
            for (int i = 0; i < passages.length; i++) {
                double step = after.get(i).sum - before.get(i).sum;
                usage.passages.spread(passages[i], step, change.sums[language]);
                usage.passages.spread(passages[i], after.get(i).words - before.get(i).words, change.words[language]);
                double total = step * usage.passages.targets.count(passages[i]);
                gained += total;
                if (Math.abs(total) > most) {
                    most = Math.abs(total);
                    exampleLanguage = language;
                    examplePassage = passages[i];
                }
            }
        }
        double[][] changed = panel.percentages(change);
        List<Trial.Half> halves = IntStream.of(0, 1)
                .mapToObj(half -> new Trial.Half(
                        panel.gain(changed, half), panel.error(changed, half), panel.touched(change, half)))
                .toList();
        return new Trial(
                edit,
                panel.icc(changed),
                halves,
                reached.stream().collect(Collectors.toMap(language -> language, language -> changed[language])),
                Math.round(gained / edit.first().weight()),
                exampleLanguage,
                examplePassage);
    }

    private static List<Count> count(Scorer scorer, List<Text> texts, Panel panel) {
        return Text.score(
                scorer, texts, Pipeline.Workers.CALLER_ONLY, scores -> new Count(scores[panel.column], scores[0]));
    }
}
