package org.lexitally.engine.internal.ratings;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.internal.match.Index;
import org.lexitally.engine.internal.text.Punctuation;

/**
 * Finds the scores of a CSV file by their names. Category Scorer's columns, like LIWC's, run from {@code WC} to the
 * punctuation after {@code AllPunc}, and Sentiment Scorer's from {@code Sentiment} to its label. All may have a prefix.
 */
final class NamedScores {
    private static final Set<String> DESCRIPTORS = Set.of("WC", "WPS", "BigWords", "Sixltr", "Dic");
    private static final Set<String> INDICES =
            Stream.of(Index.values()).map(index -> index.title).collect(Collectors.toSet());
    private static final Set<String> PUNCTUATION =
            Stream.of(Punctuation.values()).map(Punctuation::column).collect(Collectors.toSet());
    private static final Map<String, ScoreInfo.Kind> AFTER_SENTIMENT = Map.of(
            "Positive", ScoreInfo.Kind.CATEGORY,
            "Negative", ScoreInfo.Kind.CATEGORY,
            "Matches", ScoreInfo.Kind.DESCRIPTOR,
            "Words", ScoreInfo.Kind.DESCRIPTOR,
            "Sentiment Label", ScoreInfo.Kind.LABEL);

    /** LIWC has its four summary variables between WC and WPS. */
    private static final int FURTHEST_WPS = 5;

    private final Columns input;

    /** The column names without the suffix that a score gets where its name is taken, as in {@code joy (text)}. */
    private final List<String> names;

    private final Map<Integer, ScoreInfo> found = new TreeMap<>();

    /** The prefix of each run of score columns that starts with WC. */
    private final Set<String> prefixes = new HashSet<>();

    private NamedScores(Columns input) {
        this.input = input;
        Set<String> all = new HashSet<>(input.names());
        names = input.names().stream().map(name -> plain(name, all)).toList();
    }

    static Map<Integer, ScoreInfo> in(Columns input) {
        var scores = new NamedScores(input);
        // From the right, so that a run of scores with no punctuation at its end stops where the next run starts.
        for (int column = input.size() - 1; column >= 0; column--) {
            if (!scores.found.containsKey(column)) {
                scores.sentiment(column);
                scores.wordsPerSentence(column);
            }
        }
        if (scores.found.isEmpty()) {
            input.find("WC").ifPresent(start -> scores.categories(start, ""));
        }
        return scores.areInOrder() ? scores.found : Map.of();
    }

    /**
     * Where the columns were sorted or moved, their places say nothing. That shows in a descriptor that stands outside
     * the scores, or in a WC with nothing after it.
     */
    private boolean areInOrder() {
        Set<String> taken = found.values().stream().map(ScoreInfo::name).collect(Collectors.toSet());
        Set<String> outside = Stream.concat(DESCRIPTORS.stream(), Stream.of("AllPunc"))
                .filter(name -> !taken.contains(name))
                .flatMap(name -> prefixes.stream().map(prefix -> prefix + name))
                .collect(Collectors.toSet());
        return !taken.equals(Set.of("WC")) && names.stream().noneMatch(outside::contains);
    }

    private static String plain(String name, Set<String> all) {
        String plain = name.replaceFirst(" \\(#\\d+\\)$", "");
        for (int open = plain.indexOf(" ("); open > 0 && plain.endsWith(")"); open = plain.indexOf(" (", open + 1)) {
            String inside = plain.substring(open + 2, plain.length() - 1);
            if (!inside.startsWith("negated") && (all.contains(plain.substring(0, open)) || all.contains(inside))) {
                return plain.substring(0, open);
            }
        }
        return plain;
    }

    /** The kind of a column that is in no run of scores, by its name alone. */
    static ScoreInfo.Kind kindOf(String name) {
        return name.equals("AllPunc") || PUNCTUATION.contains(name)
                ? ScoreInfo.Kind.PUNCTUATION
                : DESCRIPTORS.contains(name) || INDICES.contains(name)
                        ? ScoreInfo.Kind.DESCRIPTOR
                        : ScoreInfo.Kind.CATEGORY;
    }

    private Optional<String> prefixOf(int column, String score) {
        String name = names.get(column);
        return name.endsWith(score) ? Optional.of(name.substring(0, name.length() - score.length())) : Optional.empty();
    }

    /**
     * The column's name without the prefix. It is empty past the last column, and for a score that was found already.
     */
    private String own(int column, String prefix) {
        if (column >= names.size() || found.containsKey(column)) {
            return "";
        }
        return names.get(column).startsWith(prefix) ? names.get(column).substring(prefix.length()) : names.get(column);
    }

    private void sentiment(int start) {
        prefixOf(start, "Sentiment")
                .filter(prefix -> AFTER_SENTIMENT.containsKey(own(start + 1, prefix)))
                .ifPresent(prefix -> {
                    found.put(start, new ScoreInfo(ScoreInfo.Kind.CATEGORY, "Sentiment"));
                    for (int column = start + 1; AFTER_SENTIMENT.containsKey(own(column, prefix)); column++) {
                        String name = own(column, prefix);
                        found.put(column, new ScoreInfo(Objects.requireNonNull(AFTER_SENTIMENT.get(name)), name));
                    }
                });
    }

    private void wordsPerSentence(int column) {
        prefixOf(column, "WPS")
                .ifPresent(prefix -> IntStream.rangeClosed(1, Math.min(column, FURTHEST_WPS))
                        .map(back -> column - back)
                        .filter(start -> names.get(start).equals(prefix + "WC"))
                        .findFirst()
                        .ifPresent(start -> categories(start, prefix)));
    }

    private void categories(int start, String prefix) {
        prefixes.add(prefix);
        int end = start;
        while (end < names.size() && !found.containsKey(end)) {
            end++;
        }
        int allPunctuation = IntStream.range(start, end)
                .filter(column -> own(column, prefix).equals("AllPunc"))
                .findFirst()
                .orElse(-1);
        if (allPunctuation >= 0) {
            end = allPunctuation + 1;
            while (PUNCTUATION.contains(own(end, prefix))) {
                end++;
            }
        } else {
            while (end > start && (!input.get(end - 1).type().isNumeric() || Guess.isId(input.get(end - 1)))) {
                end--;
            }
        }
        for (int column = start; column < end; column++) {
            String name = own(column, prefix);
            // Before AllPunc, a "Period" is a category.
            boolean category = column < allPunctuation && PUNCTUATION.contains(name);
            found.put(column, new ScoreInfo(category ? ScoreInfo.Kind.CATEGORY : kindOf(name), name));
        }
    }
}
