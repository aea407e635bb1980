package org.lexitally.engine.ops.score.sentiment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;

/**
 * A dictionary as VADER reads its files. Of repeated entries the last holds, and since only the text is put in lower
 * case, an entry with a capital never matches. It never changes, and all threads share it.
 */
final class VaderLexicon {
    private static final int SLOTS_PER_WORD = 4;

    private final Map<Integer, String> descriptions = new HashMap<>();
    private final VaderWord[] words;
    private final char[][] spellings;
    private final int[] hashes;

    VaderLexicon(Dictionary dictionary, Polarity polarity, Consumer<String> warnings) {
        Map<String, VaderWord> byText = new HashMap<>();
        VaderWord.ofRules().forEach(text -> byText.put(text, new VaderWord(text)));
        Set<String> unmatchable = new TreeSet<>();
        for (Entry entry : Valences.of(withoutDescriptions(english(dictionary)), polarity, warnings)
                .entries()) {
            String text = Objects.requireNonNull(entry.text());
            VaderWord word = byText.computeIfAbsent(text.replace("\\*", "*"), VaderWord::new);
            word.listed = true;
            word.valence = entry.weight();
            if (entry.match() == Match.STEM || entry.condition() != null || text.matches(".*\\p{Alnum}\\*")) {
                unmatchable.add(text);
            }
        }
        if (!unmatchable.isEmpty()) {
            warnings.accept("VADER knows no wildcards, stems or conditions, so "
                    + Counted.of(unmatchable.size(), "entry matches", "entries match") + " only as written: "
                    + Suggestion.list(unmatchable) + ".");
        }
        words = new VaderWord[Integer.highestOneBit(2 * SLOTS_PER_WORD * byText.size())];
        spellings = new char[words.length][];
        hashes = new int[words.length];
        byText.forEach((text, word) -> {
            char[] spelling = text.toCharArray();
            int slot = slot(spelling, 0, spelling.length, text.hashCode());
            words[slot] = word;
            spellings[slot] = spelling;
            hashes[slot] = text.hashCode() | 1;
        });
    }

    private static List<Entry> english(Dictionary dictionary) {
        List<Entry> entries = dictionary.entries().stream()
                .filter(entry ->
                        entry.language() == null || entry.language().code().equals(Vader.ENGLISH.code()))
                .toList();
        if (entries.isEmpty() && !dictionary.entries().isEmpty()) {
            throw new InputException(
                    "VADER's rules are for English, and the dictionary has no English entries.",
                    SentimentScorer.METHOD);
        }
        return entries;
    }

    /**
     * Dictionary Reader gives VADER's emoji file as a dictionary with no words or weights, in which each emoji has its
     * description as its category. VADER looks up single characters, so longer emoji go by their parts.
     */
    private Dictionary withoutDescriptions(List<Entry> entries) {
        Set<String> lexicons = entries.stream()
                .filter(entry -> entry.weight() != 1
                        || entry.text() == null
                        || entry.text().chars().allMatch(c -> c < 0x80))
                .map(Entry::dictionary)
                .collect(Collectors.toSet());
        List<Entry> rest = new ArrayList<>();
        for (Entry entry : entries) {
            String text = entry.text();
            if (lexicons.contains(entry.dictionary()) || text == null) {
                rest.add(entry);
            } else if (text.codePointCount(0, text.length()) == 1) {
                descriptions.put(text.codePointAt(0), entry.category().toString());
            }
        }
        if (rest.isEmpty() && !entries.isEmpty()) {
            throw new InputException(
                    "The dictionary holds only descriptions of emoji. Add vader_lexicon.txt to it.",
                    DictionaryTable.INPUT);
        }
        return new Dictionary(rest);
    }

    boolean describesEmoji() {
        return !descriptions.isEmpty();
    }

    @Nullable
    String description(int codePoint) {
        return descriptions.get(codePoint);
    }

    /** The word that these characters spell, whose hash is that of a {@link String}, or null. */
    @Nullable
    VaderWord find(char[] lower, int from, int to, int hash) {
        int slot = slot(lower, from, to, hash);
        return hashes[slot] == 0 ? null : words[slot];
    }

    private int slot(char[] lower, int from, int to, int hash) {
        int slot = (hash * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(hashes.length - 1);
        while (hashes[slot] != 0
                && (hashes[slot] != (hash | 1)
                        || !Arrays.equals(spellings[slot], 0, spellings[slot].length, lower, from, to))) {
            slot = (slot + 1) & (hashes.length - 1);
        }
        return slot;
    }
}
