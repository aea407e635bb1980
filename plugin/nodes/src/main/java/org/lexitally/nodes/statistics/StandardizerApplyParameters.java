package org.lexitally.nodes.statistics;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

final class StandardizerApplyParameters implements Parameters {
    enum GroupSource {
        @Label(value = "The same column", description = "The one that the standardizer table names, if it has groups.")
        TABLE,
        @Label(value = "Another column", description = "For new rows in which that column has another name.")
        COLUMN
    }

    @Widget(title = "Groups from", description = "Where each new row's group, usually its language, stands.")
    @ValueSwitchWidget
    @ValueReference(FromColumn.class)
    GroupSource groupSource = GroupSource.TABLE;

    @Widget(title = "Group column", description = "Names each row's group.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = FromColumn.class, type = Effect.EffectType.SHOW)
    @ValueReference(StandardizerParameters.GroupColumn.class)
    @ValueProvider(StandardizerParameters.GroupColumn.class)
    String groupColumn = "";

    @Override
    public Settings complete(Settings fields) {
        return Parameters.columnIf(groupSource == GroupSource.COLUMN, StandardizerApply.GROUP, fields);
    }

    static final class FromColumn extends WhenChosen<GroupSource> {
        FromColumn() {
            super(GroupSource.COLUMN);
        }
    }
}
