package org.lexitally.engine.ops.score.themes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.ScorerMethods;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.ops.score.themes.Themes.Loading;
import org.lexitally.engine.ops.score.themes.WordCounter.Word;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;

/** The themes in words: what the score columns carry, the methods paragraph, and the view. */
final class ThemeReport {
    private static final String JOHNSTONE = "Johnstone, I. M. (2001). On the distribution of the largest eigenvalue in"
            + " principal components analysis. The Annals of Statistics, 29(2), 295-327.";

    final Methods methods;

    private final Themes themes;
    private final AnalysedTexts corpus;
    private final Settings settings;
    private final List<Word> words;

    ThemeReport(Themes themes, AnalysedTexts corpus, Settings settings, StopWords stopWords) {
        this.themes = themes;
        this.corpus = corpus;
        this.settings = settings;
        words = themes.vocabulary.words;
        methods = new ScorerMethods(Scorer.Options.of(settings, Unit.COUNT, stopWords))
                .add("method", "meaning extraction")
                .add("number of words", words.size())
                .add("number of themes", themes.count)
                .of(corpus.textColumn, fingerprint())
                .withPreparation(Map.of("language", corpus.language.tag()));
    }

    /** The loadings as a dictionary, whose hash tells Theme 1 of this corpus from Theme 1 of another. */
    private Dictionary fingerprint() {
        List<Entry> entries = new ArrayList<>();
        for (int theme = 0; theme < themes.count; theme++) {
            Category category = Category.parse(Themes.name(theme));
            for (Loading loading : themes.loadings(theme)) {
                double rounded = Math.round(loading.value() * 1e6) / 1e6;
                entries.add(ThemeTables.entry(category, loading.word().name(), corpus.language, rounded));
            }
        }
        return new Dictionary(entries);
    }

    String summary() {
        double percent =
                IntStream.range(0, themes.count).mapToDouble(themes::percent).sum();
        return Counted.of(themes.count, "theme explains ", "themes explain ") + Lettering.figure(percent)
                + "% of the variance of " + Counted.of(words.size(), "word") + " in "
                + Counted.of(corpus.texts(), "text") + ".";
    }

    MethodsParagraph paragraph() {
        long rarest = words.get(words.size() - 1).texts();
        MethodsParagraph paragraph = MethodsParagraph.of(methods)
                .add(
                        Stemmer.of(corpus.language).isPresent()
                                ? "Forms with the same Snowball stem counted as one word."
                                : "Words were not stemmed.")
                .add("The commonest words were taken, each of which was in at least " + Counted.of(rarest, "text")
                        + " (" + Lettering.figure(100.0 * rarest / corpus.texts()) + "%).");
        if (!corpus.leftOut().isEmpty()) {
            paragraph.add("The analysis left out " + corpus.leftOut() + ".");
        }
        String found = "An analytic parallel analysis found " + Counted.of(themes.aboveChance, "eigenvalue") + " above "
                + Lettering.figure(themes.chanceLimit)
                + ", the approximate 95th percentile of the largest eigenvalue of"
                + " unrelated variables (Johnstone, 2001)";
        return paragraph
                .add(found
                        + (settings.get(MeaningExtractor.THEMES) > 0
                                ? ", and the number of themes was set by the authors."
                                : ", and the themes were taken from those."))
                .add("In all, " + summary())
                .cite(JOHNSTONE);
    }

    String html(Plot plot) {
        var page = new HtmlPage("Themes");
        page.heading(2, "Themes");
        page.paragraph(summary() + " Each is shown by its strongest words, with their loadings. Read some texts with"
                + " high scores before you name it. Longer texts have more words, and so tend to score higher.");
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Theme", "Variance", "Words")));
        for (int theme = 0; theme < themes.count; theme++) {
            rows.add(List.of(Themes.name(theme), Lettering.figure(themes.percent(theme)) + "%", strongest(theme)));
        }
        page.table(rows);
        page.plot(plot);
        paragraph().addTo(page);
        return page.body();
    }

    private String strongest(int theme) {
        List<String> strong = themes.loadings(theme, settings.get(MeaningExtractor.MIN_LOADING)).stream()
                .sorted(Comparator.comparingDouble(loading -> -Math.abs(loading.value())))
                .map(loading -> loading.word().name() + " " + Lettering.figure(loading.value()))
                .toList();
        return strong.isEmpty() ? "No word reaches the minimum loading." : String.join(", ", strong);
    }
}
