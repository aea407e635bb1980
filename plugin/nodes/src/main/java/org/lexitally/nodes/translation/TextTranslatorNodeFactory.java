package org.lexitally.nodes.translation;

import static org.lexitally.nodes.bridge.OldDescription.port;

import java.util.Collection;
import java.util.List;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionMonitor;
import org.knime.core.node.NodeModel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.ops.text.translate.Translator;
import org.lexitally.nodes.bridge.Cells;
import org.lexitally.nodes.bridge.Execution;
import org.lexitally.nodes.bridge.KnimeRow;
import org.lexitally.nodes.bridge.OldDescription;
import org.lexitally.nodes.bridge.OldFactory;
import org.lexitally.nodes.bridge.OldModel;
import org.lexitally.nodes.bridge.Parameters;

/** The Text Translator node. */
public final class TextTranslatorNodeFactory extends OldFactory {

    @Override
    protected OldDescription description() {
        return new OldDescription(
                "Text Translator",
                "translator.png",
                "Translates texts with Google, DeepL, LibreTranslate or Apertium.",
                """
                <p>Translates each text into one language, so that one dictionary can score them all. Rows that are in
                that language already pass through. A long text is sent in pieces that end where sentences do.</p>
                <p><b>The texts are sent to the service that you choose.</b> LibreTranslate and Apertium can run on
                your own computer. Google and DeepL charge for each character, so equal texts are sent once, and the
                node stops before it sends anything if the texts would pass your cap. Each reply goes into a cache
                outside the workflow: after a failure or a cancel, run the node again and it goes on where it was.</p>
                <p>A row that cannot be translated gets a missing value and a reason, and is tried again in the next
                run. If the service is out of reach, refuses the key or fails on text after text, the node stops.</p>
                <p>A node that you add after this one takes <tt>Translated Text</tt> as its text column and
                <tt>Translated Into</tt> as its language column.</p>
                <p><b>Example.</b> <i>El perro negro</i> in <i>es</i> becomes <i>The black dog</i>.</p>
                """,
                List.of(port("Texts", "A table with a string column of texts.")),
                List.of(port(
                        "Translations",
                        "The input's rows and columns, then Translated Text, Translated Into (its language) and"
                                + " Translation Problem (why it is missing).")),
                List.of("translate", "machine translation", "Google", "DeepL", "LibreTranslate", "Apertium"));
    }

    @Override
    protected Class<? extends Parameters> parameters() {
        return TextTranslatorParameters.class;
    }

    @Override
    public NodeModel createNodeModel() {
        return new Model();
    }

    private static final class Model extends OldModel<TextTranslatorParameters> {

        Model() {
            super(TextTranslatorParameters.class, 1, 1);
        }

        @Override
        protected boolean keepsRows(int output) {
            return true;
        }

        @Override
        protected DataTableSpec[] plan(DataTableSpec[] inputs) {
            try (Translator translator = parameters().translator(Cells.columns(inputs[0]))) {
                return new DataTableSpec[] {new DataTableSpec(inputs[0], Cells.spec(translator.columns()))};
            }
        }

        @Override
        protected BufferedDataTable[] run(BufferedDataTable[] inputs, Execution execution)
                throws CanceledExecutionException {
            Table texts = execution.read(inputs[0], 0.05);
            ExecutionMonitor sending = execution.context().createSubProgress(0.9);
            try (Translator translator = parameters().translator(texts.columns())) {
                translator.fetch(
                        texts, () -> parameters().credentials().map(this::key).orElse(""), sending::setProgress);
                BufferedDataTable added = execution.write(
                        translator.columns(),
                        rows -> execution.read(inputs[0], 0.05).read(row -> {
                            Translator.Result result = translator.translate(row);
                            rows.accept(new DefaultRow(
                                    KnimeRow.of(row).getKey(),
                                    Cells.of(result.text()),
                                    Cells.of(result.language()),
                                    Cells.of(result.problem())));
                        }));
                translator.report(execution::warn);
                return new BufferedDataTable[] {
                    execution
                            .context()
                            .createJoinedTable(
                                    inputs[0], added, execution.context().createSubProgress(0))
                };
            }
        }

        private String key(String name) {
            Collection<String> names = getCredentialsProvider().listNames();
            if (!names.contains(name)) {
                throw new InputException(
                        "The chosen credentials do not reach this node. " + Suggestion.among(names, name), Option.KEY);
            }
            String password = getCredentialsProvider().get(name).getPassword();
            return password == null ? "" : password;
        }
    }
}
