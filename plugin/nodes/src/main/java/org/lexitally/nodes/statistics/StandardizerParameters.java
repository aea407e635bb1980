package org.lexitally.nodes.statistics;

import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

final class StandardizerParameters implements Parameters {
    enum Scope {
        @Label(value = "Within each group", description = "Each language gets its own mean and SD.")
        GROUPS,
        @Label(value = "Around the grand mean", description = "All rows share one mean and SD, and differences stay.")
        GRAND_MEAN
    }

    enum MethodChoice {
        @Label(value = "Z-score", description = "Subtracts the mean, and divides by the SD.")
        Z_SCORE,
        @Label(value = "Center", description = "Only subtracts the mean.")
        CENTER
    }

    @Widget(title = "Standardize", description = "Which rows share a mean and an SD.")
    @ValueSwitchWidget
    @ValueReference(WithinGroups.class)
    Scope scope = Scope.GROUPS;

    @Widget(title = "Group column", description = "Names each row's group, which is usually its language.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = WithinGroups.class, type = Effect.EffectType.SHOW)
    @ValueReference(GroupColumn.class)
    @ValueProvider(GroupColumn.class)
    String groupColumn = "";

    @TextMessage(Erases.class)
    @Effect(predicate = WithinGroups.class, type = Effect.EffectType.SHOW)
    @Nullable
    Void erases;

    @Widget(title = "Method", description = "SDs use n − 1.")
    @ValueSwitchWidget
    MethodChoice method = MethodChoice.Z_SCORE;

    VariableParameters variables = new VariableParameters();

    @Migrate(loadDefaultIfAbsent = true)
    ImageParameters image = new ImageParameters();

    static final class GroupColumn extends GuessedColumn {
        GroupColumn() {
            super(Standardizer.GROUP);
        }
    }

    static final class WithinGroups extends WhenChosen<Scope> {
        WithinGroups() {
            super(Scope.GROUPS);
        }
    }

    static final class Erases extends Notice {
        Erases() {
            super(
                    "This also erases real differences between the groups",
                    "Every group's mean becomes 0. Pool the results, but do not use them to compare the groups' levels.");
        }
    }
}
