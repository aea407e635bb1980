package org.lexitally.nodes.arc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.score.arc.NarrativeArc;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;
import org.lexitally.nodes.text.CategoryParameters;
import org.lexitally.nodes.text.TextParameters;

/** There are no stop words here, since those are the words that two of the curves count. */
final class NarrativeArcParameters extends TextParameters {
    enum GroupSource {
        @Label(value = "All texts", description = "There is one mean arc.")
        ALL_ROWS,
        @Label(value = "Each group", description = "A column names each text's group, such as its genre or condition.")
        COLUMN
    }

    enum CategoryChoice {
        @Label(value = "Usual", description = "They are found under LIWC's names or those of Built-in Dictionary.")
        USUAL,
        @Label(
                value = "Picked",
                description = "Those that you pick below. A curve for which you pick none keeps its usual ones.")
        PICKED
    }

    @Widget(title = "Mean arcs of", description = "For the plot and the second table. It changes no text's scores.")
    @ValueSwitchWidget
    @ValueReference(Grouped.class)
    GroupSource groupSource = GroupSource.ALL_ROWS;

    @Widget(title = "Group column", description = "The plot shows its first twelve groups.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = Grouped.class, type = Effect.EffectType.SHOW)
    String groupColumn = "";

    @Widget(title = "Minimum of words", description = "A text with fewer words has no arc, and its scores are missing.")
    int minWords = 100;

    @Widget(title = "Categories", description = "Whose words the curves count. The norms stay the same.")
    @ValueSwitchWidget
    @ValueReference(Picking.class)
    CategoryChoice categories = CategoryChoice.USUAL;

    @TextMessage(CategoryParameters.NoDictionaryYet.class)
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    @Nullable
    Void noDictionaryYet;

    @Widget(title = "Staging categories", description = "In place of articles and prepositions.")
    @ChoicesProvider(CategoryParameters.Categories.class)
    @TwinlistWidget
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    String[] staging = {};

    @Widget(
            title = "Progression categories",
            description = "In place of pronouns, auxiliary verbs, negations, conjunctions and adverbs.")
    @ChoicesProvider(CategoryParameters.Categories.class)
    @TwinlistWidget
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    String[] progression = {};

    @Widget(title = "Tension categories", description = "In place of cognitive processes.")
    @ChoicesProvider(CategoryParameters.Categories.class)
    @TwinlistWidget
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    String[] tension = {};

    @Advanced
    @Widget(title = "Confidence level", description = "Of the means' intervals, as a share such as 0.95.")
    double confidence = 0.95;

    @Advanced
    @Widget(title = "Prefix", description = CategoryParameters.PREFIX_HELP)
    String prefix = "";

    ImageParameters image = new ImageParameters();

    @Override
    public Settings complete(Settings fields) {
        Settings settings =
                Parameters.columnIf(groupSource == GroupSource.COLUMN, NarrativeArc.GROUP, super.complete(fields));
        return categories == CategoryChoice.PICKED
                ? settings
                : settings.with(NarrativeArc.STAGING, List.of())
                        .with(NarrativeArc.PROGRESSION, List.of())
                        .with(NarrativeArc.TENSION, List.of());
    }

    static final class Grouped extends WhenChosen<GroupSource> {
        Grouped() {
            super(GroupSource.COLUMN);
        }
    }

    static final class Picking extends WhenChosen<CategoryChoice> {
        Picking() {
            super(CategoryChoice.PICKED);
        }
    }
}
