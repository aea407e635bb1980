package org.lexitally.nodes.separability;

import org.lexitally.engine.ops.compare.separability.Separability;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Language Separability node. */
public final class LanguageSeparabilityNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(
                        Separability.OPERATION,
                        SeparabilityParameters.class,
                        "Language Separability",
                        "separability.png")
                .summary("Tells whether a classifier can recognize a text's language from its scores.")
                .details("""
                <p>Translations of the same documents should get the same scores. If a classifier can tell their
                languages apart, the dictionaries measure differently. Train any learner on the scores, with the
                language as its class. Have its predictor append the class probabilities for other documents, and
                connect that table. Keep all translations of a document on one side of the split.</p>
                <p>A pair's AUC is the chance that a row of one language gets higher odds of that language, against the
                other, than a row of the other does. 0.5 is guessing. As in Dudău and Sava (2021), the pair is
                <i>equivalent</i> below 0.7, and otherwise <i>separable</i>. It is <i>reversed</i> where the AUC is as
                far below chance, and its limits exclude 0.5. The verdict is <i>learnt nothing</i> where the classifier
                gives the rows nearly the same probabilities, such as one half. That is no evidence of equivalence.</p>
                <p><b>What it cannot show.</b> Standardizing within languages removes the differences in means that a
                linear classifier feeds on, so it then does no better than chance even with unrelated dictionaries.
                Try a non-linear learner too, and use Agreement to see whether translations get the same scores.</p>
                <p><b>With SVM Learner</b>, train on two languages at a time, as the example workflow does. Given more,
                it sets each against all the others, and can miss differences between languages that overlap.</p>
                <p><b>Example.</b> Two English rows have a probability of English of 0.9 and 0.4, and two Dutch rows
                0.6 and 0.2. The English row is higher in three of the four comparisons, so the AUC is 0.75.</p>
                """)
                .input("Predictions", "The test rows, with their true language and each language's probability.")
                .input(
                        "Grid",
                        "Optional. The same model's predictions for all combinations of evenly spaced values"
                                + " of the two components. They colour the plot's background.")
                .output("Languages", "For each language: sensitivity, specificity and F1.")
                .output(
                        "Pairs",
                        "For each pair of languages: the AUC with DeLong's limits, the verdict, and a note on how far it can be trusted.")
                .output("Plot", "The view's plot, as an image for reports.")
                .view(
                        "Separability",
                        "The documents on two components, coloured by language, over the classifier's regions. Without"
                                + " components, the AUCs with their limits. It names the pairs about which the classifier learnt nothing.")
                .keywords("AUC, ROC, equivalence, classifier, sensitivity, specificity, F1, SVM");
    }
}
