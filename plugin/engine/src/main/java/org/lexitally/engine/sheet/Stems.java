package org.lexitally.engine.sheet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.text.Folding;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Stemmer;

/**
 * Tells a lexicon of stems from one of words. A stemmer leaves about half of a list of words unchanged, and over nine
 * in ten of a list of stems. It leaves many names unchanged too, but those often end in a vowel.
 */
final class Stems {
    private static final int FEWEST_WORDS = 50;
    private static final int MOST_WORDS = 5000;
    private static final double LEAST_UNCHANGED = 0.88;
    private static final double MOST_OPEN = 0.1;

    /** Short words are their own stems in any list. */
    private static final Pattern LONG_WORD = Pattern.compile("[\\p{IsLatin}\\p{IsCyrillic}]{5,}");

    /** Tried where the entries have no language. Romance stemmers leave most foreign words unchanged. */
    private static final List<Language> USUAL = List.of(new Language("en"), new Language("nl"), new Language("de"));

    private Stems() {}

    static boolean found(String source, List<Entry> entries, Consumer<String> warnings) {
        Map<@Nullable Language, Set<String>> words = new HashMap<>();
        int step = 1 + entries.size() / (20 * MOST_WORDS);
        for (int i = 0; i < entries.size(); i += step) {
            String text = Objects.requireNonNullElse(entries.get(i).text(), "");
            if (text.endsWith("*")) {
                return false;
            }
            Set<String> sample = words.computeIfAbsent(entries.get(i).language(), language -> new HashSet<>());
            if (sample.size() < MOST_WORDS && LONG_WORD.matcher(text).matches()) {
                sample.add(Folding.caseless(text));
            }
        }
        // The columns of one table are all stems or all words, and some stemmers do little.
        if (words.isEmpty()
                || !words.entrySet().stream().allMatch(sample -> areStems(sample.getKey(), sample.getValue()))) {
            return false;
        }
        warnings.accept(source + " holds stems, so the texts are stemmed in their language to match it.");
        return true;
    }

    private static boolean areStems(@Nullable Language language, Set<String> words) {
        if (words.size() < FEWEST_WORDS
                || share(words, word -> "aeou".indexOf(word.charAt(word.length() - 1)) >= 0) > MOST_OPEN) {
            return false;
        }
        if (language == null && share(words, word -> word.charAt(0) > 'ɏ') > 0.5) {
            return false;
        }
        return (language == null ? USUAL : List.of(language))
                .stream()
                        .flatMap(each -> Stemmer.of(each).stream())
                        .anyMatch(stemmer ->
                                share(words, word -> stemmer.stem(word).equals(word)) >= LEAST_UNCHANGED);
    }

    private static double share(Set<String> words, Predicate<String> trait) {
        return (double) words.stream().filter(trait).count() / words.size();
    }
}
