package org.lexitally.engine.dictionary.io;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.sheet.Ambiguity;
import org.lexitally.engine.internal.sheet.Names;
import org.lexitally.engine.internal.sheet.Sheet;

/**
 * How to split lines whose cells have no one separator.
 *
 * @param header the names of the columns, where the lines have them as keys
 */
record TypedRows(List<String> header, Function<String, String[]> cells) {
    /** The separator that makes the last word of a line its second cell. */
    static final String LAST_SPACE = "last-space";

    private static final Pattern PAIR = Pattern.compile("(?<![\\w:])([A-Za-z][\\w:]*+)=([^\\s;]*+)");
    private static final Pattern AFTER_LABEL = Pattern.compile(" ?[:：](?: |$|(?=[^:：]*+$))| (?:[-–—=→]|[-=]>|<-) |=");
    private static final Pattern LABELLED =
            Pattern.compile("[^:,;|\"=]*?[\\p{L}\\p{M}*)](?:" + AFTER_LABEL + ")(?!//).*");
    private static final Pattern WIDE_GAP = Pattern.compile("\\h{2,}+|\\t");
    private static final Pattern GAP = Pattern.compile("\\h++");

    /** For {@code word=good polarity=positive}, and for {@code joy: happy, glad}. */
    static Optional<TypedRows> ofKeys(List<String> sample, List<String> lines) {
        if (all(sample, line -> PAIR.matcher(line).results().count() > 1)) {
            // What stands before the first key is the entry.
            boolean hasLead = !lead(sample.get(sample.size() - 1)).isEmpty();
            Stream<String> written =
                    lines.stream().flatMap(line -> PAIR.matcher(line).results()).map(pair -> pair.group(1));
            List<String> keys = Stream.concat(hasLead ? Stream.of("entry") : Stream.empty(), written)
                    .distinct()
                    .limit(Sheet.MOST_COLUMNS)
                    .toList();
            return Optional.of(new TypedRows(keys, line -> {
                Map<String, String> values = new HashMap<>(Map.of("entry", lead(line)));
                PAIR.matcher(line).results().forEach(pair -> values.put(pair.group(1), pair.group(2)));
                return keys.stream().map(key -> values.getOrDefault(key, "")).toArray(String[]::new);
            }));
        }
        return all(sample, line -> LABELLED.matcher(line.strip()).matches())
                ? Optional.of(new TypedRows(List.of(), line -> AFTER_LABEL.split(line, 2)))
                : Optional.empty();
    }

    private static String lead(String line) {
        Matcher pair = PAIR.matcher(line);
        return pair.find() ? StringUtils.stripEnd(line.substring(0, pair.start()), ".,; ") : line;
    }

    /** For lines with no usual separator. Phrases have spaces too, so single ones are evident only before numbers. */
    static Optional<TypedRows> ofSpaces(List<String> sample) {
        int numbers = 0;
        while (all(sample, endsInNumbers(numbers + 1))) {
            numbers++;
        }
        boolean wide = all(sample, line -> WIDE_GAP.matcher(line.strip()).find());
        if (numbers > 1 || (numbers == 1 && !wide)) {
            return Optional.of(lastWords(numbers));
        }
        if (wide) {
            return Optional.of(new TypedRows(List.of(), line -> WIDE_GAP.split(line, -1)));
        }
        String likeliest = likeliestSeparator(sample);
        if (!likeliest.isEmpty()) {
            throw new Ambiguity(
                    "A line such as \"" + sample.get(sample.size() - 1).strip()
                            + "\" may be one entry or several cells. If one, give none as the separator.",
                    Proposal.of(ReadingSettings.SEPARATOR, likeliest));
        }
        return Optional.empty();
    }

    /** Empty where the lines look like entries. */
    private static String likeliestSeparator(List<String> sample) {
        if (all(sample, line -> line.matches("[^:]+(?::[^:]+){2,}"))) {
            return ":";
        }
        long runs = sample.stream()
                .filter(line -> line.strip().matches("(?:[^\\s,;]++ ++){3,}+[^\\s,;]*[\\p{L}*]"))
                .count();
        if (2 * runs > sample.size() || all(sample, line -> line.matches("\\S*\\d .*"))) {
            return "space";
        }
        List<String> last = sample.stream()
                .map(line -> StringUtils.substringAfterLast(line.strip(), ' '))
                .toList();
        boolean labels = 2 * new HashSet<>(last).size() <= last.size() || all(last, Names::isUsualCategory);
        return labels && all(last, word -> !word.isEmpty()) ? LAST_SPACE : "";
    }

    private static Predicate<String> endsInNumbers(int count) {
        return line -> {
            List<String> words = List.of(GAP.split(line.strip(), -1));
            return words.size() > count && Decimals.isNumber(words.get(words.size() - count));
        };
    }

    /** All but the last few words as one cell, and then those as a cell each. */
    static TypedRows lastWords(int count) {
        return new TypedRows(List.of(), line -> {
            List<String> words = List.of(GAP.split(line, -1));
            int cut = Math.max(1, words.size() - count);
            return Stream.concat(
                            Stream.of(String.join(" ", words.subList(0, cut))),
                            words.stream().skip(cut))
                    .toArray(String[]::new);
        });
    }

    /** Whether nine in ten lines have the trait, apart from a title or header. */
    private static boolean all(List<String> sample, Predicate<String> trait) {
        List<String> lines = sample.size() > 2 ? sample.subList(1, sample.size()) : sample;
        return !lines.isEmpty() && 10 * lines.stream().filter(trait).count() >= 9L * lines.size();
    }
}
