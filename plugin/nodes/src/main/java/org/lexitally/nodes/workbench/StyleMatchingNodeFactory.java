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
                <p><b>The baseline.</b> Any two people who speak one language match well. <tt>Baseline LSM</tt> is what
                the same speakers reach with shuffled partners from other groups in the same language. A name that
                every group has, such as therapist, is a role, and keeps its place. Only what <tt>LSM</tt> has above
                its baseline is particular to the real partners.</p>
                <p><b>From turn to turn.</b> Reciprocal LSM (<tt>rLSM</tt>), after Müller-Frommeyer, Frommeyer and
                Kauffeld (2019), compares each turn with the one before it, in the categories that the earlier turn
                uses. <tt>rLSM A</tt> is how speaker A follows B. Turns are short, so rLSM is far lower than LSM, and
                has a baseline of its own.</p>
                <p>The flow variable <tt>lexitally.paragraph</tt> has a paragraph for your methods section.</p>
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
                                + " LSM, the matching in each, the baseline, and rLSM if you ask for it.")
                .output(
                        "Groups",
                        "For each group: the mean LSM of its comparisons, its speakers, its words, and its mean baseline and rLSM.")
                .keywords(
                        "LSM, language style matching, synchrony, accommodation, conversation, dyad, rLSM, reciprocal, pseudo-dyads");
    }
}
