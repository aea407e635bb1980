package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextSample;
import org.lexitally.engine.text.Language;

/** What a user must know about how the rows' languages met the dictionary's and their texts. */
final class LanguageWarnings {
    /** A language's coverage is judged once the others' would have given it this many matched words. */
    private static final int LEAST_EXPECTED_MATCHES = 10;

    private final Routes routes;
    private final Collection<Route> taken;
    private final List<Route> scored;
    private final Consumer<String> warnings;

    private LanguageWarnings(Routes routes, Consumer<String> warnings) {
        this.routes = routes;
        this.warnings = warnings;
        taken = routes.taken();
        scored = taken.stream().filter(route -> route.compiled != null).toList();
    }

    /** The columns are null where the caller shows no categories. */
    static void report(Routes routes, TextCheck check, @Nullable Columns columns, Consumer<String> warnings) {
        var report = new LanguageWarnings(routes, warnings);
        report.unscored();
        report.cues();
        if (columns != null) {
            report.lacking(columns);
        }
        report.sharedEntries();
        check.reportTexts(warnings);
        check.reportColumns(label -> routes.of(label).language, warnings);
        if (!report.otherLanguages(check.sample()) && columns != null) {
            report.lowCoverage();
        }
    }

    /** Returns whether the texts of some language seem to be in another. */
    private boolean otherLanguages(TextSample sample) {
        Map<Route, List<String>> texts = new HashMap<>();
        for (TextSample.Text text : sample.texts()) {
            texts.computeIfAbsent(routes.of(text.language()), route -> new ArrayList<>())
                    .add(text.text());
        }
        boolean found = false;
        for (Route route : taken) {
            if (route.compiled != null && texts.containsKey(route)) {
                Language language = routes.assumesCues() ? CueLanguage.ASSUMED : route.language;
                found |= new LanguageCheck(sample, texts.get(route), language, route.compiled.entries).report(warnings);
            }
        }
        return found;
    }

    private void unscored() {
        String has = " The dictionary has " + routes.listed() + ".";
        rows(r -> r.compiled == null && r.label.isEmpty(), "no language, so all scores are missing.");
        rows(
                r -> r.compiled == null && r.language == null && !r.label.isEmpty(),
                "an unknown language (%s), so all scores are missing. Use tags such as pt-BR, or names such as Dutch.");
        rows(
                r -> r.compiled == null && r.language != null && r.fitting.isEmpty(),
                "a language with no dictionary (%s), so all scores are missing." + has);
        rows(
                r -> r.fitting.size() > 1,
                "a language (%s) that several of the dictionary's fit, so all scores are missing." + has);
        rows(
                r -> r.compiled != null
                        && r.language == null
                        && (!r.label.isEmpty() || taken.size() > 1)
                        && (!routes.negates() || r.compiled.hasCues()),
                "an empty or unknown language (%s), so the general rules for words were used.");
        rows(
                r -> r.compiled != null && r.fitting.isEmpty() && routes.hasLanguages(),
                "a language with no dictionary of its own (%s), so only the entries with no language were counted."
                        + has);
    }

    private void cues() {
        rows(
                r -> routes.negates() && r.compiled != null && !r.compiled.hasCues(),
                "a language with no cues (%s), so what depends on negation is missing. " + routes.cueRemedy());
    }

    private void rows(Predicate<Route> which, String cause) {
        List<Route> found = taken.stream().filter(which).toList();
        if (!found.isEmpty()) {
            long rows = found.stream().mapToLong(route -> route.totals.rows).sum();
            warnings.accept(Counted.of(rows, "row has ", "rows have ") + cause.replace("%s", labels(found)));
        }
    }

    private void lacking(Columns columns) {
        for (Route route : taken) {
            if (route.compiled != null && route.compiled.lacking.length > 0) {
                List<String> names = Arrays.stream(route.compiled.lacking)
                        .mapToObj(column -> columns.get(column).name())
                        .toList();
                warnings.accept("The dictionary for \"" + route.label + "\" lacks "
                        + Counted.of(names.size(), "category, which is", "categories, which are") + " missing in "
                        + Counted.of(route.totals.rows, "row", "rows") + ": " + Suggestion.list(names) + ".");
            }
        }
    }

    private void sharedEntries() {
        long languages = scored.stream()
                .filter(route -> !route.label.isEmpty())
                .map(route -> route.language == null ? route.label : route.language.code())
                .distinct()
                .count();
        if (routes.servesAll() && languages > 1) {
            warnings.accept("Entries with no language were used on rows of " + languages + " languages ("
                    + labels(scored) + "). A word of one language can mean something else in another, so give the"
                    + " dictionary its language.");
        }
    }

    /** Warns where a language's share of matched words is less than half of the other languages' mean share. */
    private void lowCoverage() {
        List<Route> worded =
                scored.stream().filter(route -> route.totals.words > 0).toList();
        double total = worded.stream().mapToDouble(LanguageWarnings::coverage).sum();
        for (Route route : worded) {
            double others = (total - coverage(route)) / Math.max(1, worded.size() - 1);
            if (coverage(route) < others / 2 && others * route.totals.words >= LEAST_EXPECTED_MATCHES) {
                warnings.accept(String.format(
                        Locale.ROOT,
                        "The dictionary matches %.1f%% of the words for \"%s\" and %.1f%% for the other languages."
                                + " Check that its entries for that language are complete.",
                        100 * coverage(route),
                        route.label,
                        100 * others));
            }
        }
    }

    private static double coverage(Route route) {
        return (double) route.totals.matchedWords / route.totals.words;
    }

    private static String labels(List<Route> found) {
        return Suggestion.list(found.stream().map(route -> route.label).toList());
    }
}
