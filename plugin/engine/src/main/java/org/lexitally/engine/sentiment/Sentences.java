package org.lexitally.engine.sentiment;

import java.util.function.Consumer;
import org.lexitally.engine.text.TextRules;
import org.lexitally.engine.text.Tokenizer;
import org.lexitally.engine.text.Tokens;

/** Cuts texts where the tokenizer ends a sentence. An emoticon after the end stays with its sentence. For one thread. */
final class Sentences {
    private final Tokenizer tokenizer;

    Sentences(TextRules rules) {
        tokenizer = new Tokenizer(rules);
    }

    /** Gives at least one piece, and only pieces with a word unless the text has none. */
    void cut(String text, Consumer<String> sentences) {
        Tokens tokens = tokenizer.tokens();
        int start = 0;
        int end = -1;
        boolean worded = false;
        for (tokenizer.start(text); tokenizer.next(); ) {
            for (int token = 0; token < tokens.size(); token++) {
                if (tokens.isWord(token) && end >= 0) {
                    int cut = opening(text, end, tokens.start(token));
                    sentences.accept(text.substring(start, cut));
                    start = cut;
                    end = -1;
                }
                worded |= tokens.isWord(token);
                end = worded && tokens.endsSentence(token) ? tokens.end(token) : end;
            }
        }
        sentences.accept(text.substring(start));
    }

    /** Quotes and the Spanish ¿ belong to the word that they touch. */
    private static int opening(String text, int end, int word) {
        int at = word;
        while (at > end && text.charAt(at - 1) > ' ') {
            at--;
        }
        return at;
    }
}
