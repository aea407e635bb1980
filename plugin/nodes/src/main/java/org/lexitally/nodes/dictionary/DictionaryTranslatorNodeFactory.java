package org.lexitally.nodes.dictionary;

import org.lexitally.engine.ops.dictionary.translate.DictionaryTranslator;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Dictionary Translator node. */
public final class DictionaryTranslatorNodeFactory extends OperationFactory {
    @Override
    protected Description description() {
        return new Description(
                        DictionaryTranslator.OPERATION,
                        DictionaryTranslatorParameters.class,
                        "Dictionary Translator",
                        "dictionary-translator.png")
                .summary("Makes a dictionary for another language, from texts and their translations.")
                .details("""
                <p>Aligns the words of a parallel corpus, and follows each match of your dictionary into the
                translation. A word enters a category where enough of its uses translate that category's entries, so
                the new entries have the forms and senses of the texts. They are extended to their other inflections,
                and keep their weights. A target can be a sentence or a whole document. Give some tens of thousands of
                words or more, on the subjects of your study.</p>
                <p>For words that the corpus lacks, send the dictionary through <i>Text Translator</i> with
                <tt>Entry</tt> as its text column, and connect the result to the third port.</p>
                <p>The result is a draft that <i>Category Scorer</i> takes as it is. Have a speaker of the language
                mark the column <tt>Accept</tt> in a spreadsheet, and test the dictionary with <i>Agreement</i> on
                texts that it was not made from.</p>
                <p><b>Example.</b> An English dictionary has <i>mother</i> under family. Nine of ten uses of the Dutch
                <i>moeder</i> and <i>moeders</i> translate it, so family gets the stem <i>moeder</i>, with a confidence
                of 9 / (10 + 1) = 0.82.</p>
                """)
                .input("Texts", "A parallel corpus, with one row for each target and language.")
                .input("Dictionary", "The dictionary to translate. Only the rows of the source language are used.")
                .input(
                        "Translations",
                        "Optional. The entries with their translations, in the columns Entry and Translated Text.")
                .output(
                        "Entries",
                        "The new dictionary. Each row has its source entry, its confidence, the words that it catches"
                                + " in the corpus, and an example.")
                .output(
                        "Untranslated",
                        "The source dictionary's rows that gave no entry, with how often each matches in the corpus.")
                .keywords("translate, dictionary, lexicon, word alignment, parallel corpus, multilingual");
    }
}
