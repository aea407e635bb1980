package org.lexitally.engine.ops.dictionary.explain;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.Tokenizer;
import org.lexitally.engine.internal.text.Tokens;

/**
 * Cuts texts into passages that score alone as they do in their text, whichever rows the dictionary loses. Most are
 * one word. No cut falls inside a place where a phrase fits, or between an entry and what its condition looks at. For
 * one language and one thread.
 */
final class Cutter implements MatchLister.Listener {
    /** The scripts without spaces lie above this, and an entry in them may take several words. */
    private static final char UNSPACED = 0xe00;

    private static final char IDEOGRAPHIC_SIGNS = 0x3000;

    private final Lexicon lexicon;
    private final MatchLister lister;
    private final Tokenizer tokenizer;
    private final IdentityHashMap<List<Entry>, Reach> reaches = new IdentityHashMap<>();
    /** The tokens before which a cut may fall. */
    private final BitSet cuts = new BitSet();

    private int[] starts = new int[64];
    private int size;

    /** How many tokens on each side the conditions of an entry look at. */
    private record Reach(int before, int after) {}

    /** The probe must have the rows that {@link #binds}. */
    Cutter(Lexicon lexicon, Scorer probe, String language) {
        this.lexicon = lexicon;
        lister = new MatchLister(probe, this);
        tokenizer = new Tokenizer(probe.rules(new Text(null, language)));
    }

    /** Whether a row may concern more than one word. */
    static boolean binds(Entry row) {
        String text = row.text();
        return text != null
                && (row.condition() != null
                        || !text.chars().allMatch(c -> c == '*' || (c < UNSPACED && Character.isLetter(c))));
    }

    /** Where each passage starts, and then the text's end. */
    int[] cut(String content, String language) {
        read(content);
        lister.list(content, language);
        int[] places = new int[cuts.cardinality() + 2];
        int count = 1;
        for (int token = cuts.nextSetBit(0); token >= 0; token = cuts.nextSetBit(token + 1)) {
            places[count++] = starts[token];
        }
        places[count] = content.length();
        return places;
    }

    private void read(String content) {
        size = 0;
        cuts.clear();
        Tokens tokens = tokenizer.tokens();
        boolean afterWord = false;
        char last = 0;
        for (tokenizer.start(content); tokenizer.next(); ) {
            for (int token = 0; token < tokens.size(); token++) {
                int start = tokens.start(token);
                boolean word = tokens.isWord(token);
                boolean inRun = word && afterWord && last >= UNSPACED && content.charAt(start) >= UNSPACED;
                boolean afterSign = word && !afterWord && last >= IDEOGRAPHIC_SIGNS && !Character.isSurrogate(last);
                if (size > 0 && start > 0 && !inRun && (afterSign || content.charAt(start - 1) <= ' ')) {
                    cuts.set(size);
                }
                if (size == starts.length) {
                    starts = Arrays.copyOf(starts, 2 * size);
                }
                starts[size++] = start;
                afterWord = word;
                last = content.charAt(tokens.end(token) - 1);
            }
        }
    }

    @Override
    public void hit(MatchLister.Hit hit) {
        // A probe has none.
    }

    @Override
    public void occurrence(int start, int end, List<Entry> rows) {
        Reach reach = reaches.computeIfAbsent(rows, this::reach);
        cuts.clear(Math.max(0, firstFrom(start) - reach.before + 1), firstFrom(end) + reach.after);
    }

    private int firstFrom(int place) {
        int found = Arrays.binarySearch(starts, 0, size, place);
        return found < 0 ? -found - 1 : found;
    }

    private Reach reach(List<Entry> rows) {
        int before = 0;
        int after = 0;
        for (Entry row : rows) {
            Condition condition = lexicon.rows.get(lexicon.number(row)).condition();
            if (condition == null) {
                continue;
            }
            int tokens = Math.max(1, tokenizer.entry(condition.words()).size());
            if (condition.kind() == Condition.Kind.FOLLOWED_BY) {
                after = Math.max(after, tokens);
            } else {
                before = Math.max(before, tokens);
            }
        }
        return new Reach(before, after);
    }
}
