package org.lexitally.engine.internal.match;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Overlap;

/**
 * The scoring rules at their plainest, for lower-case words separated by spaces and entries of weight 1 that all have
 * one kind of overlap. It tries every entry at every place, on every spelling of a word.
 */
final class ReferenceMatcher {
    private static final Comparator<String> PRECEDENCE = Comparator.<String>comparingInt(entry -> -words(entry).length)
            .thenComparing(entry -> entry.contains("*"))
            .thenComparingInt(entry -> -entry.replaceAll("[* ]", "").length())
            .thenComparing(entry -> entry.replace('*', '\uffff'));

    private final List<Entry> entries;
    private final String[] text;
    private final boolean[] covered;

    ReferenceMatcher(List<Entry> entries, String text) {
        this.entries = entries;
        this.text = words(text);
        covered = new boolean[this.text.length];
    }

    private static String[] words(String text) {
        return text.split(" ");
    }

    int count(Category category) {
        Predicate<Entry> inCategory = entry -> entry.category().lineage().contains(category);
        int count = 0;
        int place = 0;
        while (place < text.length) {
            int here = place;
            Optional<String> winner = entries.stream()
                    .filter(entry -> entry.overlap() == Overlap.DICTIONARY || inCategory.test(entry))
                    .map(Entry::text)
                    .filter(entry -> fits(entry, here))
                    .min(PRECEDENCE);
            int end = place + winner.map(entry -> words(entry).length).orElse(1);
            for (; place < end; place++) {
                covered[place] |= winner.isPresent();
            }
            count += entries.stream().anyMatch(inCategory.and(entry -> winner.equals(Optional.of(entry.text()))))
                    ? 1
                    : 0;
        }
        return count;
    }

    /** The words in any match of the categories counted so far. */
    int coveredWords() {
        int count = 0;
        for (boolean word : covered) {
            count += word ? 1 : 0;
        }
        return count;
    }

    /** The word as it is, without an elided article or a stutter, and broken at a line end with and without the hyphen. */
    private static Stream<String> spellings(String word) {
        return Stream.of(word.replace("-\n", ""), word.replace("-\n", "-"))
                .flatMap(spelt -> Stream.of(
                        spelt, spelt.replaceFirst("^l'(?=a)|^([ab]+)-(?=\\1$)|^([ab])-(?=\\2)|^(b+)-(?=\\3)", "")));
    }

    private boolean fits(String entry, int place) {
        String[] patterns = words(entry);
        for (int i = 0; i < patterns.length; i++) {
            if (place + i >= text.length
                    || spellings(text[place + i])
                            .noneMatch(Pattern.compile(patterns[i].replace("*", ".*"))
                                    .asMatchPredicate())) {
                return false;
            }
        }
        return true;
    }
}
