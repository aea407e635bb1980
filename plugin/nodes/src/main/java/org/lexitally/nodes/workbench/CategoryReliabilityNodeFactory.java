package org.lexitally.nodes.workbench;

import org.lexitally.engine.ops.score.reliability.Reliability;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.text.CategoryParameters;
import org.lexitally.nodes.text.Ports;

/** The Category Reliability node. */
public final class CategoryReliabilityNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        Reliability.OPERATION, CategoryParameters.class, "Category Reliability", "reliability.png")
                .summary("Tells whether the entries of each category go together in your texts.")
                .details("""
                <p>Treats a category as a scale, each entry that the texts match as an item, and each text as a case.
                <tt>Alpha</tt> is Cronbach's alpha on the entries' percentages of WC. <tt>KR-20</tt> is the same on
                whether each entry occurs at all. Each language gets its own result.</p>
                <p>Expect lower values than in a questionnaire: a writer who has used one word for a thing seldom needs
                the others. KR-20 also rises where texts differ in length, since a long text has more of every entry.
                Compare values only on the same texts.</p>
                <p><b>Example.</b> Three texts of ten words have <i>sad</i> 0, 1 and 2 times, and <i>cry</i> 0, 2 and 1
                times. Alpha is 0.67. The two words occur in the same texts, so KR-20 is 1.</p>
                """)
                .input(Ports.TEXTS)
                .input(Ports.DICTIONARY)
                .input(Ports.STOP_WORDS)
                .output(
                        "Categories",
                        "For each category and language: Alpha, KR-20, and the entries and texts behind them.")
                .output(
                        "Entries",
                        "For each entry that was found: its matches, its correlation with the rest of its"
                                + " category, and the coefficients without it.")
                .keywords("Cronbach, alpha, KR-20, internal consistency, item analysis, dictionary");
    }
}
