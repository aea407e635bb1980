package org.lexitally.engine.ops.score.sentiment;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.SocialMedia;

/** The method {@code vader} for one run: its lexicon, which rows it can score, and the counts for its warnings. */
final class Vader {
    static final Language ENGLISH = new Language("en");

    final VaderLexicon lexicon;
    final LongAdder undescribed = new LongAdder();

    private final TextInput input;
    private final LongAdder foreignRows = new LongAdder();
    private final Set<String> foreign = new ConcurrentSkipListSet<>();
    private final Map<String, Boolean> scorable = new ConcurrentHashMap<>();

    Vader(Dictionary dictionary, Polarity polarity, TextInput input, Consumer<String> warnings) {
        this.input = input;
        if (!input.hasLanguageColumn() && !isEnglish(input.fixedLanguage())) {
            throw new InputException(
                    "VADER's rules are for English, and the texts are in " + input.fixedLanguage() + ".",
                    Option.METHOD);
        }
        lexicon = new VaderLexicon(dictionary, polarity, warnings);
    }

    /** VADER has its own words and its own score, so the settings for ours must not be passed over in silence. */
    static void check(SentimentScorer.Options options) {
        if (options.summary().score() != SentimentScore.BOUNDED) {
            throw new InputException("The method vader gives only the bounded score, its compound.", Option.METHOD);
        }
        if (options.profile() != Profile.STANDARD
                || options.text().ignoreAccents()
                || !options.text().social().equals(SocialMedia.KEEP)
                || !options.stopWords().isEmpty()) {
            throw new InputException(
                    "The method vader splits words in its own way. It takes no stop words or profile, and keeps accents,"
                            + " links, mentions and hashtags.",
                    Option.METHOD);
        }
    }

    Analyzer newJudge() {
        return new VaderAnalyzer(this);
    }

    /** A row whose language is not given is taken to be English. */
    boolean open(String language) {
        if (!input.hasLanguageColumn() || scorable.computeIfAbsent(language, this::admit)) {
            return true;
        }
        foreignRows.increment();
        return false;
    }

    private boolean admit(String label) {
        TextInput.requireFewLabels(scorable.size());
        if (!isEnglish(label)) {
            foreign.add(label.strip());
        }
        return isEnglish(label);
    }

    static boolean isEnglish(String label) {
        return label.isBlank()
                || Language.parse(label)
                        .filter(of -> of.code().equals(ENGLISH.code()))
                        .isPresent();
    }

    void report(Consumer<String> warnings) {
        Scorer.report(
                foreignRows,
                "a language other than English (" + Suggestion.list(foreign)
                        + "), for which VADER has no rules, so all scores are missing.",
                warnings);
        if (undescribed.sum() > 0) {
            warnings.accept(Counted.of(undescribed.sum(), "emoji was", "emoji were")
                    + " not scored. VADER reads their descriptions: add its emoji_utf8_lexicon.txt to the dictionary.");
        }
    }
}
