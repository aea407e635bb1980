package org.lexitally.engine.ops.score.sentiment;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.match.EntrySample;
import org.lexitally.engine.internal.match.LanguageCheck;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.SocialMedia;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.TextSample;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** The method {@code vader} for one run: its lexicon, which rows it can score, and the counts for its warnings. */
final class Vader {
    static final Language ENGLISH = new Language("en");

    final VaderLexicon lexicon;
    final TextRules sentenceRules;
    final LongAdder undescribed;

    private final Columns texts;
    private final TextInput input;
    private final TextCheck check;
    private final EntrySample entries;
    private final LongAdder foreignRows;

    /** Its names are the labels of those rows. */
    private final Tally foreign;

    private final Map<String, Boolean> scorable = new ConcurrentHashMap<>();

    Vader(Columns texts, TextInput input, Dictionary dictionary, Polarity polarity, Consumer<String> warnings) {
        this.texts = texts;
        this.input = input;
        if (!input.hasLanguageColumn() && !isEnglish(input.fixedLanguage())) {
            throw new InputException(
                    "VADER's rules are for English, and the texts are in " + input.fixedLanguage() + ".",
                    SentimentScorer.METHOD);
        }
        lexicon = new VaderLexicon(dictionary, polarity, warnings);
        sentenceRules = input.rules(ENGLISH);
        check = new TextCheck(texts, input);
        entries = new EntrySample(dictionary.entries());
        undescribed = new LongAdder();
        foreignRows = new LongAdder();
        foreign = new Tally();
    }

    /** With the other's lexicon, and the counts of this tally. */
    Vader(Vader other, Tally tally) {
        texts = other.texts;
        input = other.input;
        lexicon = other.lexicon;
        sentenceRules = other.sentenceRules;
        entries = other.entries;
        check = new TextCheck(texts, input, tally);
        undescribed = tally.count("undescribed");
        foreignRows = tally.count("foreign rows");
        foreign = tally.section("foreign");
    }

    /** VADER splits words and sums them in its own way. This refuses the settings that it would ignore. */
    static void check(Context context, SentimentScore score) {
        if (score != SentimentScore.BOUNDED) {
            throw new InputException(
                    "The method vader gives only the bounded score, its compound.", SentimentScorer.METHOD);
        }
        TextInput.Options text = TextInput.Options.of(context.settings());
        if (context.get(TextSettings.PROFILE) != Profile.STANDARD
                || text.ignoreAccents()
                || !text.social().equals(SocialMedia.KEEP)
                || context.get(StopWords.DROP_BUILT_IN)
                || context.has(StopWords.INPUT)) {
            throw new InputException(
                    "The method vader splits words in its own way. It takes no stop words or profile, and keeps accents,"
                            + " links, mentions and hashtags.",
                    SentimentScorer.METHOD);
        }
    }

    /** Samples the row's text for the warnings. */
    void see(Row row) {
        check.see(row, Objects.requireNonNullElse(input.text(row), ""));
    }

    /** Whether a text can be scored. One whose language is not given is taken to be English. */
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
            foreign.count(label.strip());
        }
        return isEnglish(label);
    }

    private static boolean isEnglish(String label) {
        return label.isBlank()
                || Language.parse(label)
                        .filter(of -> of.code().equals(ENGLISH.code()))
                        .isPresent();
    }

    void report(String unit, Consumer<String> warnings) {
        Scorer.report(
                foreignRows,
                unit,
                "a language other than English (" + Suggestion.list(new TreeSet<>(foreign.names()))
                        + "), for which VADER has no rules, so all scores are missing.",
                warnings);
        if (undescribed.sum() > 0) {
            warnings.accept(Counted.of(undescribed.sum(), "emoji was", "emoji were")
                    + " not scored. VADER reads their descriptions: add its emoji_utf8_lexicon.txt to the dictionary.");
        }
        check.reportTexts(warnings);
        check.reportColumns(label -> ENGLISH, warnings);
        List<String> scored = check.sample().texts().stream()
                .filter(text -> isEnglish(text.language()))
                .map(TextSample.Text::text)
                .toList();
        new LanguageCheck(check.sample(), scored, ENGLISH, entries).report(warnings);
    }
}
