package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.Tokens;

/**
 * Finds the patterns that take several words of a script without spaces. Such a pattern starts and ends where words
 * do, and it does not matter how ICU has split what lies between.
 */
final class UnspacedMatcher {
    private final Patterns patterns;
    private final TextRules rules;

    /** A pattern, and the last token that it takes. */
    record Run(int pattern, int last) {}

    UnspacedMatcher(Patterns patterns, TextRules rules) {
        this.patterns = patterns;
        this.rules = rules;
    }

    /** Most words that could begin a run do not. Each of those gets a form that says so, and can then match by itself. */
    void endRuns(Tokens tokens, Forms forms, int[] formOfToken) {
        for (int token = 0; token < tokens.size(); token++) {
            int form = formOfToken[token];
            if (forms.beginsRun(form) && !mayGoOn(forms.patterns(form), tokens, token)) {
                formOfToken[token] = forms.withoutRun(form);
            }
        }
    }

    private boolean mayGoOn(int[] ofToken, Tokens tokens, int token) {
        if (token + 1 >= tokens.size() || !tokens.isWord(token + 1)) {
            return false;
        }
        char next = tokens.initial(token + 1);
        for (int pattern : ofToken) {
            if (patterns.isBeginning(pattern) && patterns.child(pattern, next) != 0) {
                return true;
            }
        }
        return false;
    }

    List<Run> from(Tokens tokens, int first) {
        List<Run> found = new ArrayList<>();
        String word = tokens.folded(first);
        extend(node(word), tokens, first, found);
        for (String part : rules.parts(word)) {
            if (word.endsWith(part)) {
                extend(node(part), tokens, first, found);
            }
        }
        return found;
    }

    private int node(String word) {
        int node = patterns.child(0, word.charAt(0));
        for (int i = 1; i < word.length() && node != 0; i++) {
            node = patterns.child(node, word.charAt(i));
        }
        return node;
    }

    private void extend(int from, Tokens tokens, int first, List<Run> found) {
        int node = from;
        for (int last = first + 1; patterns.isBeginning(node) && last < tokens.size() && tokens.isWord(last); last++) {
            CharSequence word = tokens.form(last);
            for (int i = 1; i <= word.length() && node != 0; i++) {
                node = patterns.child(node, word.charAt(i - 1));
                if (node != 0 && patterns.starred(node) != 0) {
                    found.add(new Run(patterns.starred(node), last));
                }
                if (patterns.isExact(node)
                        && (i == word.length()
                                || rules.parts(word)
                                        .contains(word.subSequence(0, i).toString()))) {
                    found.add(new Run(node, last));
                }
            }
        }
    }
}
