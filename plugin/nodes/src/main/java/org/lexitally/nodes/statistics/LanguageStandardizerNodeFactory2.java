package org.lexitally.nodes.statistics;

import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Language Standardizer node with all its ports, as older workflows have it. New ones get {@link LanguageStandardizerNodeFactory3}. */
public class LanguageStandardizerNodeFactory2 extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(
                        Standardizer.OPERATION,
                        StandardizerParameters.class,
                        "Language Standardizer",
                        "standardizer.png")
                .summary("Puts each language's scores on one scale, so that they can be pooled.")
                .details("""
                <p>Grammars and dictionaries differ, so the same content scores higher in one language than in another.
                This node replaces each score by its z-score within its language, which makes the scores fit to pool in
                one model. It also erases real differences between the languages.</p>
                <p>Before a learner, partition first: connect the training rows here, and the test rows to Language
                Standardizer (Apply). Agreement takes the raw scores, on a branch of its own. Where all of a group's values are the
                same, as in a category that none of its texts has, they become 0.</p>
                <p><b>Example.</b> English scores of 1, 2, 3 and Dutch scores of 3, 4, 5 both become −1, 0, 1.</p>
                """)
                .input("Scores", "A table with numeric columns, and a column that names each row's group.")
                .output("Standardized scores", "The input, with new values in the variables' columns.")
                .output(
                        "Standardizer table",
                        "For each variable and group: n, mean and SD, the method, and the unit, dictionary and settings of the scores.")
                .output(
                        "Variance shares",
                        "For each variable: the share of its variance that lies between the groups, before standardizing."
                                + " The groups may differ in size, and need not be translations of each other.")
                .output("Distributions", "Box plots of each variable by group, before and after, as an image.")
                .view("Distributions", "Box plots of each variable by group, before and after standardizing.")
                .keywords("z-score, normalize, center, scale, multilingual, multilevel, variance, box plot");
    }
}
