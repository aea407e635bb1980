package org.lexitally.nodes.arc;

import org.lexitally.engine.ops.score.arc.NarrativeArc;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Narrative Arc node. */
public final class NarrativeArcNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(NarrativeArc.OPERATION, NarrativeArcParameters.class, "Narrative Arc", "arc.png")
                .summary("Follows staging, plot progression and cognitive tension through each text.")
                .details("""
                <p>Cuts each text into five parts with equal numbers of words, and counts three kinds of words in each,
                after Boyd, Blackburn and Pennebaker (2020). Staging is articles and prepositions. Plot progression is
                pronouns, auxiliary verbs, negations, conjunctions and adverbs. Cognitive tension is words of thinking.
                A word counts once in a curve. Each curve is scaled from 0 at its lowest part to 100 at its highest.</p>
                <p>In stories, staging starts high and falls, progression rises, and tension peaks in the middle. A
                curve's narrativity says how closely it follows that norm, from −100 to 100, and <tt>Narrativity</tt>
                is the mean of the three. <b>The norms are English.</b> In another language, a low score may only mean
                that its stories are told differently.</p>
                <p>Scaling makes chance look like an arc. One text needs many hundreds of words for its curves to say
                much, so compare groups of texts. A text that is too short, or a flat curve, has missing values.</p>
                <p><b>Example.</b> The five parts of a story have 20%, 16%, 12%, 10% and 12% articles and
                prepositions. Its staging is 100, 60, 20, 0 and 20, with a narrativity of 98.</p>
                """)
                .input("Texts", "One row for each whole text.")
                .input("Dictionary", "Built-in Dictionary with all categories, or your own copy of LIWC's.")
                .output(
                        "Arcs",
                        "Each text with its words, its overall Narrativity, that of each curve, the five values of"
                                + " each curve, and a note on what is missing.")
                .output(
                        "Mean arcs",
                        "For each group, curve and part: the mean with its confidence interval, the norm, and the mean"
                                + " percentage before scaling.")
                .output("Plot", "The mean arcs, as an image for reports.")
                .view("Narrative arc", "The mean arcs beside the norms, each group's narrativity, and the methods.")
                .keywords("narrativity, story, plot, staging, progression, tension, arc of narrative");
    }
}
