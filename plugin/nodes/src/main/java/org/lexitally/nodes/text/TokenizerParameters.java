package org.lexitally.nodes.text;

import org.knime.node.parameters.Widget;
import org.knime.node.parameters.migration.Migrate;

/** The Tokenizer node's settings. */
final class TokenizerParameters extends TextParameters {
    @Widget(
            title = "N-gram size, at least",
            description =
                    "With 2 here and below, each row is a pair of neighbouring words. Such an n-gram stays within its sentence, and is left out if it holds a stop word.")
    @Migrate(loadDefaultIfAbsent = true)
    int fewestWords = 1;

    @Widget(
            title = "N-gram size, at most",
            description = "Up to 10. Above 1, the column <tt>Words</tt> gives the size of each n-gram.")
    @Migrate(loadDefaultIfAbsent = true)
    int mostWords = 1;

    @Widget(title = Ports.DROP_STOP_WORDS, description = "The other words keep their positions. " + Ports.STOP_LISTS)
    @Migrate(loadDefaultIfAbsent = true)
    boolean dropStopWords;

    @Widget(
            title = "Add stems",
            description =
                    "The column <tt>Stem</tt> has each word without its endings, by Snowball's rules for its language: <i>worried</i> and <i>worries</i> give <i>worri</i>.")
    @Migrate(loadDefaultIfAbsent = true)
    boolean stems;

    @Widget(
            title = "Add offsets",
            description =
                    "The column <tt>Start</tt> has the index of the first character in the text as written, from 0, and <tt>End</tt> the index after the last. As in KNIME's string functions, most emoji take two.")
    @Migrate(loadDefaultIfAbsent = true)
    boolean offsets;
}
