package org.lexitally.engine.ops.score.themes;

import java.lang.Character.UnicodeScript;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.match.EntrySample;
import org.lexitally.engine.internal.ratings.RaterValues;
import org.lexitally.engine.internal.text.CommonWords;
import org.lexitally.engine.internal.text.TextSample;
import org.lexitally.engine.text.TextSettings;

/**
 * Looks in a sample for texts that are not in the stated language. They share words that no other text has, and so make
 * the strongest theme. One language for all rows is then refused. A column of languages is trusted, with a warning.
 */
final class LanguageMixture {
    /** As in the scorers' check of the language. */
    private static final double NOTABLE_SHARE = 0.15;

    /** A smaller share matters where a theme's scores correlate so strongly with being foreign. */
    private static final double NOTABLE_CORRELATION = 0.5;

    private static final int FEWEST_TEXTS = 3;

    private final AnalysedTexts corpus;
    private final List<String> texts;

    /** For each sampled text, 1 where it seems foreign and otherwise 0. */
    private final double[] foreign;

    private final long count;

    LanguageMixture(AnalysedTexts corpus) {
        this.corpus = corpus;
        texts = corpus.check.sample().texts().stream()
                .map(TextSample.Text::text)
                .toList();
        Map<UnicodeScript, Long> scripts =
                texts.stream().collect(Collectors.groupingBy(EntrySample::script, TreeMap::new, Collectors.counting()));
        UnicodeScript usual = scripts.keySet().stream()
                .max(Comparator.comparing(scripts::get))
                .orElse(UnicodeScript.COMMON);
        foreign = texts.stream()
                .mapToDouble(text -> isForeign(text, usual) ? 1 : 0)
                .toArray();
        count = (long) Arrays.stream(foreign).sum();
    }

    private boolean isForeign(String text, UnicodeScript usual) {
        UnicodeScript script = EntrySample.script(text);
        return (script != usual && script != UnicodeScript.COMMON && usual != UnicodeScript.COMMON)
                || new CommonWords(text).speakAgainst(corpus.language);
    }

    private boolean areMany() {
        return count >= Math.max(FEWEST_TEXTS, NOTABLE_SHARE * texts.size());
    }

    void checkTexts(Consumer<String> warnings) {
        if (areMany()) {
            object("the themes would be made of their function words", warnings);
        }
    }

    void checkThemes(Themes themes, Consumer<String> warnings) {
        if (count < FEWEST_TEXTS || areMany()) {
            return;
        }
        List<double[]> scores = texts.stream()
                .map(corpus::open)
                .map(words -> themes.scores(
                        words == null
                                ? new BitSet()
                                : themes.vocabulary.in(words).present()))
                .toList();
        for (int theme = 0; theme < themes.count; theme++) {
            if (Math.abs(correlation(scores, theme)) >= NOTABLE_CORRELATION) {
                object(Themes.name(theme) + " only tells them from the rest", warnings);
                return;
            }
        }
    }

    private double correlation(List<double[]> scores, int theme) {
        double[] values = scores.stream().mapToDouble(row -> row[theme]).toArray();
        return new RaterValues("", values).correlation(new RaterValues("", foreign));
    }

    private void object(String consequence, Consumer<String> warnings) {
        String finding = corpus.check.sample().share(count, texts.size(), false) + " seem not to be in the language \""
                + corpus.language + "\", and " + consequence + ".";
        if (!corpus.input.hasLanguageColumn()) {
            throw new InputException(
                    finding
                            + " Correct the language, or choose a column that gives each text its own. Language Detector"
                            + " (the command detect) can add one.",
                    TextSettings.LANGUAGE_COLUMN);
        }
        warnings.accept(finding + " Check the column of languages.");
    }
}
