package org.lexitally.nodes.translation;

import java.util.Collection;
import java.util.Objects;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.text.translate.Translator;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.bridge.OperationModel;

/** The Text Translator node. */
public final class TextTranslatorNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        Translator.OPERATION, TextTranslatorParameters.class, "Text Translator", "translator.png")
                .summary("Translates texts with Google, DeepL, LibreTranslate or Apertium.")
                .details("""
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
                """)
                .input("Texts", "A table with a string column of texts.")
                .output(
                        "Translations",
                        "The input's rows and columns, then Translated Text, Translated Into (its language) and"
                                + " Translation Problem (why it is missing).")
                .keywords("translate, machine translation, Google, DeepL, LibreTranslate, Apertium");
    }

    @Override
    protected OperationModel model(Description node) {
        return new Model(node);
    }

    /** Takes the key from KNIME's credentials. */
    private static final class Model extends OperationModel {
        Model(Description node) {
            super(node);
        }

        @Override
        protected Settings settings() {
            String name = GuessedColumn.chosen(((TextTranslatorParameters) parameters()).credentials);
            return super.settings().with(Translator.KEY, () -> name.isEmpty() ? "" : password(name));
        }

        private String password(String name) {
            Collection<String> names = getCredentialsProvider().listNames();
            if (!names.contains(name)) {
                throw InputException.unknown(
                        "The chosen credentials do not reach this node.", name, names, Translator.KEY);
            }
            return Objects.requireNonNullElse(getCredentialsProvider().get(name).getPassword(), "");
        }
    }
}
