package org.lexitally.engine.ops.compare.equivalence;

import java.awt.Font;
import java.awt.Graphics2D;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.lexitally.engine.api.Plot;
import org.lexitally.engine.internal.chart.Drawing;
import org.lexitally.engine.internal.chart.Lettering;
import org.lexitally.engine.ops.compare.standardize.Standardizer.Scope;

/** The paper's figure, with a panel for each linear scenario. The panels standardized within languages are on the right. */
final class ScenarioFigure {
    private static final int PANEL_WIDTH = 480;
    private static final int PANEL_HEIGHT = 380;
    private static final int HEADING_HEIGHT = 22;

    private ScenarioFigure() {}

    static Plot draw(List<ScenarioResult> results, Consumer<String> warnings) {
        List<ScenarioResult> shown =
                results.stream().filter(result -> result.panel() != null).toList();
        String caption = "The test documents on the first two principal components. Each mark is one translation, in"
                + " the colour and shape of its language. The background has the colour of the language that the"
                + " linear SVM chooses there, and is white where that learnt nothing."
                + (shown.size() < 4 ? " Scenarios with no categories of their own have no panel." : "");
        return Drawing.plot(
                "Documents by language",
                caption,
                2 * PANEL_WIDTH,
                shown.size() / 2 * (HEADING_HEIGHT + PANEL_HEIGHT),
                graphics -> shown.forEach(result -> paint(graphics, result)),
                warnings);
    }

    private static void paint(Graphics2D graphics, ScenarioResult result) {
        Scenario scenario = result.scenario();
        var area = (Graphics2D) graphics.create(
                scenario.scope == Scope.GROUPS ? PANEL_WIDTH : 0,
                scenario.contentOnly ? HEADING_HEIGHT + PANEL_HEIGHT : 0,
                PANEL_WIDTH,
                HEADING_HEIGHT + PANEL_HEIGHT);
        boolean unlearnt = result.pairs().stream().allMatch(ScenarioResult.PairRow::isUnlearnt);
        area.setFont(Drawing.font(12).deriveFont(Font.BOLD));
        Lettering.write(
                area,
                scenario.label + (unlearnt ? " (learnt nothing)" : ""),
                10,
                HEADING_HEIGHT * 0.6,
                Lettering.LEFT,
                PANEL_WIDTH - 20);
        area.translate(0, HEADING_HEIGHT);
        Objects.requireNonNull(result.panel()).paint(area, PANEL_WIDTH, PANEL_HEIGHT);
        area.dispose();
    }
}
