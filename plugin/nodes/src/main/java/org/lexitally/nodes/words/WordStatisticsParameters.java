package org.lexitally.nodes.words;

import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.updates.util.BooleanReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.score.words.WordStatistics;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.ColumnValues;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.text.Ports;
import org.lexitally.nodes.text.TextParameters;

final class WordStatisticsParameters extends TextParameters {
    @Widget(title = "Compare groups", description = "Finds the words that mark each group, within each language.")
    @ValueReference(UsesGroups.class)
    boolean useGroups;

    @Widget(title = "Group column", description = "Names each text's group. It may have up to 50 of them.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = UsesGroups.class, type = Effect.EffectType.SHOW)
    @ValueReference(GroupColumn.class)
    String groupColumn = "";

    @Widget(
            title = "Reference group",
            description = "The group that the others are compared with, such as the controls. If you leave it empty, of"
                    + " two groups it is the first in sorted order. Of more, each is compared with all others."
                    + ColumnValues.HELP)
    @ChoicesProvider(Groups.class)
    @ValueReference(Groups.class)
    @Effect(predicate = UsesGroups.class, type = Effect.EffectType.SHOW)
    String reference = "";

    @Widget(
            title = Ports.DROP_STOP_WORDS,
            description = "They then count nowhere, and no phrase holds one. " + Ports.STOP_LISTS)
    boolean dropStopWords;

    @Widget(
            title = "Minimum count",
            description = "A word or phrase that is rarer in its language is neither listed nor tested.")
    int minCount = 1;

    @Widget(title = "Longest phrase", description = "The most words in a collocation, up to 5. With 1, there are none.")
    int longestPhrase = 3;

    @Widget(title = "Minimum count of a phrase", description = "A rarer phrase is no collocation.")
    int minPhraseCount = 5;

    @Advanced
    @Widget(
            title = "Minimum association",
            description = "The normalized pointwise mutual information that makes a phrase a collocation. At 0 its"
                    + " words meet by chance, and at 1 they only occur together. With -1, every phrase is listed.")
    double minAssociation = 0.5;

    @Advanced
    @Widget(title = "Confidence level", description = "Of the log ratio's interval, as a share such as 0.95.")
    @Effect(predicate = UsesGroups.class, type = Effect.EffectType.SHOW)
    double confidence = 0.95;

    ImageParameters image = new ImageParameters();

    @Override
    public Settings complete(Settings fields) {
        Settings settings = Parameters.columnIf(useGroups, WordStatistics.GROUP, super.complete(fields));
        return useGroups ? settings : settings.with(WordStatistics.REFERENCE, "");
    }

    static final class UsesGroups implements BooleanReference {}

    static final class GroupColumn implements ParameterReference<String> {}

    static final class Groups extends ColumnValues {
        Groups() {
            super(GroupColumn.class, "The first of two, or else all others");
        }
    }
}
