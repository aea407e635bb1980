package org.lexitally.engine.internal.text;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Resources;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.StopWords;

/** Finds a language's stop words, of which the built-in ones are among Lucene's resources. */
public final class StopLists {
    private static final Set<String> FROM_SNOWBALL = Set.of("da de en es fi fr hu it nb nl nn no pt ru sv".split(" "));
    private static final Set<String> IN_OWN_FOLDER =
            Set.of("ar bg bn ca cs el et eu fa ga gl hi hy id lt lv ne ro sr ta te th tr".split(" "));

    private StopLists() {}

    /** The stop words of one language, as its tokenizer folds them. */
    public static Set<String> folded(
            StopWords stopWords, @Nullable Language language, TextRules rules, Consumer<String> warnings) {
        if (stopWords.isEmpty()) {
            return Set.of();
        }
        var reader = new EntryReader(rules);
        Set<String> folded = new HashSet<>();
        Set<String> unusable = new TreeSet<>();
        for (String word : stopWords.ownWords(language)) {
            onlyWord(reader.read(word)).ifPresentOrElse(folded::add, () -> unusable.add(word));
        }
        if (stopWords.hasBuiltIn() && language != null) {
            for (String word : StopWords.parse(text(language).replace(' ', ',')).ownWords(language)) {
                onlyWord(reader.read(word)).ifPresent(folded::add);
            }
        }
        if (rules.spellsOutUmlauts()) {
            folded.addAll(folded.stream().map(Umlauts::speltOut).toList());
        }
        if (!unusable.isEmpty()) {
            warnings.accept(Counted.of(
                            unusable.size(),
                            "stop word is not a single word, and drops",
                            "stop words are not single words, and drop")
                    + " nothing: " + Suggestion.list(unusable) + ".");
        }
        if (folded.isEmpty()) {
            warnings.accept(
                    "There are no stop words for " + (language == null ? "an unknown language" : language.code())
                            + ", so its texts keep all their words.");
        }
        return folded;
    }

    private static Optional<String> onlyWord(List<EntryReader.Piece> entry) {
        List<EntryReader.Piece> words =
                entry.stream().filter(EntryReader.Piece::word).toList();
        return words.size() == 1 && words.get(0).wildcards() == 0
                ? Optional.of(words.get(0).form())
                : Optional.empty();
    }

    /** The list with its comments, or an empty string where there is none. */
    public static String text(Language language) {
        String code = language.code();
        String file;
        if (FROM_SNOWBALL.contains(code)) {
            file = "snowball/" + Stemmer.NAMES.getOrDefault(code, "").toLowerCase(Locale.ROOT) + "_stop.txt";
        } else if (IN_OWN_FOLDER.contains(code)) {
            file = (code.equals("cs") ? "cz" : code) + "/stopwords.txt";
        } else {
            return "";
        }
        return Resources.text(StopLists.class, "/org/apache/lucene/analysis/" + file)
                .replaceAll("#.*", "");
    }
}
