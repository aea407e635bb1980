package org.lexitally.engine.ops.score.sentiment;

import java.util.function.Consumer;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.Tokenizer;
import org.lexitally.engine.internal.text.Tokens;

/** Cuts texts where the tokenizer ends a sentence. An emoticon after the end stays with its sentence. For one thread. */
final class SentenceCutter {
    private final Tokenizer tokenizer;

    SentenceCutter(TextRules rules) {
        tokenizer = new Tokenizer(rules);
    }

    /** Gives at least one piece, and only pieces with a word unless the text has none. */
    void cut(String text, Consumer<String> sentences) {
        Tokens tokens = tokenizer.tokens();
        int start = 0;
        int cut = -1;
        int lastEnd = 0;
        boolean worded = false;
        for (tokenizer.start(text); tokenizer.next(); ) {
            for (int token = 0; token < tokens.size(); token++) {
                // Quotes and the Spanish ¿ belong to the word that they touch.
                if (cut >= 0 && hasSpace(text, lastEnd, tokens.start(token))) {
                    cut = tokens.start(token);
                }
                if (tokens.isWord(token) && cut >= 0) {
                    sentences.accept(text.substring(start, cut));
                    start = cut;
                    cut = -1;
                }
                worded |= tokens.isWord(token);
                lastEnd = tokens.end(token);
                cut = worded && tokens.endsSentence(token) ? lastEnd : cut;
            }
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
