package org.lexitally.nodes.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.scoring.ScoringSettings;
import org.lexitally.nodes.bridge.NodeTable;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

/** The settings of a node that reads texts, and a dictionary at its second port. */
public class CategoryParameters extends TextParameters {
    public static final int DICTIONARY = 1;

    /** What the dialogs of both scorers say of their prefix. */
    public static final String PREFIX_HELP =
            "Goes before the name of each new column, such as <tt>essay_</tt>. Give one where"
                    + " the table has columns with the names of scores, or where you score it twice.";

    enum CategoryChoice {
        @Label(value = "All", description = "Every category, parents too.")
        ALL,
        @Label(value = "Leaves only", description = "The categories that have no subcategories.")
        LEAVES,
        @Label(value = "Picked", description = "Those that you pick below.")
        PICKED
    }

    @Widget(
            title = "Categories",
            description =
                    "Which categories are in the output. The choice changes no result, since all entries still compete for the words.")
    @ValueSwitchWidget
    @ValueReference(Picking.class)
    CategoryChoice categories = CategoryChoice.ALL;

    @TextMessage(NoDictionaryYet.class)
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    @Nullable
    Void noDictionaryYet;

    @Widget(title = "Picked categories", description = "They come in the dictionary's order.")
    @ChoicesProvider(Categories.class)
    @TwinlistWidget
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    String[] pickedCategories = {};

    @Advanced
    @Widget(
            title = Ports.DROP_STOP_WORDS,
            description =
                    "A stop word then matches no entry by itself. It still counts in WC, and as part of a phrase: <i>not good</i> matches although <i>not</i> is a stop word. "
                            + Ports.STOP_LISTS)
    @Migrate(loadDefaultIfAbsent = true)
    boolean dropStopWords;

    @Override
    public Settings complete(Settings fields) {
        return super.complete(fields)
                .with(ScoringSettings.LEAVES, categories == CategoryChoice.LEAVES)
                .or(Parameters.pickedIf(
                        categories == CategoryChoice.PICKED, ScoringSettings.CATEGORIES, pickedCategories, "category"));
    }

    static final class Picking extends WhenChosen<CategoryChoice> {
        Picking() {
            super(CategoryChoice.PICKED);
        }
    }

    /** Says why there are no categories to pick. */
    public static final class NoDictionaryYet extends Notice {
        public NoDictionaryYet() {
            super("No categories to pick from yet", "Connect a dictionary, and execute the node that gives it.");
        }

        @Override
        protected boolean applies(NodeParametersInput input) {
            return input.getInTable(DICTIONARY).isEmpty();
        }
    }

    /** From the table's rows, since a column's domain holds few values and can be stale. */
    public static final class Categories implements StringChoicesProvider {
        @Override
        public List<String> choices(NodeParametersInput input) {
            try {
                return input.getInTable(DICTIONARY)
                        .map(table -> DictionaryTable.read(NodeTable.of(table), warning -> {}))
                        .map(CategoryScorer::categories)
                        .orElse(List.of());
            } catch (InputException e) {
                // The node itself reports a broken dictionary, and its dialog must still open.
                return List.of();
            }
        }
    }
}
