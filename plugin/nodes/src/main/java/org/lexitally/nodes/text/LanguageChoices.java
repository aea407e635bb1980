package org.lexitally.nodes.text;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.widget.choices.StringChoice;
import org.lexitally.engine.text.Language;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.ListedValues;
import org.lexitally.nodes.bridge.Unsaved;

/** The list from which a language is picked. KNIME's lists take no typing, so one more field adds a language to them. */
public abstract class LanguageChoices extends ListedValues {
    public static final String ANOTHER = "Another language";
    public static final String ANOTHER_HELP =
            "For a language that the list lacks: type its tag, such as <i>gsw</i> or <i>es-AR</i>, and then pick it near the top of the list.";

    private Supplier<@Nullable String> another = () -> null;

    /** With what the list calls no language. */
    protected LanguageChoices(String none) {
        super(none);
    }

    @Override
    public final void init(StateProviderInitializer dialog) {
        super.init(dialog);
        another = dialog.computeFromValueSupplier(Another.class);
    }

    @Override
    protected final List<StringChoice> values(NodeParametersInput input) {
        return Stream.concat(Language.parse(GuessedColumn.chosen(another.get())).stream(), Language.listed().stream())
                .distinct()
                .map(LanguageChoices::choice)
                .toList();
    }

    static StringChoice choice(Language language) {
        return new StringChoice(language.tag(), language.englishName() + ": " + language.tag());
    }

    /** The reference and the persistor of that field. */
    public static final class Another extends Unsaved<String> implements ParameterReference<String> {
        public Another() {
            super("");
        }
    }

    /** For the one language of all texts or entries. */
    public static final class Main extends LanguageChoices {
        public Main() {
            super("Not given");
        }
    }
}
