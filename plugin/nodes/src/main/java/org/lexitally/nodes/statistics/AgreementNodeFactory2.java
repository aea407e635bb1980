package org.lexitally.nodes.statistics;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.knime.node.impl.description.PortDescription;
import org.knime.node.impl.description.ViewDescription;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.AgreementPlots;
import org.lexitally.engine.ops.compare.agreement.Kappas;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KeyColumns;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.PlotFactory;
import org.lexitally.nodes.bridge.PlotModel;

/** The Agreement node. */
public final class AgreementNodeFactory2 extends PlotFactory {

    @Override
    protected OldDescription description() {
        return text();
    }

    static OldDescription text() {
        return new OldDescription(
                "Agreement",
                "agreement.png",
                "Tells how well languages, translations or judges agree, on scores or on ratings.",
                """
                <p>Takes one row for each target (a document) and rater (a language, translation or judge), as Category
                Scorer gives them for a parallel corpus, or one column for each rater.</p>
                <p>On a <b>numeric</b> scale, it gives for each variable the intraclass correlation (ICC) of Shrout and
                Fleiss, rated <i>poor</i> below 0.5, <i>moderate</i> below 0.75, <i>good</i> up to 0.9 and
                <i>excellent</i> above that. Connect the raw scores: standardizing first makes the agreement look better than it is. A target
                that lacks a rater's value is left out of that variable's ICC, and counted.</p>
                <p>On a <b>nominal</b> or an <b>ordinal</b> scale, it gives percentage agreement, Cohen's kappa for each
                pair of raters, and Fleiss' kappa and Krippendorff's alpha for all of them. Alpha uses every target
                that has two ratings, and is <i>reliable</i> from 0.8 and <i>tentative</i> from 0.667. Case and spaces do
                not matter, 1 and 1.0 are one rating, and an empty cell or NA is none.</p>
                <p><b>Example.</b> Three documents score 1, 2, 3 in English and 3, 4, 5 in Dutch. The languages rise
                together, so ICC(3,1) is 1. Their levels differ, so ICC(2,1) is 0.33.</p>
                """,
                List.of(port(
                        "Scores or ratings",
                        "One row for each target and rater with a column for each variable, or one row for each target"
                                + " with a column for each rater.")),
                List.of(
                        output(
                                "ICC or kappa",
                                "for each variable and form, the ICC with its limits, F test and rating. The robust limits also hold for skewed scores.",
                                "percentage agreement, the kappas and alpha with their limits, for all raters and for each pair."),
                        output(
                                "Pairs of raters",
                                "for each variable and pair of raters, Pearson's r with its limits and p.",
                                "how often each pair of raters gave each pair of ratings."),
                        output(
                                "Descriptives",
                                "for each variable and rater, n, mean and SD.",
                                "how often each rater gave each rating."),
                        output(
                                "Summary",
                                "for each form, the mean ICC, how many categories have each rating, and how many correlations"
                                        + " are above 0.50 and from 0.72 up. WC, WPS, BigWords, Dic and punctuation are not counted.",
                                "the alpha of each rating against all others, which shows the ones that raters confuse."),
                        port(
                                "Spearman",
                                "For each variable and pair of raters: rho, which a few extreme targets cannot sway."
                                        + " It is empty on a nominal scale."),
                        port(
                                "Rater left out",
                                "For each variable and rater: the ICC or alpha of the other raters, and how much higher it is."),
                        port("Forest plot", "The ICCs or alphas with their limits over their bands, as a PNG image."),
                        port(
                                "Heat map",
                                "Pearson's r or Cohen's kappa by variable and pair of raters, as a PNG image.")),
                List.of(
                        "ICC",
                        "intraclass correlation",
                        "Pearson",
                        "Spearman",
                        "forest plot",
                        "heat map",
                        "reliability",
                        "equivalence",
                        "inter-rater",
                        "kappa",
                        "Cohen",
                        "Fleiss",
                        "Krippendorff",
                        "intercoder"));
    }

    private static PortDescription output(String name, String ofScores, String ofRatings) {
        return port(name, "Numeric: " + ofScores + " Nominal or ordinal: " + ofRatings);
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

        private final List<Agreement.Part> scoreParts;
        private final List<Kappas.Part> ratingParts;

        Model(int tables, int plots) {
            super(AgreementParameters.class, 1, port -> false, tables, plots);
            scoreParts = List.of(Agreement.Part.values()).subList(0, tables);
            ratingParts = List.of(Kappas.Part.values()).subList(0, tables);
        }

        private boolean isNumeric() {
            return parameters().scale == AgreementParameters.ScaleChoice.NUMERIC;
        }

        private Agreement agreement() {
            return new Agreement(firstInput(), parameters().options());
        }

        private Kappas kappas() {
            return new Kappas(firstInput(), parameters().kappaOptions());
        }

        private KeyColumns keys(DataTableSpec scores) {
            boolean inRows = parameters().layout == AgreementParameters.LayoutChoice.ROWS;
            return new KeyColumns(scores)
                    .from(inRows ? parameters().raterColumn : null, "Rater", "Rater A", "Rater B", "Left Out");
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            if (isNumeric()) {
                agreement();
                return scoreParts.stream()
                        .map(part -> keys(inputs[0]).spec(part.columns()))
                        .toArray(DataTableSpec[]::new);
            }
            kappas();
            return ratingParts.stream()
                    .map(part -> keys(inputs[0]).spec(part.columns()))
                    .toArray(DataTableSpec[]::new);
        }

        @Override
        protected Outputs compute(BufferedDataTable[] inputs, Execution execution) {
            KeyColumns keys = keys(inputs[0].getDataTableSpec());
            Table table = execution.read(inputs[0], 0.6);
            Progress progress = execution.context().createSubProgress(0.4)::setProgress;
            Consumer<String> warnings = execution::warn;
            if (isNumeric()) {
                Agreement.Result result = agreement().run(table, Set.copyOf(scoreParts), progress, warnings);
                return new Outputs(
                        scoreParts.stream()
                                .map(result::table)
                                .map(part -> keys.write(part, inputs[0], execution))
                                .toList(),
                        hasPlots()
                                ? List.of(
                                        AgreementPlots.forest(result, warnings),
                                        AgreementPlots.heatMap(result, warnings))
                                : List.of());
            }
            Kappas.Result result = kappas().run(table, Set.copyOf(ratingParts), progress, warnings);
            return new Outputs(
                    ratingParts.stream()
                            .map(result::table)
                            .map(part -> keys.write(part, inputs[0], execution))
                            .toList(),
                    hasPlots()
                            ? List.of(AgreementPlots.forest(result, warnings), AgreementPlots.heatMap(result, warnings))
                            : List.of());
        }
    }
}
