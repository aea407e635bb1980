package org.lexitally.engine.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Finds a language's list of stop words among Lucene's resources. */
public final class StopLists {
    private StopLists() {}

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
