package org.lexitally.nodes.workbench;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.score.style.StyleMatching;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KeyColumns;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.OldFactory;
import org.lexitally.nodes.bridge.OldModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Style Matching node. */
public final class StyleMatchingNodeFactory extends OldFactory {

    @Override
    protected OldDescription description() {
        return new OldDescription(
                "Style Matching",
                "style.png",
                "Measures how alike speakers are in their use of function words (LSM).",
                """
                <p>Pools each speaker's texts within a group, and compares two sides' percentages a and b in each
                category as 1 − |a − b| / (a + b + 0.0001). Language style matching (<tt>LSM</tt>) is the mean over the
                categories, from 0 to 1, as in Ireland and Pennebaker (2010).</p>
                <p>A category that neither side uses matches fully, and one that only one side uses not at all. So LSM
                of a few words says little, and it tends to rise with the number of words.</p>
                <p><b>Example.</b> One speaker uses 6% articles and the other 4%. They match 1 − 2 / 10 = 0.8 in
                articles.</p>
                """,
                List.of(
                        port("Texts", "One row for each turn or text, with its speaker and its group."),
                        port(
                                "Dictionary",
                                "One with function words, such as Built-in Dictionary's or your own copy of LIWC's.")),
                List.of(
                        port(
                                "Comparisons",
                                "For each pair or speaker: LSM, the words of both sides, the number of categories behind"
                                        + " LSM, and the matching in each."),
                        port("Groups", "For each group: the mean LSM of its comparisons, its speakers and its words.")),
                List.of("LSM", "language style matching", "synchrony", "accommodation", "conversation", "dyad"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return StyleMatchingParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OldModel<StyleMatchingParameters> {

        Model() {
            super(StyleMatchingParameters.class, 2, 2);
        }

        private KeyColumns keys(DataTableSpec texts) {
            StyleMatching.Options options = parameters().options();
            return new KeyColumns(texts)
                    .from(options.group(), "Group")
                    .from(options.speaker(), "Speaker", "Speaker A", "Speaker B");
        }

        /** The comparisons' columns depend on the dictionary's rows, so they are known only with those. */
        @Override
        protected @Nullable DataTableSpec[] plan(DataTableSpec[] inputs) {
            Columns texts = Cells.columns(inputs[0]);
            StyleMatching.check(texts, parameters().options());
            DictionaryTable.check(Cells.columns(inputs[1]));
            DataTableSpec comparisons = preview(inputs, 1)
                    .map(table -> DictionaryTable.read(table, warning -> {}))
                    .map(dictionary ->
                            new StyleMatching(texts, dictionary, parameters().options(), warning -> {}))
                    .map(matching -> keys(inputs[0]).spec(matching.columns()))
                    .orElse(null);
            return new @Nullable DataTableSpec[] {comparisons, keys(inputs[0]).spec(StyleMatching.GROUP_COLUMNS)};
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) {
            Table texts = execution.read(inputs[0], 0.85);
            Dictionary dictionary = DictionaryTable.read(execution.read(inputs[1], 0.05), execution::warn);
            StyleMatching.Result result = new StyleMatching(
                            texts.columns(), dictionary, parameters().options(), execution::warn)
                    .run(texts, execution.workers(), execution::warn);
            KeyColumns keys = keys(inputs[0].getDataTableSpec());
            return new BufferedDataTable[] {
                keys.write(result.comparisons(), inputs[0], execution),
                keys.write(result.groups(), inputs[0], execution)
            };
        }
    }
}
