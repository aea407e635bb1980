package org.lexitally.engine.ops.study.matchinglaw;

import static org.lexitally.engine.ops.study.matchinglaw.MatchingLaw.BEHAVIOR;
import static org.lexitally.engine.ops.study.matchinglaw.MatchingLaw.ORDER;
import static org.lexitally.engine.ops.study.matchinglaw.MatchingLaw.REINFORCER;
import static org.lexitally.engine.ops.study.matchinglaw.MatchingLaw.SUBJECT;
import static org.lexitally.engine.ops.study.matchinglaw.MatchingLaw.SUBJECTS;
import static org.lexitally.engine.ops.study.matchinglaw.MatchingLaw.THRESHOLD;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.order.SortColumn;
import org.lexitally.engine.internal.ratings.Labels;
import org.lexitally.engine.internal.ratings.Scores;

/** Reads a table's complete rows as each subject's events. */
final class Events {
    /** The subject of a table that has no subject column. */
    private static final String ALL_ROWS = "All rows";

    private static final Pattern DIGITS = Pattern.compile("[0-9]+");

    private final Columns input;
    private final Map<Integer, Argument> roles = new HashMap<>();
    private final int subject;
    final SortColumn order;
    private final AmountColumn behavior;
    private final AmountColumn reinforcer;
    private final double threshold;
    private final Map<String, List<Event>> subjects = new HashMap<>();
    private final List<String> columnWarnings = new ArrayList<>();
    private final Map<String, Long> incomplete = new TreeMap<>();

    /** Checks that each role has a column of its own. */
    Events(Columns input, Settings settings) {
        this.input = input;
        subject =
                settings.get(SUBJECTS) == MatchingLaw.Subjects.COLUMN ? column(settings.require(SUBJECT), SUBJECT) : -1;
        order = new SortColumn(input, column(settings.require(ORDER), ORDER), ORDER);
        int score = new Scores(input).require(settings.require(BEHAVIOR), List.of(), BEHAVIOR, columnWarnings::add);
        behavior = new AmountColumn(input, column(input.get(score).name(), BEHAVIOR), BEHAVIOR);
        reinforcer = new AmountColumn(input, column(settings.require(REINFORCER), REINFORCER), REINFORCER);
        threshold = settings.get(THRESHOLD);
    }

    private int column(String name, Argument role) {
        int column = Labels.column(input, name, role);
        Argument other = roles.put(column, role);
        if (other != null) {
            throw new InputException(
                    "The column \"" + name + "\" cannot be both the " + other.key() + " and the " + role.key()
                            + ". Choose another for one of them.",
                    role);
        }
        return column;
    }

    /** Learns the decimal marks and the form of dates, by a pass over the table if a column is text. */
    void observe(Table table) {
        if (order.needsObserving() || behavior.needsObserving() || reinforcer.needsObserving()) {
            table.read(row -> {
                order.observe(row);
                behavior.observe(row);
                reinforcer.observe(row);
            });
            order.finish();
            // These two may take each other's decimal mark. The reinforcers may not: 1,234 likes are likely a count.
            List<Decimals> marks = List.of(order.decimals(), behavior.decimals);
            marks.forEach(own -> own.fallBackOn(marks));
        }
    }

    /** Each subject's events as they came, with the subjects in the order of their names. */
    Map<String, List<Event>> read(Table table, Consumer<String> warnings) {
        table.read(this::add);
        columnWarnings.forEach(warnings);
        incomplete.forEach((role, count) -> warnings.accept(Counted.of(count, "row has", "rows have") + " no " + role
                + ", and " + (count == 1 ? "is" : "are") + " left out before the blocks are cut."));
        Map<String, List<Event>> sorted = new LinkedHashMap<>();
        united(warnings).entrySet().stream()
                .map(entry -> Map.entry(sortKey(entry.getKey()), entry))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .forEachOrdered(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return sorted;
    }

    /** Puts S9 before S10, by writing each number's length before it. */
    private static String sortKey(String name) {
        return DIGITS.matcher(name)
                .replaceAll(digits ->
                        String.format(Locale.ROOT, "%04d%s", digits.group().length(), digits.group()));
    }

    private void add(Row row) {
        String name = subject < 0 ? ALL_ROWS : Labels.read(row, subject);
        BigDecimal place = order.read(row);
        double score = behavior.read(row);
        double amount = reinforcer.read(row);
        if (amount < 0) {
            throw reinforcer.refusal(
                    row,
                    "is negative, and the matching law takes ratios of amounts. Use a count that"
                            + " starts at 0, or leave the cell empty if it stands for a missing value.");
        }
        if (name == null) {
            incomplete.merge("subject", 1L, Long::sum);
            return;
        }
        List<Event> events = subjects.computeIfAbsent(name, key -> new ArrayList<>());
        if (place == null || Double.isNaN(score) || Double.isNaN(amount)) {
            incomplete.merge(
                    place == null ? "place in the order" : Double.isNaN(score) ? "behavior" : "reinforcer",
                    1L,
                    Long::sum);
        } else {
            events.add(new Event(place, score > threshold, amount));
        }
    }

    /** Joins the events of names that differ only in case, under the spelling that most rows have. */
    private Map<String, List<Event>> united(Consumer<String> warnings) {
        Map<String, List<Event>> commonestFirst = new LinkedHashMap<>();
        subjects.entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<String, List<Event>> own) ->
                                -own.getValue().size())
                        .thenComparing(Map.Entry::getKey))
                .forEachOrdered(own -> commonestFirst.put(own.getKey(), own.getValue()));
        BinaryOperator<List<Event>> join = (all, more) -> {
            all.addAll(more);
            return all;
        };
        return Labels.unite(commonestFirst, join, "subject", warnings);
    }
}
