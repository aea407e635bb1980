package org.lexitally.engine.ops.compare.agreement;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Variables;

/**
 * The different ratings of one variable, read from cells as people type them. Each is numbered when it first occurs.
 */
final class Levels {
    /** More than any coding scheme has. A column with more holds texts or measurements. */
    static final int MOST = 1000;

    private static final int MISSING = -1;

    /**
     * What programs and people write for no rating, beyond {@link Decimals#isMissing}. It means that only among
     * numbers: beside "mild" and "severe", or "+" and "0", it is a rating.
     */
    private static final Pattern NO_NUMBER = Pattern.compile(
            "none|nil|missing|blank|empty|undefined|<na>|n\\.\\s?a\\.?|n\\\\a|\\\\n|k\\.\\s?a\\.?|[-—_/]+|#[\\p{L}/0]+[!?]");

    /** Shorter words that differ by one letter are seldom typing errors. */
    private static final int SHORTEST_MISTYPED = 5;

    private final String variable;
    private final boolean listed;
    private final Map<String, Integer> byCell = new HashMap<>();
    private final Map<String, Integer> byForm = new LinkedHashMap<>();
    private final List<Set<String>> spellings = new ArrayList<>();
    private final Set<String> markers = new TreeSet<>();

    /** @param listed all the ratings in order, or none where the cells are to tell */
    Levels(String variable, List<String> listed) {
        this.variable = variable;
        this.listed = !listed.isEmpty();
        listed.forEach(this::add);
    }

    /** Splits a typed list at its semicolons, or at its commas if it has none. */
    static List<String> parse(String list) {
        List<String> levels = Stream.of(list.split(list.contains(";") ? ";" : ","))
                .map(String::strip)
                .filter(level -> !level.isEmpty())
                .toList();
        if (levels.size() == 1
                || levels.size() > MOST
                || levels.stream().map(Labels::typedForm).distinct().count() < levels.size()) {
            throw new InputException(
                    "The ratings are listed as " + Suggestion.list(levels) + ". List 2 to " + MOST + " ratings, each"
                            + " once, with commas between them, such as: negative, neutral, positive.",
                    Agreement.LEVELS);
        }
        return levels;
    }

    /** The code of the cell's rating, or NaN where it has none or the variable has too many. */
    double read(Row row, int column) {
        String cell = overflows() ? null : row.text(column);
        if (cell == null) {
            return Double.NaN;
        }
        Integer code = byCell.get(cell);
        if (code == null) {
            code = code(row.trimmed(column), row);
            byCell.put(cell, code);
        }
        return code == MISSING ? Double.NaN : code;
    }

    private int code(String cell, Row row) {
        String form = Labels.typedForm(cell);
        if (byForm.containsKey(form)) {
            return add(cell);
        }
        boolean mayBeRating = NO_NUMBER.matcher(form).matches() && !(listed && words().isEmpty());
        if (!mayBeRating && (Decimals.isMissing(form) || NO_NUMBER.matcher(form).matches())) {
            if (!form.isEmpty()) {
                markers.add(cell);
            }
            return MISSING;
        }
        if (listed) {
            throw new InputException(
                    row.place() + ": \"" + cell + "\" in column \"" + variable + "\" is not one of the listed ratings. "
                            + Suggestion.among(names(), cell),
                    Agreement.LEVELS);
        }
        return add(cell);
    }

    private int add(String spelling) {
        int code = byForm.computeIfAbsent(Labels.typedForm(spelling), form -> spellings.size());
        if (code == spellings.size()) {
            spellings.add(new LinkedHashSet<>());
        }
        spellings.get(code).add(spelling);
        return code;
    }

    boolean overflows() {
        return spellings.size() > MOST;
    }

    /** By code: a number in its shortest form, and a word as it first came. */
    private List<String> names() {
        return byForm.entrySet().stream()
                .map(level -> Decimals.isNumber(level.getKey())
                        ? level.getKey()
                        : spellings.get(level.getValue()).iterator().next())
                .toList();
    }

    /** The forms of the ratings that are not numbers. */
    private List<String> words() {
        return byForm.keySet().stream().filter(form -> !isNumber(form)).toList();
    }

    /** The words such as "none" that count as missing values, because all other ratings are numbers. */
    private List<String> missingWords() {
        List<String> words = words();
        return !listed && words.size() < byForm.size() && words.stream().allMatch(NO_NUMBER.asMatchPredicate())
                ? words
                : List.of();
    }

