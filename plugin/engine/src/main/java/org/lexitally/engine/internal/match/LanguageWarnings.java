package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextSample;
import org.lexitally.engine.text.Language;

/** Warns where the rows' languages do not fit the dictionary, the cues or the texts. A group is the rows of one language. */
final class LanguageWarnings {
    /** A language's coverage is judged once the others' would have given it this many matched words. */
    private static final int LEAST_EXPECTED_MATCHES = 10;

    private final ScoredLanguages languages;
    private final Collection<ScoredLanguage> used;
    private final List<ScoredLanguage> scored;
    private final String unit;
    private final Consumer<String> warnings;

    private LanguageWarnings(ScoredLanguages languages, String unit, Consumer<String> warnings) {
        this.unit = unit;
        this.languages = languages;
        this.warnings = warnings;
        used = languages.used();
        scored = used.stream().filter(group -> group.compiled != null).toList();
    }

    /** The columns are null where the caller shows no categories. */
    static void report(TextScorer scorer, TextCheck check, @Nullable Columns columns, Consumer<String> warnings) {
        ScoredLanguages languages = scorer.languages;
        var report = new LanguageWarnings(languages, scorer.countedUnit, warnings);
        report.unscored();
        report.cues();
        if (columns != null) {
            report.lacking(scorer.columns, columns);
        }
        report.sharedEntries();
        check.reportTexts(warnings);
        check.reportColumns(label -> languages.of(label).language, warnings);
        if (!report.otherLanguages(check.sample()) && columns != null) {
            report.lowCoverage();
        }
    }

    /** Returns whether the texts of some language seem to be in another. */
    private boolean otherLanguages(TextSample sample) {
        Map<ScoredLanguage, List<String>> texts = new HashMap<>();
        for (TextSample.Text text : sample.texts()) {
            texts.computeIfAbsent(languages.of(text.language()), group -> new ArrayList<>())
                    .add(text.text());
        }
        boolean found = false;
        for (ScoredLanguage group : used) {
            if (group.compiled != null && texts.containsKey(group)) {
                Language given = languages.assumesCues() ? AssumedLanguage.ASSUMED : group.language;
                found |= new LanguageCheck(sample, texts.get(group), given, group.compiled.entries()).report(warnings);
            }
        }
        return found;
    }

    private void unscored() {
        String has = " The dictionary has " + languages.listed() + ".";
        rows(group -> group.compiled == null && group.label.isEmpty(), "no language, so all scores are missing.");
        rows(
                group -> group.compiled == null && group.language == null && !group.label.isEmpty(),
                "an unknown language (%s), so all scores are missing. Use tags such as pt-BR, or names such as Dutch.");
        rows(
                group -> group.compiled == null && group.language != null && group.fitting.isEmpty(),
                "a language with no dictionary (%s), so all scores are missing." + has);
        rows(
                group -> group.fitting.size() > 1,
                "a language (%s) that several of the dictionary's fit, so all scores are missing." + has);
        rows(
                group -> group.compiled != null
                        && group.language == null
                        && (!group.label.isEmpty() || used.size() > 1)
                        && (!languages.negates() || group.compiled.hasCues()),
                "an empty or unknown language (%s), so the general rules for words were used.");
        rows(
                group -> group.compiled != null && group.fitting.isEmpty() && languages.hasLanguages(),
                "a language with no dictionary of its own (%s), so only the entries with no language were counted."
                        + has);
    }

    private void cues() {
        rows(
                group -> languages.negates() && group.compiled != null && !group.compiled.hasCues(),
                "a language with no cues (%s), so what depends on negation is missing. " + languages.cueRemedy());
    }

    private void rows(Predicate<ScoredLanguage> which, String cause) {
        List<ScoredLanguage> found = used.stream().filter(which).toList();
        if (!found.isEmpty()) {
            long rows = found.stream().mapToLong(ScoredLanguage::rows).sum();
            warnings.accept(Counted.of(rows, unit + " has ", unit + "s have ") + cause.replace("%s", labels(found)));
        }
    }

    private void lacking(ScoreColumns scores, Columns columns) {
        for (ScoredLanguage group : used) {
            int[] lacking = group.compiled == null ? new int[0] : scores.lacking(group.compiled.matcher().slots);
            if (lacking.length > 0) {
                List<String> names = Arrays.stream(lacking)
                        .mapToObj(column -> columns.get(column).name())
                        .toList();
                warnings.accept("The dictionary for \"" + group.label + "\" lacks "
                        + Counted.of(names.size(), "category, which is", "categories, which are") + " missing in "
                        + Counted.of(group.rows(), unit) + ": " + Suggestion.list(names) + "."
                        + (sharesNoCategory(group)
                                ? " It shares no category with another language. If only the names differ, line them up"
                                        + " with Category Matcher or the command match-categories."
                                : ""));
            }
        }
    }

    private boolean sharesNoCategory(ScoredLanguage group) {
        BitSet own = Objects.requireNonNull(group.compiled).matcher().slots;
        return scored.stream()
                .anyMatch(other ->
                        !Objects.requireNonNull(other.compiled).matcher().slots.intersects(own));
    }

    private void sharedEntries() {
        long count = scored.stream()
                .filter(group -> !group.label.isEmpty())
                .map(group -> group.language == null ? group.label : group.language.code())
                .distinct()
                .count();
        if (languages.servesAll() && count > 1) {
            warnings.accept("Entries with no language were used on rows of " + count + " languages ("
                    + labels(scored) + "). A word of one language can mean something else in another, so give the"
                    + " dictionary its language.");
        }
    }

    /** Warns where a language's share of matched words is less than half of the other languages' mean share. */
    private void lowCoverage() {
        List<ScoredLanguage> worded =
                scored.stream().filter(group -> group.words() > 0).toList();
        double total = worded.stream().mapToDouble(ScoredLanguage::coverage).sum();
        for (ScoredLanguage group : worded) {
            double others = (total - group.coverage()) / Math.max(1, worded.size() - 1);
            if (group.coverage() < others / 2 && others * group.words() >= LEAST_EXPECTED_MATCHES) {
                warnings.accept(String.format(
                        Locale.ROOT,
                        "The dictionary matches %.1f%% of the words for \"%s\" and %.1f%% for the other languages."
                                + " Check that its entries for that language are complete.",
                        100 * group.coverage(),
                        group.label,
                        100 * others));
            }
        }
    }

    private static String labels(List<ScoredLanguage> found) {
        return Suggestion.list(found.stream().map(group -> group.label).toList());
    }
}
