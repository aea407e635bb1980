package org.lexitally.nodes.dictionary;

import static org.lexitally.nodes.bridge.Description.port;

import java.util.List;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.dictionary.BuiltinDictionary;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.bridge.OperationModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Built-in Dictionary node. */
public final class BuiltinDictionaryNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                "Built-in Dictionary",
                "builtin.png",
                "Gives an open dictionary of function words in English, Dutch, Portuguese and Romanian.",
                """
                <p>Gives the dictionary <tt>builtin:lexitally</tt>: pronouns by person, articles, prepositions,
                conjunctions, auxiliaries and negations, with the same categories in English, Dutch, Brazilian
                Portuguese and Romanian. You may share it with your workflow.</p>
                <p>The lists are model-written, owe nothing to LIWC's dictionaries, and have not been validated against
                human judgement. Grammar sets their levels apart: Portuguese and Romanian often drop a subject pronoun,
                and Romanian's definite article is a suffix, which is not counted. Use Agreement to see which
                categories can be compared on your texts.</p>
                <p><b>Example.</b> In <i>we did not go</i>, Category Scorer finds 25% each of <tt>we</tt>,
                <tt>auxiliary</tt> and <tt>negation</tt>.</p>
                """,
                List.of(),
                List.of(port("Dictionary", "One row for each entry, category and language, for Category Scorer.")),
                List.of("function words", "pronouns", "lexicon", "multilingual"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return BuiltinDictionaryParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OperationModel<BuiltinDictionaryParameters> {

        Model() {
            super(BuiltinDictionaryParameters.class, 0, 1);
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            BuiltinDictionary.check(
                    parameters().edition,
                    List.of(parameters().languages),
                    parameters().group());
            return new DataTableSpec[] {Cells.spec(DictionaryTable.COLUMNS)};
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution) {
            Dictionary dictionary = BuiltinDictionary.load(
                    parameters().edition,
                    List.of(parameters().languages),
                    parameters().group());
            return new BufferedDataTable[] {execution.write(DictionaryTable.of(dictionary))};
        }
    }
}