    /**
     * The ratings in order.
     *
     * @param places by code, the rating's place in that order, or -1 where it is none
     * @param numbers the ratings as numbers, or none unless they all are
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Order(List<String> names, int[] places, double[] numbers) {
        /** For a code that {@link Levels#read} gave. Both are NaN for no rating. */
        double place(double code) {
            return Double.isNaN(code) || places[(int) code] == MISSING ? Double.NaN : places[(int) code];
        }
    }

    /**
     * As listed, or else numbers by size and words by the alphabet. An ordinal scale refuses words that are not listed.
     */
    Order order(boolean ordinal) {
        List<String> forms = List.copyOf(byForm.keySet());
        List<String> names = names();
        List<String> missingWords = missingWords();
        List<String> words = missingWords.isEmpty()
                ? names.stream().filter(name -> !isNumber(name)).toList()
                : List.of();
        if (ordinal && !listed && !words.isEmpty()) {
            throw new InputException(
                    "The column \"" + variable + "\" has ratings that are not numbers, so their order is not known: "
                            + Suggestion.list(words) + ". List all ratings from lowest to highest, or leave the column"
                            + " out.",
                    Agreement.LEVELS);
        }
        List<Integer> codes = IntStream.range(0, forms.size())
                .filter(code -> !missingWords.contains(forms.get(code)))
                .boxed()
                .sorted(
                        listed
                                ? Comparator.naturalOrder()
                                : words.isEmpty()
                                        ? Comparator.comparingDouble(code -> Decimals.value(forms.get(code)))
                                        : Comparator.comparing(forms::get))
                .toList();
        int[] places = new int[forms.size()];
        Arrays.fill(places, MISSING);
        IntStream.range(0, codes.size()).forEach(place -> places[codes.get(place)] = place);
        List<String> ordered = codes.stream().map(names::get).toList();
        return new Order(
                ordered,
                places,
                words.isEmpty() ? ordered.stream().mapToDouble(Decimals::value).toArray() : new double[0]);
    }

    private static boolean isNumber(String name) {
        return Decimals.isNumber(name) && Math.abs(Decimals.value(name)) <= Variables.LARGEST_VALUE;
    }

    /** Warns of cells that could be read in another way. */
    void report(Consumer<String> warnings) {
        String column = "In the column \"" + variable + "\", ";
        List<String> missingWords = missingWords();
        List<String> words = missingWords.isEmpty() ? words() : List.of();
        // Among words, NA may be the rating "not applicable". Among numbers it is clearly a missing value.
        if (!markers.isEmpty() && !words.isEmpty()) {
            warnings.accept(column + Suggestion.list(markers) + " counts as no rating. If it is one, list it among the"
                    + " ratings.");
        }
        if (missingWords.contains("none")) {
            warnings.accept(column + "\"None\" stands among numbers, and counts as no rating. If it means 0, write 0.");
        }
        if (!listed && !words.isEmpty() && 2 * words.size() <= byForm.size()) {
            warnings.accept(column + Suggestion.list(words) + " stands among numbers, and counts as a rating. If it"
                    + " means no rating, leave those cells empty. Otherwise list all ratings.");
        }
        // In a codebook, 1.1 and 1.10 may be two codes.
        List<String> united = byForm.entrySet().stream()
                .filter(level -> level.getKey().contains(".") && isNumber(level.getKey()))
                .map(level -> spellings.get(level.getValue()))
                .filter(set -> set.size() > 1)
                .map(set -> String.join(" / ", set))
                .toList();
        if (!united.isEmpty()) {
            warnings.accept(column + "these spellings count as one rating: " + Suggestion.list(united) + ".");
        }
        List<String> alike = listed || words.isEmpty() ? List.of() : alike();
        if (!alike.isEmpty()) {
            warnings.accept(column + "ratings that look alike count as different: " + Suggestion.list(alike)
                    + ". Spell them the same if they are one.");
        }
    }

    private List<String> alike() {
        List<String> words = byForm.keySet().stream()
                .filter(form -> form.matches("\\D{1,40}"))
                .toList();
        List<String> letters =
                words.stream().map(word -> word.replaceAll("[\\s._-]", "")).toList();
        List<String> pairs = new ArrayList<>();
        for (int a = 0; a < words.size(); a++) {
            Cancel.check();
            for (int b = a + 1; b < words.size(); b++) {
                String first = letters.get(a);
                String second = letters.get(b);
                if ((first.equals(second) && !first.isEmpty()) || isTypo(first, second)) {
                    pairs.add(words.get(a) + " / " + words.get(b));
                }
            }
        }
        return pairs;
    }

    /** Whether they are one edit apart. Allowing two would match "relevant" with "irrelevant". */
    private static boolean isTypo(String first, String second) {
        return Math.max(first.length(), second.length()) >= SHORTEST_MISTYPED
                && new DamerauLevenshteinDistance(1).apply(first, second) >= 0;
    }
}
