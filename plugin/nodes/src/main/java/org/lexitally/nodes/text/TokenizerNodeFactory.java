package org.lexitally.nodes.text;

import org.lexitally.engine.ops.text.tokenize.WordLister;
import org.lexitally.nodes.bridge.Description;
import org.lexitally.nodes.bridge.OperationFactory;

/** The Tokenizer node. */
public final class TokenizerNodeFactory extends OperationFactory {

    @Override
    protected Description description() {
        return new Description(WordLister.OPERATION, TokenizerParameters.class, "Tokenizer", "tokenizer.png")
                .summary("Lists the words of each text, as Category Scorer counts them.")
                .details("""
                <p>Gives one row for each word, with its source row, sentence and position. This is Category Scorer's
                own tokenizer, so by default a text has as many rows here as its <tt>WC</tt> there.
                <tt>Word</tt> is the word as written, and <tt>Folded</tt> the form that is compared with a dictionary.</p>
                <p>In the standard profile, a hyphenated word, a number, a URL and a hashtag are one word each. French,
                Portuguese and Romanian clitics are words of their own. Punctuation, emoticons and emoji are not words.</p>
                <p>It can also list n-grams, drop stop words, and add each word's stem and its place in the text. To count
                the words, group the result by <tt>Folded</tt> or <tt>Stem</tt>.</p>
                <p><b>Example.</b> The Portuguese <i>Dá-me o guarda-chuva!</i> gives <tt>dá</tt>, <tt>me</tt>,
                <tt>o</tt> and <tt>guarda-chuva</tt>.</p>
                """)
                .input("Texts", "A table with a string column of texts.")
                .input(Ports.STOP_WORDS)
                .output(
                        "Words",
                        "One row for each word or n-gram. Its RowID is the text's, with the position added. To bring in the"
                                + " text's other columns, join Source Row to the input's RowID.")
                .keywords("words, tokens, n-grams, stop words, stemming, split, word count, text");
    }
}
