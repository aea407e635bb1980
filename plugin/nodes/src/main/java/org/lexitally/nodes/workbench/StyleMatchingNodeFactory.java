package org.lexitally.nodes.workbench;

import org.lexitally.engine.ops.score.style.StyleMatching;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Style Matching node. */
public final class StyleMatchingNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(StyleMatching.OPERATION, StyleMatchingParameters.class, "Style Matching", "style.png")
                .summary("Measures how alike speakers are in their use of function words (LSM).")
                .details("""
                <p>Pools each speaker's texts within a group, and compares two sides' percentages a and b in each
                category as 1 − |a − b| / (a + b + 0.0001). Language style matching (<tt>LSM</tt>) is the mean over the
                categories, from 0 to 1, as in Ireland and Pennebaker (2010).</p>
                <p>A category that neither side uses matches fully, and one that only one side uses not at all. So LSM
                of a few words says little, and it tends to rise with the number of words.</p>
                <p><b>Example.</b> One speaker uses 6% articles and the other 4%. They match 1 − 2 / 10 = 0.8 in
                articles.</p>
                """)
                .input("Texts", "One row for each turn or text, with its speaker and its group.")
                .input(
                        "Dictionary",
                        "One with function words, such as Built-in Dictionary's or your own copy of LIWC's.")
                .output(
                        "Comparisons",
                        "For each pair or speaker: LSM, the words of both sides, the number of categories behind"
                                + " LSM, and the matching in each.")
                .output("Groups", "For each group: the mean LSM of its comparisons, its speakers and its words.")
                .keywords("LSM, language style matching, synchrony, accommodation, conversation, dyad");
    }
}
