package org.lexitally.engine.ops.compare.equivalence;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.methods.MethodsParagraph;
import org.lexitally.engine.ops.compare.equivalence.PoolingAdvice.Pooling;
import org.lexitally.engine.ops.compare.equivalence.ScenarioResult.PairRow;
import org.lexitally.engine.ops.compare.separability.Separability;
import org.lexitally.engine.ops.compare.standardize.Standardizer.Scope;

/** The view: the answer in words, and then the figures behind it. */
record EquivalencePage(
        List<PoolingAdvice> advice, List<ScenarioResult> results, SplitScores scores, CategoryRoles roles) {

    String html(Plot figure, MethodsParagraph methods, Settings settings) {
        var page = new HtmlPage("Equivalence Test");
        page.heading(1, "Can the scores of " + String.join(", ", scores.languages) + " be pooled?");
        addAnswer(page, settings.get(Equivalence.LOWEST_ICC));
        page.heading(2, "Can a classifier tell the languages apart?");
        double threshold = settings.get(Separability.THRESHOLD);
        page.paragraph("With the raw scores of all categories together, a classifier "
                + toldApart(Scope.GRAND_MEAN, threshold));
        page.paragraph("After standardizing within languages, a classifier " + toldApart(Scope.GROUPS, threshold));
        page.table(aucs());
        page.paragraph("Each cell is an AUC with its confidence interval. Guessing gives 0.5, and from "
                + threshold + " a pair is separable. A linear classifier learns nothing where the"
                + " languages have the same means, as they always have after standardizing within languages. Only the"
                + " RBF kernel can then find a difference. No classifier checks that a document gets the same scores in"
                + " each language, so the answer above goes by the ICCs.");
        page.paragraph(scores.split.summary() + " " + roles.summary());
        page.plot(figure);
        page.heading(2, "Agreement by category");
        page.table(iccs());
        methods.addTo(page);
        return page.body();
    }

    private void addAnswer(HtmlPage page, double lowestIcc) {
        addGroup(
                page,
                Pooling.RAW,
                "can be pooled raw",
                "Translations get nearly the same scores, at the same level: the absolute ICC is at least "
                        + PoolingAdvice.GOOD_ICC + ", and at most "
                        + Lettering.percent(PoolingAdvice.LARGEST_LEVEL_SHARE)
                        + " of the variance lies between the languages.");
        addGroup(
                page,
                Pooling.AFTER_STANDARDIZING,
                "can be pooled after standardizing within languages",
                "The languages order the documents alike (the ICC is at least " + lowestIcc
                        + "), but their levels differ"
                        + " or their absolute agreement is below " + PoolingAdvice.GOOD_ICC + ". Use Language"
                        + " Standardizer first, and do not compare the languages' means.");
        addGroup(
                page,
                Pooling.NOT_AT_ALL,
                "cannot be pooled",
                "Translations of a document get different scores (the ICC is below " + lowestIcc + "). Analyse each"
                        + " language by itself. Disagreement Explainer finds the entries behind that.");
        if (!names(row -> row.pooling() == null).isEmpty()) {
            addGroup(page, null, "cannot be judged", "There is no ICC. The last table says why.");
        }
        addCaution(
                page,
                PoolingAdvice::isUncertain,
                "More documents are needed to be sure of these, whose confidence interval includes " + lowestIcc);
        addCaution(
                page,
                PoolingAdvice::hasWeakPair,
                "In these, two of the languages correlate below " + lowestIcc
                        + " although the ICC is high enough, as the last table shows");
    }

    private void addGroup(HtmlPage page, @Nullable Pooling pooling, String verdict, String reason) {
        List<String> names = names(row -> row.pooling() == pooling);
        page.heading(3, names.size() + " of " + Counted.of(advice.size(), "category", "categories") + " " + verdict);
        if (!names.isEmpty()) {
            page.paragraph(String.join(", ", names) + ".");
            page.paragraph(reason);
        }
    }

    private void addCaution(HtmlPage page, Predicate<PoolingAdvice> applies, String caution) {
        if (!names(applies).isEmpty()) {
            page.paragraph(caution + ": " + String.join(", ", names(applies)) + ".");
        }
    }

    private List<String> names(Predicate<PoolingAdvice> test) {
        return advice.stream().filter(test).map(PoolingAdvice::variable).toList();
    }

    /** Names the pairs that any scenario with this standardizing tells apart, and counts the others that are in doubt. */
    private String toldApart(Scope scope, double threshold) {
        Set<String> apart = pairs(scope, PairRow::isToldApart);
        Set<String> doubtful = pairs(scope, pair -> pair.judged().number("Upper") >= threshold);
        doubtful.removeAll(apart);
        int all = results.get(0).pairs().size();
        if (apart.size() == all) {
            return "tells every language from every other.";
        }
        return (apart.isEmpty()
                        ? "tells no languages apart."
                        : "tells " + apart.size() + " of " + all + " pairs apart: " + Suggestion.list(apart) + ".")
                + (doubtful.isEmpty()
                        ? ""
                        : " More documents could change that for " + Counted.listed("pair", doubtful) + ".");
    }

    private Set<String> pairs(Scope scope, Predicate<PairRow> test) {
        return results.stream()
                .filter(result -> result.scenario().scope == scope)
                .flatMap(result -> result.pairs().stream())
                .filter(test)
                .map(PairRow::name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private List<List<String>> aucs() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Scenario", "Languages", "AUC", "Verdict", "Note"));
        for (ScenarioResult result : results) {
            for (PairRow pair : result.pairs()) {
                ResultRow judged = pair.judged();
                rows.add(List.of(
                        result.scenario().label,
                        pair.name(),
                        withInterval(judged.number("AUC"), judged.number("Lower"), judged.number("Upper")),
                        text(pair.verdict()),
                        pair.isUnlearnt() ? pair.note() : text(judged.noteWith(pair.note()))));
            }
        }
        return rows;
    }

    private List<List<String>> iccs() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Category", "Pooling", "ICC", "Absolute ICC", "Between languages", "Role", "Note"));
        for (PoolingAdvice row : advice) {
            rows.add(List.of(
                    row.variable(),
                    text(row.pooling()),
                    withInterval(row.icc(), row.lower(), row.upper()),
                    Lettering.cell(row.absolute()),
                    Double.isNaN(row.levelShare()) ? "" : String.format(Locale.ROOT, "%.1f%%", 100 * row.levelShare()),
                    text(row.role()),
                    text(row.note())));
        }
        return rows;
    }

    private static String withInterval(double value, double lower, double upper) {
        return Double.isNaN(value) ? "" : Lettering.figures(value, lower, upper);
    }

    private static String text(@Nullable Object cell) {
        return Objects.toString(cell, "");
    }
}
