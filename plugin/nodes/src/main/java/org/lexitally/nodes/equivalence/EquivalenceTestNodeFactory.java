package org.lexitally.nodes.equivalence;

import org.lexitally.engine.ops.compare.equivalence.Equivalence;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;

/** The Equivalence Test node. */
public final class EquivalenceTestNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(
                        Equivalence.WITH_ONE_DETAIL,
                        EquivalenceTestParameters.class,
                        "Equivalence Test",
                        "equivalence.png")
                .summary("Tests which categories can be pooled across languages, from translations of the same texts.")
                .details("""
                <p>Takes the raw scores of documents that exist in several languages, with one row for each document and
                language. <b>Open the view for the answer</b>: which categories can be pooled raw, which after
                standardizing within languages, and which not at all. That goes by the intraclass correlations (ICCs)
                that Agreement gives.</p>
                <p>It also runs the classification test of Dudău and Sava (2021). Three quarters of the documents train a
                support vector machine (SVM) to tell the languages apart by their scores, and the rest test it. An AUC of
                0.5 is guessing, and below 0.7 a pair of languages is <i>equivalent</i>. The paper's four scenarios use a
                linear SVM on two principal components: standardized around the grand mean or within languages, with all
                categories or content alone. Two more use an RBF kernel on all categories, and can find what those
                miss.</p>
                <p>It needs 8 documents, and about 80 for AUCs that say much. Above 10,000 rows, the classifiers get a
                random sample of the documents. For another classifier, use Language Separability.</p>
                <p><b>Example.</b> Talks score 1, 3, 5, … on <i>we</i> in English and 2, 4, 6, … in Dutch. The languages
                order the talks alike, but Dutch is a point higher. So <i>we</i> can be pooled after standardizing.</p>
                """)
                .input("Scores", "One row for each document and language, as Category Scorer gives them.")
                .input(
                        "Dictionary",
                        "Optional, for scores that were read from a file: the dictionary that gave them. It tells"
                                + " parent categories from their subcategories.")
                .output(
                        "AUCs",
                        "For each scenario and pair of languages: the AUC, its confidence interval and a verdict.")
                .output(
                        "Details",
                        "Sensitivity, specificity and F1 for each scenario and language. The dialog can choose the"
                                + " answer for each category instead, or the split of the documents.")
                .output("Figure", "The test documents on two principal components, for the paper's four scenarios.")
                .view("Answer", "Which categories can be pooled, with the AUCs, the figure and a methods paragraph.")
                .keywords("equivalence, multilingual, pooling, measurement invariance, SVM, PCA, AUC, ICC, LIWC");
    }
}
