package org.lexitally.engine.ops.dictionary.explain;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.internal.cells.Pipeline;
import org.lexitally.engine.internal.match.TextScorer;
import org.lexitally.engine.internal.parallel.ParallelCorpus;

/** Scores the corpus, indexes its passages, shortlists edits of the dictionary, and measures each of them. */
final class EditSearch {
    final IndexedDictionary dictionary;
    final ParallelCorpus corpus;
    final int suggestions;
    final double smallestGain;
    /** Those to explain. */
    final List<CategoryScores> categories;

    final List<CategoryScores> allCategories;
    /** By language. */
    final List<UsageIndex> usages;

    final Rescorer rescorer;
    final List<ScoredEdit> scoredEdits;

    EditSearch(
            IndexedDictionary dictionary,
            ParallelCorpus corpus,
            Settings settings,
            Workers workers,
            Progress progress,
            Consumer<String> warnings) {
        this.dictionary = dictionary;
        this.corpus = corpus;
        suggestions = settings.get(Explainer.SUGGESTIONS);
        smallestGain = settings.get(Explainer.SMALLEST_GAIN);
        double[][][] scores = corpus.score(dictionary.scorer, workers);
        dictionary.scorer.reportEntries(warnings);
        allCategories = dictionary.scorer.categoryColumns().stream()
                .map(category -> new CategoryScores(category, scores))
                .toList();
        categories = allCategories.stream()
                .filter(category -> dictionary.picked.contains(category.column))
                .toList();
        List<CategoryScores> explainable = categories.stream()
                .filter(category -> category.whyUnexplained() == null)
                .toList();
        List<Integer> languages = IntStream.range(0, explainable.isEmpty() ? 0 : scores.length)
                .boxed()
                .toList();

        progress.reached(0.2);
        TextScorer phrases = dictionary.finderOf(PassageSplitter::spansWords);
        usages = Pipeline.map(workers, languages, language -> {
            String label = corpus.languages.get(language);
            var splitter = new PassageSplitter(dictionary, phrases, label);
            return new UsageIndex(dictionary, new Passages(label, corpus.texts(language), splitter));
        });

        progress.reached(0.6);
        var shortlist = new Shortlist(dictionary, usages, suggestions, smallestGain);
        List<Edit> edits = Stream.concat(
                        Pipeline.map(workers, explainable, shortlist::removals).stream(),
                        Pipeline.map(
                                workers,
                                languages,
                                language -> shortlist.additions(language, scores[language], explainable))
                                .stream())
                .flatMap(List::stream)
                .distinct()
                .toList();
        progress.reached(0.8);
        rescorer = new Rescorer(dictionary, usages, edits, workers);
        scoredEdits = Pipeline.map(workers, edits, edit -> rescorer.run(edit, List.of()));
    }
}
