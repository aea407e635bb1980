package org.lexitally.nodes.matchinglaw;

import org.jspecify.annotations.Nullable;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.study.matchinglaw.MatchingLaw;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.ImageParameters;
import org.lexitally.nodes.bridge.Notice;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

final class MatchingLawParameters implements Parameters {

    enum SubjectSource {
        @Label(value = "Column", description = "A column names each row's author, speaker or account.")
        COLUMN,
        @Label(value = "All rows are one subject", description = "The table has one subject's rows.")
        ALL_ROWS
    }

    @Widget(title = "Subjects from", description = "Each subject gets blocks and a fit of its own.")
    @ValueSwitchWidget
    @ValueReference(FromColumn.class)
    SubjectSource subjectSource = SubjectSource.COLUMN;

    @Widget(title = "Subject column", description = "Names who wrote or did each row.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = FromColumn.class, type = Effect.EffectType.SHOW)
    @ValueReference(SubjectColumn.class)
    @ValueProvider(SubjectColumn.class)
    String subjectColumn = "";

    @Widget(
            title = "Order column",
            description =
                    "Ids, numbers, or dates and times, which rise from the first row to the last. Ids of any length"
                            + " are exact as strings or long integers. The order of the table's rows plays no part.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(OrderColumn.class)
    @ValueProvider(OrderColumn.class)
    String orderColumn = "";

    @Widget(
            title = "Behavior column",
            description =
                    "Marks the rows that are target behavior: true or false, 0 or 1, a count or a score, such as a"
                            + " category from Category Scorer. Each row is one response, whatever its count.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(BehaviorColumn.class)
    @ValueProvider(BehaviorColumn.class)
    String behaviorColumn = "";

    @Widget(
            title = "Threshold",
            description =
                    "A row is target behavior where its value is above this, and otherwise other behavior. True is 1,"
                            + " and false is 0.")
    double threshold;

    @Widget(
            title = "Reinforcer column",
            description = "What each row earned, such as its likes. It cannot be negative.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(ReinforcerColumn.class)
    @ValueProvider(ReinforcerColumn.class)
    String reinforcerColumn = "";

    @Widget(title = "Block size", description = "The rows in a block, counted from a subject's first row.")
    int blockSize = 50;

    @Widget(
            title = "Keep the last, shorter block",
            description =
                    "A subject's rows seldom fill their last block. Its ratios are then less sure, but it weighs the same in the fit.")
    boolean keepLastBlock = true;

    @TextMessage(Caution.class)
    @Nullable
    Void caution;

    @Advanced
    @Widget(
            title = "Permutations",
            description = "How often the reinforcers are shuffled for the baseline. 0 gives none.")
    int permutations = 999;

    @Advanced
    @Widget(title = "Seed", description = "The same seed gives the same baseline, and the same order of tied rows.")
    int seed = 1;

    @Advanced
    @Widget(title = "Confidence level", description = "Of all limits and of the plot's band, as a share such as 0.95.")
    double confidence = 0.95;

    @Migrate(loadDefaultIfAbsent = true)
    ImageParameters image = new ImageParameters();

    /** Workflows save the seed as an int, and the command takes a long. */
    @Override
    public Settings complete(Settings fields) {
        return fields.with(MatchingLaw.SEED, (long) seed);
    }

    static final class SubjectColumn extends GuessedColumn {
        SubjectColumn() {
            super(MatchingLaw.SUBJECT);
        }
    }

    static final class OrderColumn extends GuessedColumn {
        OrderColumn() {
            super(MatchingLaw.ORDER);
        }
    }

    static final class BehaviorColumn extends GuessedColumn {
        BehaviorColumn() {
            super(MatchingLaw.BEHAVIOR);
        }
    }

    static final class ReinforcerColumn extends GuessedColumn {
        ReinforcerColumn() {
            super(MatchingLaw.REINFORCER);
        }
    }

    static final class FromColumn extends WhenChosen<SubjectSource> {
        FromColumn() {
            super(SubjectSource.COLUMN);
        }
    }

    static final class Caution extends Notice {
        Caution() {
            super(
                    "A close fit does not prove matching",
                    "More posts gather more likes, even where likes ignore content. Read the fit against its baseline.");
        }
    }
}
