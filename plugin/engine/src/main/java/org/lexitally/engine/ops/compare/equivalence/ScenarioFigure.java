package org.lexitally.engine.ops.compare.equivalence;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.ChartPanel;
import org.lexitally.engine.internal.chart.Figure;
import org.lexitally.engine.ops.compare.standardize.Standardizer.Scope;

/** The paper's figure, with a panel for each linear scenario. The panels standardized within languages are on the right. */
final class ScenarioFigure {
    private static final int PANEL_WIDTH = 480;
    private static final int PANEL_HEIGHT = 380 + ChartPanel.TITLE_HEIGHT;

    private ScenarioFigure() {}

    static Plot draw(List<ScenarioResult> results) {
        List<ChartPanel> panels = results.stream()
                .filter(result -> result.panel() != null)
                .sorted(Comparator.comparing((ScenarioResult result) -> result.scenario().contentOnly)
                        .thenComparing(result -> result.scenario().scope == Scope.GROUPS))
                .map(ScenarioFigure::panel)
                .toList();
        String caption = "The test documents on the first two principal components. Each mark is one translation, in"
                + " the colour and shape of its language. The background has the colour of the language that the"
                + " linear SVM chooses there, and is white where that learnt nothing."
                + (panels.size() < 4 ? " Scenarios with no categories of their own have no panel." : "");
        return new Figure(
                "Documents by language",
                caption,
                () -> new ChartPanel.All(panels),
                Figure.Image.of("", panels, 2, PANEL_WIDTH, PANEL_HEIGHT, LegendPosition.OutsideE));
    }

    private static ChartPanel panel(ScenarioResult result) {
        boolean unlearnt = result.pairs().stream().allMatch(ScenarioResult.PairRow::isUnlearnt);
        return Objects.requireNonNull(result.panel())
                .panel(result.scenario().label + (unlearnt ? " (learnt nothing)" : ""));
    }
}
