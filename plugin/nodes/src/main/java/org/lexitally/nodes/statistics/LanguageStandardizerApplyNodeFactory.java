package org.lexitally.nodes.statistics;

import org.lexitally.engine.ops.compare.standardize.StandardizerApply;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Language Standardizer (Apply) node. */
public final class LanguageStandardizerApplyNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        StandardizerApply.OPERATION,
                        StandardizerApplyParameters.class,
                        "Language Standardizer (Apply)",
                        "apply.png")
                .summary("Standardizes new rows with the means and SDs that Language Standardizer found.")
                .details("""
                <p>Applies a standardizer table to other rows, so that test data never shape the scaling. The table says
                which variables to replace, and by which method. A row whose group the table lacks gets missing values,
                and a warning gives their count.</p>
                <p>It finds each score by what it is, whatever its column is called. It refuses scores that are standardized
                already, or were made with another unit, dictionary or setting than those that the table was fitted on.</p>
                <p><b>Example.</b> If the Dutch training texts have a mean of 4 and an SD of 1, a new Dutch score of 7
                becomes 3.</p>
                """)
                .input("Scores", "New rows, with the variables and the group column of the training rows.")
                .input("Standardizer table", "The table of that name from Language Standardizer.")
                .output("Standardized scores", "The input, with new values in the variables' columns.")
                .keywords("z-score, normalize, test data, multilingual");
    }
}
