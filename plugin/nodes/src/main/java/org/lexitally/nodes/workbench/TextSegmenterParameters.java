package org.lexitally.nodes.workbench;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.RadioButtonsWidget;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.nodes.bridge.WhenChosen;
import org.lexitally.nodes.text.TextParameters;

/** The enum is what workflows store. It has the names of the engine's, and adds a dialog's labels. */
final class TextSegmenterParameters extends TextParameters {
    enum KindChoice {
        @Label(
                value = "Sentences",
                description =
                        "As Category Scorer counts them. The period of <i>Dr.</i> ends none, and neither does a line break.")
        SENTENCES,
        @Label(value = "Paragraphs", description = "What stands between empty lines.")
        PARAGRAPHS,
        @Label(
                value = "Lines",
                description = "What stands between line breaks. Use it where each paragraph is one line.")
        LINES,
        @Label(value = "A number of words each", description = "A text's last segment has the words that are left.")
        WORDS,
        @Label(
                value = "Equal parts",
                description = "Equal in their numbers of words. Score them to see a narrative arc.")
        PARTS,
        @Label(value = "Pieces between delimiters", description = "The delimiter itself is left out.")
        PIECES
    }

    @Widget(title = "Split into", description = "What each new row holds.")
    @RadioButtonsWidget
    @ValueReference(Kind.class)
    KindChoice kind = KindChoice.SENTENCES;

    @Widget(title = "Number of words", description = "The words of each segment.")
    @Effect(predicate = ByWords.class, type = Effect.EffectType.SHOW)
    int words = 100;

    @Widget(title = "Number of parts", description = "The segments of each text, at most 10,000.")
    @Effect(predicate = ByParts.class, type = Effect.EffectType.SHOW)
    int parts = 5;

    @Widget(
            title = "Delimiter",
            description = "Taken as typed, with its case and spaces. It is not a regular expression.")
    @TextInputWidget(placeholder = "Such as ### or |")
    @Effect(predicate = ByDelimiter.class, type = Effect.EffectType.SHOW)
    String delimiter = "";

    static final class Kind implements ParameterReference<KindChoice> {}

    static final class ByWords extends WhenChosen<KindChoice> {
        ByWords() {
            super(Kind.class, KindChoice.WORDS);
        }
    }

    static final class ByParts extends WhenChosen<KindChoice> {
        ByParts() {
            super(Kind.class, KindChoice.PARTS);
        }
    }

    static final class ByDelimiter extends WhenChosen<KindChoice> {
        ByDelimiter() {
            super(Kind.class, KindChoice.PIECES);
        }
    }
}
