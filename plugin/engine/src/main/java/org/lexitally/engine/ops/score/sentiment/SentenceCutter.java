package org.lexitally.engine.ops.score.sentiment;

import java.util.function.Consumer;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.TextSplitter;

/**
 * Cuts texts into sentences for scoring. An emoticon after a sentence's end stays with that sentence, and no character
 * is left out. For one thread.
 */
final class SentenceCutter {
    private final TextSplitter splitter;

    SentenceCutter(TextRules rules) {
        splitter = rules.splitter();
    }

    /** Gives at least one piece, and only pieces with a word unless the text has none. */
    void cut(String text, Consumer<String> sentences) {
        int start = 0;
        int cut = -1;
        int lastEnd = 0;
        boolean worded = false;
        for (splitter.read(text); splitter.nextToken(); ) {
            // Quotes and the Spanish ¿ belong to the word that they touch.
            if (cut >= 0 && hasSpace(text, lastEnd, splitter.start())) {
                cut = splitter.start();
            }
            if (splitter.isWord() && cut >= 0) {
                sentences.accept(text.substring(start, cut));
                start = cut;
                cut = -1;
            }
            worded |= splitter.isWord();
            lastEnd = splitter.end();
            cut = worded && splitter.endsSentence() ? lastEnd : cut;
        }
        sentences.accept(text.substring(start));
    }

    private static boolean hasSpace(String text, int from, int to) {
        int at = from;
        while (at < to && text.charAt(at) > ' ') {
            at++;
        }
        return at < to;
    }
}
