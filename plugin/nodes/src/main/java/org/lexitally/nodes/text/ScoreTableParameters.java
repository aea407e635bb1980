package org.lexitally.nodes.text;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.text.TextSettings;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.bridge.WhenChosen;

/** The fields by which both scorers choose their texts and shape their table. The enums are what workflows store. */
public final class ScoreTableParameters implements Parameters {
    enum LanguageChoice {
        @Label(value = "Set above", description = "It comes from a column, or you name it.")
        GIVEN,
        @Label(
                value = "Detect",
                description =
                        "It is detected as in Language Detector, and the result has it. A text that shows none gets"
                                + " missing scores. In a pool, a short text such as <i>yes</i> takes the pool's main language.")
        DETECT,
        @Label(
                value = "Its column's name",
                description = "For text columns with names such as <tt>en</tt>, <tt>Dutch</tt> or <tt>text_pt</tt>.")
        FROM_NAMES
    }

    enum ColumnsChoice {
        @Label(value = "One", description = "Only the text column is scored.")
        ONE,
        @Label(value = "Several", description = "Others are too, such as a survey's open questions.")
        SEVERAL
    }

    enum LayoutChoice {
        @Label(value = "Side by side", description = "Each has its own scores, such as <tt>essay_WC</tt>.")
        SIDE_BY_SIDE,
        @Label(
                value = "A row for each",
                description = "<tt>Source Row</tt> and <tt>Text Column</tt> say where a text is from. Agreement and"
                        + " Paired Differences take them for target and rater.")
        ROWS,
        @Label(value = "Joined", description = "Their words are pooled, and give one set of scores.")
        JOINED
    }

    enum RowsChoice {
        @Label(value = "Each row", description = "The scores are added to the input's rows.")
        EACH,
        @Label(
                value = "Each group",
                description = "A group's counts are added up, and its scores come from those sums. Use this and not the"
                        + " mean of the rows' percentages, in which a turn of two words weighs as much as one of 200.")
        GROUPS
    }

    @Widget(title = "Language of each text", description = "Whether you give the language, or the node finds it.")
    @ValueSwitchWidget
    @ValueReference(ChosenLanguage.class)
    LanguageChoice language = LanguageChoice.GIVEN;

    @Widget(title = "Text columns", description = "How many columns hold texts to score.")
    @ValueSwitchWidget
    @ValueReference(Several.class)
    ColumnsChoice columns = ColumnsChoice.ONE;

    @Widget(
            title = "More text columns",
            description = "Those to score beside the text column, which always comes first.")
    @ChoicesProvider(ColumnChoices.Strings.class)
    @TwinlistWidget
    @Effect(predicate = Several.class, type = Effect.EffectType.SHOW)
    String[] moreTextColumns = {};

    @Widget(title = "Scores of the columns", description = "Where the scores of several text columns go.")
    @ValueSwitchWidget
    @Effect(predicate = Several.class, type = Effect.EffectType.SHOW)
    LayoutChoice layout = LayoutChoice.SIDE_BY_SIDE;

    @Widget(title = "Scores for", description = "What a row of the result stands for.")
    @ValueSwitchWidget
    @ValueReference(Pooling.class)
    RowsChoice rows = RowsChoice.EACH;

    @Widget(
            title = "Pool by",
            description =
                    "The columns that name a group, such as the file and the speaker. The result has these, and in"
                            + " <tt>Texts</tt> the number of texts that were scored.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @TwinlistWidget
    @Effect(predicate = Pooling.class, type = Effect.EffectType.SHOW)
    String[] by = {};

    @Widget(
            title = "Minimum of words",
            description = "Below so many words, percentages and sentiment are missing, and the counts stay. In a group,"
                    + " the pooled words count. With 0 there is no minimum.")
    int minWords;

    /** Whether the fields that give a language are hidden, and have no effect. */
    public boolean findsLanguage() {
        return language != LanguageChoice.GIVEN;
    }

    @Override
    public Settings complete(Settings fields) {
        Settings settings = Parameters.pickedIf(rows == RowsChoice.GROUPS, TableSettings.BY, by, "column")
                .or(Parameters.pickedIf(
                        columns == ColumnsChoice.SEVERAL, TableSettings.MORE_TEXT_COLUMNS, moreTextColumns, "column"))
                .or(fields);
        String way = language == LanguageChoice.DETECT ? TableSettings.DETECT : TableSettings.FROM_NAMES;
        return findsLanguage() ? settings.with(TextSettings.LANGUAGE, way) : settings;
    }

    static final class ChosenLanguage implements ParameterReference<LanguageChoice> {}

    static final class Several extends WhenChosen<ColumnsChoice> {
        Several() {
            super(ColumnsChoice.SEVERAL);
        }
    }

    static final class Pooling extends WhenChosen<RowsChoice> {
        Pooling() {
            super(RowsChoice.GROUPS);
        }
    }
}
