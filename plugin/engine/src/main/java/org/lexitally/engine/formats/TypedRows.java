package org.lexitally.engine.formats;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lexitally.engine.sheet.Sheet;
import org.lexitally.engine.table.Decimals;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;

/** Splits lines whose cells have no one separator. Each method takes sample lines, and gives how to split them all. */
final class TypedRows {
    private static final double MOST = 0.8;
    private static final Pattern PAIR = Pattern.compile("(\\w++)=(\\S*+)");
    private static final Pattern PAIRS = Pattern.compile("\\w++=\\S++(?: ++\\w++=\\S++)++\\s*+");
    private static final Pattern LABELLED = Pattern.compile("[^:,;|\"]*[\\p{L}*]:(?: .*)?");
    private static final Pattern WIDE_GAP = Pattern.compile("\\h{2,}+|\\t");
    private static final Pattern GAP = Pattern.compile("\\h++");

    private TypedRows() {}

    /** For {@code word=good polarity=positive}, and for {@code joy: happy, glad}. */
    static Optional<Function<String, String[]>> ofKeys(List<String> sample) {
        if (most(sample, PAIRS.asMatchPredicate())) {
            List<String> keys = keys(
                    sample.stream().filter(PAIRS.asMatchPredicate()).findFirst().orElseThrow());
            return Optional.of(line -> {
                Map<String, String> values = new HashMap<>();
                PAIR.matcher(line).results().forEach(pair -> values.put(pair.group(1), pair.group(2)));
                return keys.stream().map(key -> values.getOrDefault(key, "")).toArray(String[]::new);
            });
        }
        return most(sample, line -> LABELLED.matcher(line.strip()).matches())
                ? Optional.of(line -> line.split(":(?: |$)", 2))
                : Optional.empty();
    }

    /** The keys, where the line has pairs of a key and a value. */
    static Optional<String[]> header(String line) {
        return PAIRS.matcher(line).matches() ? Optional.of(keys(line).toArray(String[]::new)) : Optional.empty();
    }

    private static List<String> keys(String line) {
        return PAIR.matcher(line).results().map(pair -> pair.group(1)).toList();
    }

    /** For columns that are set apart by spaces, which phrases also have. */
    static Optional<Function<String, String[]>> ofSpaces(String name, List<String> sample) {
        if (most(sample, line -> WIDE_GAP.matcher(line.strip()).find())) {
            return Optional.of(line -> WIDE_GAP.split(line, -1));
        }
        List<List<String>> rows = sample.stream()
                .map(line -> List.of(GAP.split(line.strip(), -1)))
                .toList();
        int width = rows.isEmpty() ? 0 : rows.get(0).size();
        boolean grid = width > 1 && rows.stream().allMatch(words -> words.size() == width);
        if (grid && most(rows, words -> Sheet.isUsualCategory(words.get(1)))) {
            return Optional.of(line -> lastWords(line, width - 1));
        }
        if (grid
                && !most(rows, endsInLabel(width - 2))
                && rows.stream().map(words -> words.get(1)).distinct().count() * 3 <= rows.size()
                && rows.stream().map(words -> words.get(1)).distinct().count() > 1) {
            throw new InputException(
                    name + " can be read in several ways. Its lines, such as \""
                            + sample.get(0).strip()
                            + "\", may be phrases or entries with their category. Give the separator as none or as space.",
                    Option.SEPARATOR);
        }
        int labels = 0;
        while (most(rows, endsInLabel(labels))) {
            labels++;
        }
        int cells = labels;
        return cells == 0 ? Optional.empty() : Optional.of(line -> lastWords(line, cells));
    }

    /** Whether the word so far from the end is a number, or a code in capitals after words that have none. */
    private static Predicate<List<String>> endsInLabel(int fromEnd) {
        return words -> {
            String word = words.size() > fromEnd + 1 ? words.get(words.size() - 1 - fromEnd) : "";
            return Decimals.isNumber(word)
                    || (word.matches("[A-Z]{3,}")
                            && words.get(0).equals(words.get(0).toLowerCase(Locale.ROOT)));
        };
    }

    /** All but the last few words as one cell, and then those as a cell each. */
    private static String[] lastWords(String line, int count) {
        List<String> words = List.of(GAP.split(line, -1));
        int cut = Math.max(1, words.size() - count);
        return Stream.concat(
                        Stream.of(String.join(" ", words.subList(0, cut))),
                        words.stream().skip(cut))
                .toArray(String[]::new);
    }

    private static <T> boolean most(List<T> sample, Predicate<T> trait) {
        long count = sample.stream().filter(trait).count();
        return count > 0
                && (count >= MOST * sample.size()
                        || (sample.size() < 4 && count > 1 && trait.test(sample.get(sample.size() - 1))));
    }
}
