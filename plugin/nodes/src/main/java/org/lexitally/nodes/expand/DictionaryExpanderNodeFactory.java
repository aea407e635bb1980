package org.lexitally.nodes.expand;

import org.lexitally.engine.ops.dictionary.expand.Expander;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Dictionary Expander node. */
public final class DictionaryExpanderNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        Expander.OPERATION, DictionaryExpanderParameters.class, "Dictionary Expander", "expander.png")
                .summary("Suggests more entries for each category, from the words of your texts.")
                .details("""
                <p>Start with about five seed words for each category. The node ranks the other words of your texts:
                first the inflected forms of the seeds, then words that are spelt like them or used in the same
                contexts. It needs no download, and works best from 200,000 words on. Give the texts' language.</p>
                <p><b>The suggestions are for people to judge.</b> Expect about half of the first twenty to fit.
                Opposites share their contexts, so <i>glad</i> may be offered for sadness. Seeds of other categories
                count against a word, so it helps to add a category for the opposite.</p>
                <p>Write yes or no in the column <tt>Accept</tt>. For another round, concatenate the marked table with
                the seeds, and mark those yes too. Accepted words become seeds. Rejected words count against those
                like them, and are not offered for that category again. Read the marked table with CSV Reader or Excel
                Reader here, since Dictionary Reader passes on only the accepted rows.</p>
                <p><b>Example.</b> For the seeds <i>pain</i>, <i>sick</i> and <i>doctor</i>, it may offer
                <i>doctors</i> (a form of doctor), <i>painkiller</i> (contains pain) and <i>nurse</i> (used like
                doctor).</p>
                """)
                .input("Texts", "The corpus: texts like those that you will score.")
                .input("Dictionary", "The seeds. A row with no in its column Accept is a rejected word.")
                .input(
                        "Word vectors",
                        "Optional. A string column of words, and a numeric column for each dimension, in the language of"
                                + " the texts.")
                .output(
                        "Suggestions",
                        "A dictionary table, with each category's best word first. Similarity ranks the words, and is no"
                                + " probability. Each has its Count, an Example, a Reason, and an empty cell in Accept.")
                .keywords("seed words, synonyms, word list, lexicon, embeddings, word2vec, inflections, construct");
    }
}
