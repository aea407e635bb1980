package org.lexitally.nodes.dictionary;

import org.lexitally.engine.ops.dictionary.check.Checker;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Dictionary Checker node with all its ports, as older workflows have it. New ones get {@link DictionaryCheckerNodeFactory2}. */
public class DictionaryCheckerNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(
                        Checker.OPERATION, DictionaryCheckerParameters.class, "Dictionary Checker", "checker.png")
                .summary("Finds the faults in a dictionary, and shows how it fares on a corpus.")
                .details("""
                <p>Gives one row for each finding, with its severity and remedy. <i>Errors</i> change scores: entries
                that never match, entries that another always beats, and conflicting weights. <i>Warnings</i> deserve a
                look: duplicates, empty categories, categories that a language lacks, entries written for another tool,
                and stems of up to three letters. <i>Notes</i> do no harm.</p>
                <p>With a corpus, it adds the coverage, the entries that never occur, the words that each short stem
                catches, and the most frequent words that no entry matches.</p>
                <p><b>Example.</b> With <tt>war*</tt> and <tt>warfare</tt> in one category, <tt>war*</tt> is a short
                stem, which in a corpus may fit <i>warm</i>, and <tt>warfare</tt> is shadowed by it.</p>
                """)
                .input("Corpus", "Optional. A table with a string column of texts.")
                .input("Dictionary", "The dictionary to check.")
                .output(
                        "Findings",
                        "One row for each finding, with the gravest first. Over 100 findings open with a summary.")
                .output(
                        "Counts",
                        "The entries of each language and category, with those of its subcategories. With a corpus, how many were found, and in the row for the whole language the % of words in any match.")
                .output(
                        "Unmatched words",
                        "The most frequent words that no entry matches. It is empty without a corpus.")
                .keywords("validate, lint, coverage, duplicates, lexicon");
    }
}
