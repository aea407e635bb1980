package org.lexitally.engine.ops.dictionary.explain;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.TextScorer;
import org.lexitally.engine.internal.text.Tokenizer;
import org.lexitally.engine.text.TextSplitter;

/**
 * Splits texts into passages. A passage is a stretch that gets the same matches alone as within its text, whichever rows
 * are removed from the dictionary. Most are one word: only a phrase, or an entry with the words that its condition
 * tests, makes a longer one. For one language and one thread.
 */
final class PassageSplitter implements MatchLister.Listener {
    /** The scripts without spaces start here, with Thai. An entry in them may match several words. */
    private static final char UNSPACED = 0xe00;

    /** The punctuation of Chinese and Japanese starts here. No space follows it. */
    private static final char IDEOGRAPHIC_SIGNS = 0x3000;

    private final IndexedDictionary dictionary;
    private final MatchLister lister;
    private final String language;
    private final TextSplitter tokens;
    private final Tokenizer entryTokenizer;
    private final IdentityHashMap<List<Entry>, ContextSize> contexts = new IdentityHashMap<>();
    /** The tokens before which a cut may fall. */
    private final BitSet cuts = new BitSet();

    private int[] starts = new int[64];
    private int size;

    /** How many tokens on each side the conditions of an entry look at. */
    private record ContextSize(int before, int after) {}

    /** The finder must have every row that {@link #spansWords}. */
    PassageSplitter(IndexedDictionary dictionary, TextScorer finder, String language) {
        this.dictionary = dictionary;
        lister = new MatchLister(finder, this);
        this.language = language;
        tokens = finder.rules(language).splitter();
        entryTokenizer = new Tokenizer(finder.rules(language));
    }

    /** Whether a match of this row may depend on more than one word. */
    static boolean spansWords(Entry row) {
        String text = row.text();
        return text != null
                && (row.condition() != null
                        || !text.chars().allMatch(c -> c == '*' || (c < UNSPACED && Character.isLetter(c))));
    }

    /** Where each passage starts, and then the text's end. */
    int[] split(String content) {
        allowCutsBetweenWords(content);
        lister.list(content, language);
        int[] places = new int[cuts.cardinality() + 2];
        int count = 1;
        for (int token = cuts.nextSetBit(0); token >= 0; token = cuts.nextSetBit(token + 1)) {
            places[count++] = starts[token];
        }
        places[count] = content.length();
        return places;
    }

    private void allowCutsBetweenWords(String content) {
        size = 0;
        cuts.clear();
        boolean afterWord = false;
        char last = 0;
        for (tokens.read(content); tokens.nextToken(); ) {
            int start = tokens.start();
            boolean word = tokens.isWord();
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
            last = content.charAt(tokens.end() - 1);
        }
    }

    @Override
    public void hit(MatchLister.Hit hit) {
        // A finder reports no hits.
    }

    /** Forbids the cuts within an occurrence, and within the context that its conditions test. */
    @Override
    public void occurrence(int start, int end, List<Entry> rows) {
        ContextSize context = contexts.computeIfAbsent(rows, this::context);
        cuts.clear(Math.max(0, firstFrom(start) - context.before + 1), firstFrom(end) + context.after);
    }

    private int firstFrom(int place) {
        int found = Arrays.binarySearch(starts, 0, size, place);
        return found < 0 ? -found - 1 : found;
    }

    private ContextSize context(List<Entry> rows) {
        int before = 0;
        int after = 0;
        for (Entry row : rows) {
            Condition condition = dictionary.original(row).condition();
            if (condition == null) {
                continue;
            }
            int length = Math.max(1, entryTokenizer.entry(condition.words()).size());
            if (condition.kind() == Condition.Kind.FOLLOWED_BY) {
                after = Math.max(after, length);
            } else {
                before = Math.max(before, length);
            }
        }
        return new ContextSize(before, after);
    }
}
