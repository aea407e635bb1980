package org.lexitally.nodes.workbench;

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
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.score.style.StyleMatching;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;
import org.lexitally.nodes.text.CategoryParameters;
import org.lexitally.nodes.text.TextParameters;

/** There are no stop words here, since those are the words that style matching counts. */
final class StyleMatchingParameters extends TextParameters {
    enum GroupSource {
        @Label(value = "Column", description = "A column names each row's conversation, couple or team.")
        COLUMN,
        @Label(value = "All rows are one group", description = "Every speaker in the table talks with every other.")
        ALL_ROWS
    }

    enum ComparisonChoice {
        @Label(value = "Each pair", description = "One row for each two speakers of a group, so one for a couple.")
        PAIRS,
        @Label(
                value = "Each speaker with the rest",
                description = "One row for each speaker, against the pooled words of the others in the group.")
        REST
    }

    enum CategoryChoice {
        @Label(
                value = "Function words",
                description = "Personal and impersonal pronouns, articles, prepositions, conjunctions, auxiliary verbs,"
                        + " adverbs, negations and quantifiers, under LIWC's names or those of Built-in Dictionary.")
        FUNCTION_WORDS,
        @Label(value = "Picked", description = "Those that you pick below.")
        PICKED
    }

    @Widget(
            title = "Speaker column",
            description = "Names who wrote or said each text. A speaker's rows in a group are pooled.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(SpeakerColumn.class)
    @ValueProvider(SpeakerColumn.class)
    String speakerColumn = "";

    @Widget(title = "Groups from", description = "Speakers are compared only within their group.")
    @ValueSwitchWidget
    @ValueReference(Grouped.class)
    GroupSource groupSource = GroupSource.COLUMN;

    @Widget(
            title = "Group column",
            description = "Names the conversation. The same speaker name in another group is another speaker.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @Effect(predicate = Grouped.class, type = Effect.EffectType.SHOW)
    @ValueReference(GroupColumn.class)
    @ValueProvider(GroupColumn.class)
    String groupColumn = "";

    @Widget(title = "Compare", description = "Who is compared with whom.")
    @ValueSwitchWidget
    ComparisonChoice comparison = ComparisonChoice.PAIRS;

    @Widget(title = "Categories", description = "LSM is the mean of the matching in these categories.")
    @ValueSwitchWidget
    @ValueReference(Picking.class)
    CategoryChoice categories = CategoryChoice.FUNCTION_WORDS;

    @TextMessage(CategoryParameters.NoDictionaryYet.class)
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    @Nullable
    Void noDictionaryYet;

    @Widget(
            title = "Picked categories",
            description = "Each weighs the same. Do not pick both a category and its parent.")
    @ChoicesProvider(CategoryParameters.Categories.class)
    @TwinlistWidget
    @Effect(predicate = Picking.class, type = Effect.EffectType.SHOW)
    String[] pickedCategories = {};

    @Widget(
            title = "Match from turn to turn",
            description = "Adds reciprocal LSM (<tt>rLSM</tt>): how closely each turn matches the one before it. A"
                    + " group's rows must be in the order in which they were said.")
    @Migrate(loadDefaultIfAbsent = true)
    boolean turns;

    @Advanced
    @Widget(
            title = "Shuffled partners",
            description = "The baseline compares each speaker with up to so many speakers of other groups. 0 gives no"
                    + " baseline.")
    @Effect(predicate = Grouped.class, type = Effect.EffectType.SHOW)
    @Migrate(loadDefaultIfAbsent = true)
    int shuffledPartners = 100;

    @Advanced
    @Widget(title = "Seed", description = "The same seed draws the same shuffled partners.")
    @Effect(predicate = Grouped.class, type = Effect.EffectType.SHOW)
    @Migrate(loadDefaultIfAbsent = true)
    int seed = 1;

    @Override
    public Settings complete(Settings fields) {
        boolean oneGroup = groupSource == GroupSource.ALL_ROWS;
        return Parameters.pickedIf(
                        categories == CategoryChoice.PICKED, StyleMatching.CATEGORIES, pickedCategories, "category")
                .with(StyleMatching.ONE_GROUP, oneGroup)
                .with(StyleMatching.GROUP, oneGroup ? "" : fields.get(StyleMatching.GROUP))
                .or(super.complete(fields));
    }

    static final class SpeakerColumn extends GuessedColumn {
        SpeakerColumn() {
            super(Guess::speaker);
        }
    }

    static final class GroupColumn extends GuessedColumn {
        GroupColumn() {
            super(Guess::conversation);
        }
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
