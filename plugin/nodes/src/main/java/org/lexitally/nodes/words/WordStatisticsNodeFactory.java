package org.lexitally.nodes.words;

import org.lexitally.engine.ops.score.words.WordStatistics;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.ViewFactory;
import org.lexitally.nodes.text.Ports;

/** The Word Statistics node. */
public final class WordStatisticsNodeFactory extends ViewFactory {

    @Override
    protected Description description() {
        return new Description(WordStatistics.OPERATION, WordStatisticsParameters.class, "Word Statistics", "words.png")
                .summary("Counts words and collocations, and finds those that mark each group.")
                .details("""
                <p>Lists the words of each language with their frequencies, in the form that a dictionary's entries
                match. It also lists collocations: phrases such as <i>panic attack</i>, whose words come together far
                more often than by chance. A phrase never crosses punctuation, and its words still count by
                themselves.</p>
                <p>With a group column it gives each word's keyness: the log-likelihood G², as quanteda computes it,
                with p adjusted by the Benjamini-Hochberg method, and the log ratio with its confidence interval. Both
                are positive where the group uses the word more than its reference does. Groups are compared within
                each language, never across. G² treats every use as independent, so check how many texts use a word.</p>
                <p><b>Example.</b> Patients write <i>tired</i> 40 times in 10,000 words, and controls 10 times in
                10,000. G² is 19.3, and the log ratio is 2: the rate doubles twice.</p>
                """)
                .input("Texts", "A table with a string column of texts.")
                .input("Dictionary", "Optional. Adds the column Categories, which is missing for words that it lacks.")
                .input(Ports.STOP_WORDS)
                .output(
                        "Words",
                        "Each word or collocation of each language, with its count and its number of texts. With groups"
                                + " it has a row in each comparison, with G2, p and the log ratio.")
                .output("Plot", "The top words, as an image for reports.")
                .view(
                        "Word statistics",
                        "The top words of each group or language, the numbers of words, and the methods.")
                .keywords("frequency, keyness, keywords, collocations, phrases, n-grams, log-likelihood, log ratio");
    }
}
