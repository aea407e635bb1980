package org.lexitally.nodes.alignment;

import org.lexitally.engine.ops.text.align.AlignmentCheck;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Alignment Check node. */
public final class AlignmentCheckNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        AlignmentCheck.OPERATION, AlignmentCheckParameters.class, "Alignment Check", "alignment.png")
                .summary("Finds translations that do not say what their reference text says.")
                .details("""
                <p>In a parallel corpus, lines slip and sentences are split differently, so some pairs do not belong
                together. This node gives each text its similarity to the reference text of its target, by latent
                semantic analysis: 1 for the same words, and near 0 for unrelated texts. All texts must be in one
                language, so put it after Text Translator.</p>
                <p>The semantic space is learned from the table itself, so a pair's similarity depends a little on the
                other rows. With no more texts than dimensions, it is the plain cosine of their tf-idf weights.</p>
                <p>Three filters drop whole targets, by the rules of Windsor, Cupit and Windsor (2019). All are off at
                first, and the table Filters says what each would drop. A filter on similarity also drops some free but
                right translations, which makes the rest agree better than all would.</p>
                <p><b>Example.</b> Against the reference <i>The council approved the budget</i>, the text <i>The
                council passed the budget</i> is similar, and <i>Rain is expected</i> is not.</p>
                """)
                .input("Texts", "One row for each target and rater, with the texts in one language.")
                .output(
                        "Kept",
                        "The input's columns, then Similarity, Words (as Category Scorer counts them) and"
                                + " Characters.")
                .output(
                        "Dropped",
                        "The rows of the targets that a filter dropped, and rows with no target or no rater,"
                                + " with the reason in Dropped For.")
                .output("Filters", "For each filter, on or off: how many targets fail it, and how many it dropped.")
                .keywords("LSA, latent semantic analysis, similarity, parallel corpus, translation");
    }
}
