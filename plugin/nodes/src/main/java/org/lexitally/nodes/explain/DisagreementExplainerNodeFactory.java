package org.lexitally.nodes.explain;

import org.lexitally.engine.ops.dictionary.explain.Explainer;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;
import org.lexitally.nodes.text.Ports;

/** The Disagreement Explainer node. */
public final class DisagreementExplainerNodeFactory extends OperationFactory {
    @Override
    protected Description description() {
        return new Description(
                        Explainer.OPERATION,
                        DisagreementExplainerParameters.class,
                        "Disagreement Explainer",
                        "explainer.png")
                .summary(
                        "Finds the entries that make a category disagree across languages, and the words that it lacks.")
                .details("""
                <p>Takes the same texts in several languages. For each category and language, it lists the entries to
                remove and the words to add that raise ICC(3,1) of the percentages. Each gain comes from scoring again
                with that one edit. The targets are split in two, and an edit that one half suggests is listed only if
                its gain holds on the other. Following all listed edits together lowers no category's ICC by more than
                0.02 on either half, parents and categories that you did not pick included. That takes at least 20
                targets, and works well from about 100. An entry is judged in its own category. To judge it in a
                parent, pick only the parent.</p>
                <p>To repair the dictionary, connect it and the removals to <i>Reference Row Filter</i>, and exclude
                by RowID. <i>Concatenate</i> adds the additions. Read the words and the example first: a right entry
                can disagree too, where one language's grammar needs a word that another's does not. With two
                languages, the scores cannot tell a word too many in one from a word too few in the other. The removal
                is then listed, and <tt>Alternatives</tt> names the addition that you could make in its place.</p>
                <p><b>Example.</b> A Dutch dictionary has <i>ma*</i> for <i>mama</i> under family. It also matches
                <i>maar</i> (but), so Dutch scores rise where the others do not. The removals list <i>ma*</i>, with
                <i>maar</i> as its commonest word.</p>
                """)
                .input("Texts", "A parallel corpus, with one row for each target and language.")
                .input(Ports.DICTIONARY)
                .input(Ports.STOP_WORDS)
                .output(
                        "Removals",
                        "Rows of the dictionary, under their own RowIDs. Each has its gain, its share of the"
                                + " category's matches, the words that it matches, and an example.")
                .output(
                        "Additions",
                        "Words that the category lacks, as new rows for the dictionary, with the same columns.")
                .output(
                        "Categories",
                        "Each category's ICC now, after the removals, and after all edits. A note says why it cannot be"
                                + " explained, or which edit is not listed because it could harm another category.")
                .keywords("ICC, agreement, equivalence, translation, repair, dictionary, parallel corpus");
    }
}
