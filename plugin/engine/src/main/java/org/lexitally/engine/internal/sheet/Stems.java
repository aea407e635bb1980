package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.text.Language;

/**
 * Notices a lexicon of stems that does not say so. Only the user can tell, since a stemmer leaves many lists of names and
 * nouns unchanged too.
 */
final class Stems {
    private static final int FEWEST_WORDS = 50;
    private static final int MOST_WORDS = 2000;

    /** Of a list of words, a stemmer leaves about half unchanged. */
    private static final double LEAST_UNCHANGED = 0.88;

    /** Stemmers write no capitals, and short words are their own stems in any list. */
    private static final Pattern LONG_WORD = Pattern.compile("[a-zäöüéèë]{5,}");

    /** Endings that the English stemmer leaves, and that English words lack. */
    private static final Pattern CUT = Pattern.compile("(?:[ai]bl|[ae]nc|[ie]ti|ppi|[^aeiou]li|[st]iv|[^aeiou]ur)$");

    private Stems() {}

    static void check(DictionaryBuilder builder, List<Entry> entries) {
        List<String> words = entries.stream()
                .map(entry -> String.valueOf(entry.text()))
                .filter(LONG_WORD.asMatchPredicate())
                .distinct()
                .limit(MOST_WORDS)
                .toList();
        if (words.size() < FEWEST_WORDS
                || share(words, word -> "aeou".contains(word.substring(word.length() - 1))) > 0.1) {
            return;
        }
        Language language = Objects.requireNonNullElse(entries.get(0).language(), new Language("en"));
        if (Stemmer.of(language)
                .filter(stemmer -> share(words, word -> stemmer.stem(word).equals(word)) >= LEAST_UNCHANGED)
                .isEmpty()) {
            return;
        }
        if (!language.code().equals("en")) {
            builder.warn(
                    builder.name
                            + " is read as whole words, though a stemmer would shorten hardly any. If they are stems, say so in the settings.");
        } else if (share(words, CUT.asPredicate()) > 0.03) {
            String examples = Suggestion.list(
                    words.stream().filter(CUT.asPredicate()).limit(3).toList());
            throw new Ambiguity(
                    "Entries such as " + examples + " may be stems or whole words.", ReadingSettings.STEMS, Choice.YES);
        }
    }

    private static double share(List<String> words, Predicate<String> trait) {
        return (double) words.stream().filter(trait).count() / words.size();
    }
}
