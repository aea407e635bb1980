package org.lexitally.engine.ops.compare.groups;

import static org.lexitally.engine.ops.StatisticsSettings.CONFIDENCE;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.HtmlPage;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.internal.methods.MethodsParagraph;

/** The plot of a comparison, and the page that opens with its answer in words. */
final class ComparisonReport {
    /** The page is for reading. The output table has all rows. */
    private final ComparedRows table;

    private final EffectFinder found;
    private final EffectTables tables;
    private final ComparisonWording wording;
    private final EffectPlot plots;
    private final double[] adjusted;

    /** An adjusted p below this counts as a finding. */
    private final BigDecimal alpha;

    private @Nullable Plot plot;

    ComparisonReport(
            ComparedRows table, EffectFinder found, EffectTables tables, ComparisonWording wording, Context context) {
        this.table = table;
        this.found = found;
        this.tables = tables;
        this.wording = wording;
        plots = new EffectPlot(table.columns, wording);
        adjusted = tables.adjusted(found.effects, row -> row.effect().p());
        alpha = BigDecimal.ONE.subtract(BigDecimal.valueOf(context.get(CONFIDENCE)));
    }

    private boolean isFinding(double adjustedP) {
        return adjustedP < alpha.doubleValue();
    }

    Plot plot() {
        if (plot == null) {
            int each = table.otherGroups().length;
            List<EffectPlot.Line> lines = IntStream.range(0, found.effects.size() / each)
                    .mapToObj(variable ->
                            line(found.effects, variable, each, each == 1 && isFinding(adjusted[variable]) ? " *" : ""))
                    .toList();
            plot = plots.draw(
                    wording.title() + (table.hasStrata() ? ", within " + table.strata.name() : ""),
                    "Each mark is an effect, and its line is the confidence interval, which is not adjusted for the"
                            + " number of tests. Right of 0, the score is higher "
                            + (table.columns.hasGroups ? "than in the reference group." : "where the outcome is.")
                            + (each == 1 ? " An asterisk marks an adjusted p below " + alpha + "." : ""),
                    lines,
                    found.effects.stream().limit(each).map(EffectRow::group).toList());
        }
        return plot;
    }

    private static EffectPlot.Line line(List<EffectRow> rows, int variable, int each, String mark) {
        List<EffectRow> own = rows.subList(variable * each, (variable + 1) * each);
        return new EffectPlot.Line(
                own.get(0).variable() + mark,
                own.stream().map(EffectRow::effect).toList());
    }

    String page(List<String> remarks, MethodsParagraph methods) {
        var page = new HtmlPage("Group Comparison");
        page.heading(2, "Summary");
        answer().forEach(page::paragraph);
        remarks.forEach(page::paragraph);
        page.plot(plot());
        page.heading(2, "Effects, largest first");
        page.table(cells());
        int strata = table.stratumNames.size();
        if (strata > 1 && table.otherGroups().length == 1) {
            page.plot(plots.draw(
                    "The effects in each value of " + table.strata.name(),
                    "Where a variable's marks lie far apart, the pooled effect hides a difference between them.",
                    IntStream.range(0, found.effects.size())
                            .mapToObj(variable -> line(found.byStratum, variable, strata, ""))
                            .toList(),
                    table.stratumNames));
        }
        methods.addTo(page);
        return page.body();
    }

    private List<Integer> largestFirst() {
        return IntStream.range(0, found.effects.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        at -> -Math.abs(found.effects.get(at).effect().value())))
                .toList();
    }

    private List<String> answer() {
        if (found.tests() == 0) {
            return List.of("No effect can be tested. The table \"Effects\" says why.");
        }
        List<EffectRow> findings = largestFirst().stream()
                .filter(at -> isFinding(adjusted[at]))
                .map(found.effects::get)
                .toList();
        List<String> answer = new ArrayList<>();
        answer.add("Of " + Counted.of(found.tests(), "effect") + " tested, "
                + Counted.of(findings.size(), "has", "have")
                + " an adjusted p below " + alpha + "."
                + (findings.isEmpty() ? " That does not show that there is no effect: see the intervals." : ""));
        for (String group : findings.stream().map(EffectRow::group).distinct().toList()) {
            String where = table.columns.hasGroups
                    ? " in \"" + group + "\" than in \"" + wording.reference() + "\": "
                    : " where \"" + table.compared.name() + "\" is higher: ";
            for (int sign : new int[] {1, -1}) {
                List<String> names = findings.stream()
                        .filter(row ->
                                row.group().equals(group) && sign * row.effect().value() > 0)
                        .map(EffectRow::variable)
                        .toList();
                if (!names.isEmpty()) {
                    answer.add((sign > 0 ? "Higher" : "Lower") + where + Suggestion.list(names) + ".");
                }
            }
        }
        if (found.effects.stream().anyMatch(row -> !row.heterogeneity().isMissing())) {
            double[] differing =
                    tables.adjusted(found.effects, row -> row.heterogeneity().p());
            List<String> names = IntStream.range(0, differing.length)
                    .filter(at -> isFinding(differing[at]))
                    .mapToObj(at -> found.effects.get(at).variable())
                    .distinct()
                    .toList();
            String between = " between the values of \"" + table.strata.name() + "\"";
            answer.add(
                    names.isEmpty()
                            ? "No effect is shown to differ" + between + "."
                            : "The effect differs" + between + " for " + Suggestion.list(names) + ".");
        }
        return answer;
    }

    private List<List<String>> cells() {
        List<List<String>> rows = new ArrayList<>();
        rows.add(new ArrayList<>(
                List.of("Variable", "Group", table.columns.symbol(), "Lower", "Upper", "p", "Adjusted p", "Note")));
        for (int at : largestFirst()) {
            EffectRow row = found.effects.get(at);
            TestedEffect effect = row.effect();
            rows.add(new ArrayList<>(List.of(
                    row.variable(),
                    row.group(),
                    Lettering.cell(effect.value()),
                    Lettering.cell(effect.limits().lower()),
                    Lettering.cell(effect.limits().upper()),
                    Lettering.probability(effect.p()),
                    Lettering.probability(adjusted[at]),
                    String.join(" ", row.notes()))));
        }
        if (!table.columns.hasGroups) {
            rows.forEach(row -> row.remove(1));
        }
        return rows;
    }
}
