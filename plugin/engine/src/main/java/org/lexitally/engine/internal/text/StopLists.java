package org.lexitally.engine.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.StopWords;

/** Finds a language's stop words, of which the built-in ones are among Lucene's resources. */
public final class StopLists {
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
        String file =
                switch (language.code()) {
                    case "da" -> "snowball/danish_stop.txt";
                    case "de" -> "snowball/german_stop.txt";
                    case "en" -> "snowball/english_stop.txt";
                    case "es" -> "snowball/spanish_stop.txt";
                    case "fi" -> "snowball/finnish_stop.txt";
                    case "fr" -> "snowball/french_stop.txt";
                    case "hu" -> "snowball/hungarian_stop.txt";
                    case "it" -> "snowball/italian_stop.txt";
                    case "nb", "nn", "no" -> "snowball/norwegian_stop.txt";
                    case "nl" -> "snowball/dutch_stop.txt";
                    case "pt" -> "snowball/portuguese_stop.txt";
                    case "ru" -> "snowball/russian_stop.txt";
                    case "sv" -> "snowball/swedish_stop.txt";
                    case "cs" -> "cz/stopwords.txt";
                    case "ar",
                            "bg",
                            "bn",
                            "ca",
                            "el",
                            "et",
                            "eu",
                            "fa",
                            "ga",
                            "gl",
                            "hi",
                            "hy",
                            "id",
                            "lt",
                            "lv",
                            "ne",
                            "ro",
                            "sr",
                            "ta",
                            "te",
                            "th",
                            "tr" -> language.code() + "/stopwords.txt";
                    default -> "";
                };
        if (file.isEmpty()) {
            return "";
        }
        try (InputStream list = Objects.requireNonNull(
                StopLists.class.getResourceAsStream("/org/apache/lucene/analysis/" + file), file)) {
            return new String(list.readAllBytes(), StandardCharsets.UTF_8).replaceAll("#.*", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
