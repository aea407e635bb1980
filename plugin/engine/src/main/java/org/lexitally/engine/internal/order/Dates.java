package org.lexitally.engine.internal.order;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;

/** Reads the dates of one column. It first sees them all, to learn whether the day, the month or the year comes first. */
final class Dates {
    private static final String MONTH = "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
            + "|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?";
    private static final List<String> MONTHS = List.of("jan feb mar apr may jun jul aug sep oct nov dec".split(" "));
    private static final String FIELD = "(\\d{4}|\\d\\d?|" + MONTH + ")(?:st|nd|rd|th)?";
    private static final Pattern DATE = Pattern.compile("(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[., ]+)?"
            + String.join("[-/., ]+", FIELD, FIELD, FIELD) + "(?:[., ]+|, at| at)?");

    /** As in POSIX, 69 is 1969 and 68 is 2068. */
    private static final int FIRST_SHORT_YEAR = 1969;
    /** Over a longer time, years of two digits have probably been put in the wrong century. */
    private static final int MOST_SHORT_YEARS = 60;

    /** The places of the year, the month and the day among a date's three fields. */
    private enum FieldOrder {
        DAY_FIRST(2, 1, 0),
        MONTH_FIRST(2, 0, 1),
        YEAR_FIRST(0, 1, 2);

        private final int year;
        private final int month;
        private final int day;

        FieldOrder(int year, int month, int day) {
            this.year = year;
            this.month = month;
            this.day = day;
        }
    }

    private final String column;
    private final Argument setting;
    private final Set<FieldOrder> possible = EnumSet.allOf(FieldOrder.class);
    /** What each distinct date is under the orders that it allows. */
    private final Map<String, Map<FieldOrder, LocalDate>> seen = new HashMap<>();

    private boolean hasShortYears;

    Dates(String column, Argument setting) {
        this.setting = setting;
        this.column = column;
    }

    /** Returns whether the text is a date. */
    boolean observe(String text, Row row) {
        if (seen.containsKey(text)) {
            return true;
        }
        Map<FieldOrder, LocalDate> orders = orders(text);
        if (orders.isEmpty()) {
            return false;
        }
        seen.put(text, orders);
        possible.retainAll(orders.keySet());
        if (possible.isEmpty()) {
            throw refusal(row.place() + ": \"" + text + "\" in column \"" + column
                    + "\" has its day and month in another order than the dates before it.");
        }
        return true;
    }

    private Map<FieldOrder, LocalDate> orders(String text) {
        Map<FieldOrder, LocalDate> orders = new EnumMap<>(FieldOrder.class);
        Matcher date = DATE.matcher(text.toLowerCase(Locale.ROOT));
        if (date.matches()) {
            List<String> fields = List.of(date.group(1), date.group(2), date.group(3));
            boolean isShort = fields.stream().noneMatch(field -> field.matches("\\d{4}"));
            boolean isUnambiguous = !isShort
                    && (fields.get(0).matches("\\d{4}") || fields.stream().anyMatch(Dates::isName));
            hasShortYears |= isShort;
            for (FieldOrder order : FieldOrder.values()) {
                read(fields, order).ifPresent(day -> orders.put(order, day));
            }
            if (isUnambiguous && !orders.isEmpty()) {
                // 2017-03-04 and 4 March 2017 say nothing about how the other dates are written.
                LocalDate day = orders.values().iterator().next();
                EnumSet.allOf(FieldOrder.class).forEach(order -> orders.put(order, day));
            }
        }
        return orders;
    }

    private static boolean isName(String field) {
        return Character.isLetter(field.charAt(0));
    }

    private static Optional<LocalDate> read(List<String> fields, FieldOrder order) {
        String year = fields.get(order.year);
        String month = fields.get(order.month);
        String day = fields.get(order.day);
        if (isName(year) || isName(day) || year.length() == 1) {
            return Optional.empty();
        }
        int number = Integer.parseInt(year);
        try {
            return Optional.of(LocalDate.of(
                    year.length() == 4 ? number : FIRST_SHORT_YEAR + Math.floorMod(number - FIRST_SHORT_YEAR, 100),
                    isName(month) ? MONTHS.indexOf(month.substring(0, 3)) + 1 : Integer.parseInt(month),
                    Integer.parseInt(day)));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    /** Each date that was seen. Several field orders may remain possible only if they sort the dates alike. */
    Map<String, LocalDate> finish() {
        // 16/10/17 could have its year first. That is rare, so it is ruled out where another order spans fewer years.
        if (possible.stream().anyMatch(order -> years(order) < years(FieldOrder.YEAR_FIRST))) {
            possible.remove(FieldOrder.YEAR_FIRST);
        }
        FieldOrder chosen =
                possible.stream().min(Comparator.comparingLong(this::days)).orElseThrow();
        List<String> sorted = seen.keySet().stream()
                .sorted(by(chosen).thenComparing(Comparator.naturalOrder()))
                .toList();
        for (FieldOrder other : possible) {
            for (int i = 1; i < sorted.size(); i++) {
                String first = sorted.get(i - 1);
                String second = sorted.get(i);
                if (Integer.signum(by(other).compare(first, second))
                        != Integer.signum(by(chosen).compare(first, second))) {
                    throw refusal("The dates in column \"" + column + "\" are ambiguous: whether \"" + first
                            + "\" is before \"" + second
                            + "\" depends on which number is the day, and no date settles that.");
                }
            }
        }
        if (hasShortYears && years(chosen) > MOST_SHORT_YEARS) {
            throw refusal("The dates in column \"" + column + "\" have years of two digits, so the century of \""
                    + sorted.get(sorted.size() - 1) + "\" is not known.");
        }
        return sorted.stream().collect(Collectors.toMap(text -> text, text -> date(text, chosen)));
    }

    private LocalDate date(String text, FieldOrder order) {
        return Objects.requireNonNull(Objects.requireNonNull(seen.get(text)).get(order));
    }

    private Comparator<String> by(FieldOrder order) {
        return Comparator.comparing(text -> date(text, order));
    }

    /** From the first date to the last, or 0 for a order that is ruled out. */
    private long days(FieldOrder order) {
        if (seen.isEmpty() || !possible.contains(order)) {
            return 0;
        }
        return ChronoUnit.DAYS.between(
                date(Collections.min(seen.keySet(), by(order)), order),
                date(Collections.max(seen.keySet(), by(order)), order));
    }

    private long years(FieldOrder order) {
        return days(order) / 365;
    }

    private InputException refusal(String problem) {
        return new InputException(
                problem
                        + " Write the dates as 2017-10-16, or convert them to a date type (String to Date&Time in KNIME).",
                setting);
    }
}
