package org.lexitally.nodes.statistics;

import static org.lexitally.nodes.bridge.Description.port;

import java.util.List;
import java.util.Set;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.knime.node.impl.description.ViewDescription;
import org.lexitally.engine.plot.AgreementPlots;
import org.lexitally.engine.statistics.Agreement;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.PlotFactory;
import org.lexitally.nodes.bridge.PlotModel;

/** The Agreement node. */
public final class AgreementNodeFactory2 extends PlotFactory {

    @Override
    protected Description description() {
        return text();
    }

    static Description text() {
        return new Description(
                "Agreement",
                "agreement.png",
                "Tells which scores can be compared across languages, translations or judges.",
                """
                <p>Takes one row for each target (a document) and rater (a language, translation or judge), as Category
                Scorer gives them for a parallel corpus. For each variable it gives the intraclass correlation (ICC) of
                Shrout and Fleiss, rated <i>poor</i> below 0.5, <i>moderate</i> below 0.75, <i>good</i> up to 0.9 and
                <i>excellent</i> above that.</p>
                <p>Connect the raw scores: standardizing first makes the agreement look better than it is. A target
                that lacks a rater's value is left out of that variable's ICC, and counted.</p>
                <p><b>Example.</b> Three documents score 1, 2, 3 in English and 3, 4, 5 in Dutch. The languages rise
                together, so ICC(3,1) is 1. Their levels differ, so ICC(2,1) is 0.33.</p>
                """,
                List.of(port("Scores", "One row for each target and rater, and one column for each variable.")),
                List.of(
                        port("ICC", "For each variable and form: the ICC with its limits, F test and rating."),
                        port("Pearson", "For each variable and pair of raters: r with its limits and p."),
                        port("Descriptives", "For each variable and rater: n, mean and SD."),
                        port(
                                "Summary",
                                "For each form: the mean ICC, how many categories have each rating, and how many correlations"
                                        + " are above 0.50 and from 0.72 up. WC, WPS, BigWords, Dic and punctuation are not counted."),
                        port(
                                "Spearman",
                                "For each variable and pair of raters: rho, which a few extreme targets cannot sway."),
                        port(
                                "Rater left out",
                                "For each variable and rater: the ICC of the other raters, and how much higher it is."),
                        port("Forest plot", "The ICCs with their limits over the rating bands, as a PNG image."),
                        port("Heat map", "Pearson's r by variable and pair of raters, as a PNG image.")),
                List.of(
                        "ICC",
                        "intraclass correlation",
                        "Pearson",
                        "Spearman",
                        "forest plot",
                        "heat map",
                        "reliability",
                        "equivalence",
                        "inter-rater"));
    }

    @Override
    protected List<ViewDescription> views() {
        return List.of(new ViewDescription("Plots", "The forest plot and the heat map, with how to read them."));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return AgreementParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model(6, 2);
    }

    static final class Model extends PlotModel<AgreementParameters> {

        private final List<Agreement.Part> parts;

        Model(int tables, int plots) {
            super(AgreementParameters.class, 1, port -> false, tables, plots);
            parts = List.of(Agreement.Part.values()).subList(0, tables);
        }

        private Agreement agreement(DataTableSpec scores) {
            return new Agreement(Cells.columns(scores), parameters().options());
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            agreement(inputs[0]);
            return parts.stream().map(part -> Cells.spec(part.columns())).toArray(DataTableSpec[]::new);
        }

        @Override
        protected Outputs compute(BufferedDataTable[] inputs, Execution execution) {
            Agreement.Result result = agreement(inputs[0].getDataTableSpec())
                    .run(
                            execution.read(inputs[0], 0.6),
                            Set.copyOf(parts),
                            new Computing(execution, 0.4),
                            execution::warn);
            return new Outputs(
                    parts.stream().map(result::table).map(execution::write).toList(),
                    !hasPlots()
                            ? List.of()
                            : List.of(
                                    AgreementPlots.forest(result, execution::warn),
                                    AgreementPlots.heatMap(result, execution::warn)));
        }
    }
}
