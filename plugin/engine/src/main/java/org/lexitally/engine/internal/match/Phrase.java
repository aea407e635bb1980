package org.lexitally.engine.internal.match;

import java.util.List;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.text.EntryReader;

/** An entry's text as a run of one or more patterns. Spellings that fold alike are equal phrases. */
final class Phrase {
    /** For each token, {@link #step} of its pattern. */
    final int[] steps;

    final int words;
    final int fixedCharacters;
    final boolean exact;
    final boolean wild;
    /** Whether a word follows a sentence end, so that the phrase cannot match where the text is written the same. */
    final boolean spansSentences;
    /** The folded tokens. Equal phrases have equal keys, and a key settles the last ties between entries. */
    final String key;

    /** In an entry of stems, a word with a wildcard is still compared with the word as written. */
    Phrase(List<EntryReader.Piece> entry, Match match, Patterns patterns) {
        steps = new int[entry.size()];
        var folded = new StringBuilder();
        int wordCount = 0;
        int characters = 0;
        int wildcards = 0;
        boolean ended = false;
        boolean spans = false;
        boolean stems = false;
        for (int token = 0; token < steps.length; token++) {
            EntryReader.Piece piece = entry.get(token);
            int own = piece.wildcards();
            boolean stem = match == Match.STEM && piece.word() && own == 0;
            steps[token] = step(
                    stem ? patterns.addStem(piece.form()) : patterns.add(piece.form(), piece.unspaced()),
                    piece.attached());
            stems |= stem;
            spans |= ended && piece.word();
            ended |= piece.endsSentence();
            wordCount += piece.word() ? 1 : 0;
            characters += piece.form().length();
            wildcards += own;
            folded.append(token == 0 ? "" : piece.attached() ? "\t" : " ").append(piece.form());
        }
        words = wordCount;
        fixedCharacters = characters - wildcards;
        exact = wildcards == 0 && !stems;
        wild = wildcards > 0;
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
