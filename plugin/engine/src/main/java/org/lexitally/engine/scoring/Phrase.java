package org.lexitally.engine.scoring;

import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.text.Tokenizer;
import org.lexitally.engine.text.Tokens;

/** An entry's text as a run of one or more patterns. Spellings that fold alike are equal phrases. */
final class Phrase {
    /** For each token, {@link #step} of its pattern. */
    final int[] steps;

    final int words;
    final int fixedCharacters;
    final boolean exact;
    /** Whether a word follows a sentence end, so that the phrase cannot match where the text is written the same. */
    final boolean spansSentences;
    /** The folded tokens. Equal phrases have equal keys, and a key settles the last ties between entries. */
    final String key;

    /** In an entry of stems, a word with a wildcard is still compared with the word as written. */
    Phrase(Tokens entry, Match match, Patterns patterns) {
        steps = new int[entry.size()];
        var folded = new StringBuilder();
        int wordCount = 0;
        int characters = 0;
        int wildcards = 0;
        boolean ended = false;
        boolean spans = false;
        boolean stems = false;
        for (int token = 0; token < steps.length; token++) {
            CharSequence form = entry.form(token);
            boolean stem =
                    match == Match.STEM && entry.isWord(token) && form.chars().noneMatch(c -> c == Tokenizer.WILDCARD);
            steps[token] = step(stem ? patterns.addStem(form) : patterns.add(form), entry.isAttached(token));
            stems |= stem;
            spans |= ended && entry.isWord(token);
            ended |= entry.endsSentence(token);
            wordCount += entry.isWord(token) ? 1 : 0;
            characters += form.length();
            folded.append(entry.isAttached(token) ? '\t' : ' ');
            for (int i = 0; i < form.length(); i++) {
                folded.append(form.charAt(i));
                wildcards += form.charAt(i) == Tokenizer.WILDCARD ? 1 : 0;
            }
        }
        words = wordCount;
        fixedCharacters = characters - wildcards;
        exact = wildcards == 0 && !stems;
        spansSentences = spans;
        key = folded.append(stems ? "\0" : "").toString();
    }

    /** A pattern, and whether its token must touch the one before it. */
    static int step(int pattern, boolean attached) {
        return 2 * pattern + (attached ? 1 : 0);
    }

    static int pattern(int step) {
        return step / 2;
    }

    static boolean isAttached(int step) {
        return step % 2 == 1;
    }
}
