package org.lexitally.nodes.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.ExecutionMonitor;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParametersInput;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.StringChoicesProvider;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.scoring.Profile;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.table.InputException;
import org.lexitally.nodes.bridge.KnimeTable;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Titles;

/** The enums here are what workflows store. They have the names of the engine's, and add a dialog's labels. */
final class CategoryScorerParameters extends TextParameters {
    enum UnitChoice {
        @Label(value = "Percent", description = "100 × the sum of the matched weights / WC, as in LIWC.")
        PERCENT,
        @Label(value = "Count", description = "The sum of the matched weights. Without weights, the number of matches.")
        COUNT,
        @Label(value = "Mean", description = "The mean weight of the matches. It is missing where there are none.")
        MEAN,
        @Label(value = "Any", description = "1 if there is a match, and otherwise 0.")
        ANY
    }

    enum CategoryChoice {
        @Label(value = "All", description = "Every category, parents too.")
        ALL,
        @Label(value = "Leaves only", description = "The categories that have no subcategories.")
        LEAVES,
        @Label(value = "Picked", description = "Those that you pick below.")
        PICKED
    }

    enum ProfileChoice {
        @Label(
                value = "Standard",
                description =
                        "WC never depends on the dictionary. A hyphenated word, a number and a URL are one word each.")
        STANDARD
    }

    @Widget(
            title = "Unit",
            description =
                    "What a category's score is. BigWords, Dic and the punctuation columns are always percentages.")
    @ValueSwitchWidget
    UnitChoice unit = UnitChoice.PERCENT;

    @Widget(
            title = Titles.CATEGORIES,
            description = "Which categories get a column. The choice changes no score, and Dic counts all entries.")
    @ValueSwitchWidget
    @ValueReference(Choice.class)
    CategoryChoice categories = CategoryChoice.ALL;

    @TextMessage(NoDictionaryYet.class)
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    @Nullable
    Void noDictionaryYet;

    @Widget(title = "Picked categories", description = "Their columns come in the dictionary's order.")
    @ChoicesProvider(Categories.class)
    @TwinlistWidget
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    String[] pickedCategories = {};

    @Advanced
    @Widget(title = "Profile", description = "The rules by which words are counted.")
    ProfileChoice profile = ProfileChoice.STANDARD;

    Scorer.Options options() {
        return new Scorer.Options(
                textOptions(),
                Profile.valueOf(profile.name()),
                Unit.valueOf(unit.name()),
                new Selection(Selection.Kind.valueOf(categories.name()), List.of(pickedCategories)));
    }

    static final class Choice implements ParameterReference<CategoryChoice> {}

    static final class Picking implements EffectPredicateProvider {
        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return dialog.getEnum(Choice.class).isOneOf(CategoryChoice.PICKED);
        }
    }

    static final class NoDictionaryYet extends Notice {
        NoDictionaryYet() {
            super("No categories to pick from yet", "Connect a dictionary, and execute the node that gives it.");
        }

        @Override
        protected boolean applies(NodeParametersInput input) {
            return input.getInTable(CategoryScorerModel.DICTIONARY).isEmpty();
        }
    }

    /** From the table's rows, since a column's domain holds few values and can be stale. */
    static final class Categories implements StringChoicesProvider {
        @Override
        public List<String> choices(NodeParametersInput input) {
            try {
                return input.getInTable(CategoryScorerModel.DICTIONARY)
                        .map(table -> DictionaryTable.read(KnimeTable.of(table, new ExecutionMonitor()), warning -> {}))
                        .map(Scorer::categories)
                        .orElse(List.of());
            } catch (InputException e) {
                // The node itself reports a broken dictionary, and its dialog must still open.
                return List.of();
            }
        }
    }
}
