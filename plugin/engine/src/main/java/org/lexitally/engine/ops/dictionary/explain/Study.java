package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.internal.cells.Pipeline;
import org.lexitally.engine.internal.match.Scorer;

/** One search for edits: from a scored corpus to the trials of all that were shortlisted. */
final class Study {
    final Lexicon lexicon;
    final Corpus corpus;
    /** Of the categories to explain, and of all. */
    final List<Panel> panels;

    final List<Panel> allPanels;
    /** By language. */
    final List<Usage> usages;

    final Rescorer rescorer;
    final List<Trial> trials;

    Study(Lexicon lexicon, Corpus corpus, Explainer.Options options, Workers workers, Consumer<String> warnings) {
        this.lexicon = lexicon;
        this.corpus = corpus;
        double[][][] scores = corpus.score(lexicon.scorer, workers);
        lexicon.scorer.reportEntries(warnings);
        allPanels = lexicon.scorer.categoryColumns().stream()
                .map(category -> new Panel(category, scores))
                .toList();
        panels = allPanels.stream()
                .filter(panel -> lexicon.picked.contains(panel.column))
                .toList();
        List<Panel> open =
                panels.stream().filter(panel -> panel.obstacle() == null).toList();
        List<Integer> languages =
                IntStream.range(0, open.isEmpty() ? 0 : scores.length).boxed().toList();

        Scorer binding = lexicon.probeWhere(Cutter::binds);
        usages = Pipeline.map(workers, languages, language -> {
            String label = corpus.languages.get(language);
            var cutter = new Cutter(lexicon, binding, label);
            return new Usage(lexicon, new Passages(label, corpus.texts.get(language), cutter));
        });

        var shortlist = new Shortlist(lexicon, usages, options);
        List<Edit> edits = Stream.concat(
                        Pipeline.map(workers, open, shortlist::removals).stream(),
                        Pipeline.map(
                                workers, languages, language -> shortlist.additions(language, scores[language], open))
                                .stream())
                .flatMap(List::stream)
                .distinct()
                .toList();
        rescorer = new Rescorer(lexicon, usages, edits, workers);
        trials = Pipeline.map(workers, edits, edit -> rescorer.run(edit, List.of()));
    }
}
