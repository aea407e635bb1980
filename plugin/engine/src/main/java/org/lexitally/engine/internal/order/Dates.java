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
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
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
    private enum Reading {
        DAY_FIRST(2, 1, 0),
        MONTH_FIRST(2, 0, 1),
        YEAR_FIRST(0, 1, 2);

        private final int year;
        private final int month;
        private final int day;

        Reading(int year, int month, int day) {
            this.year = year;
            this.month = month;
            this.day = day;
        }
    }

    private final String column;
    private final Set<Reading> possible = EnumSet.allOf(Reading.class);
    /** What each distinct date is under the readings that it allows. */
    private final Map<String, Map<Reading, LocalDate>> seen = new HashMap<>();

    private boolean hasShortYears;

    Dates(String column) {
        this.column = column;
    }

    /** Returns whether the text is a date. */
    boolean observe(String text, Row row) {
        if (seen.containsKey(text)) {
            return true;
        }
        Map<Reading, LocalDate> readings = readings(text);
        if (readings.isEmpty()) {
            return false;
        }
        seen.put(text, readings);
        possible.retainAll(readings.keySet());
        if (possible.isEmpty()) {
            throw refusal(row.place() + ": \"" + text + "\" in column \"" + column
                    + "\" has its day and month in another order than the dates before it.");
        }
        return true;
    }

    private Map<Reading, LocalDate> readings(String text) {
        Map<Reading, LocalDate> readings = new EnumMap<>(Reading.class);
        Matcher date = DATE.matcher(text.toLowerCase(Locale.ROOT));
        if (date.matches()) {
            List<String> fields = List.of(date.group(1), date.group(2), date.group(3));
            boolean isShort = fields.stream().noneMatch(field -> field.matches("\\d{4}"));
            boolean isPlain = !isShort
                    && (fields.get(0).matches("\\d{4}") || fields.stream().anyMatch(Dates::isName));
            hasShortYears |= isShort;
            for (Reading reading : Reading.values()) {
                read(fields, reading).ifPresent(day -> readings.put(reading, day));
            }
            if (isPlain && !readings.isEmpty()) {
                // 2017-03-04 and 4 March 2017 say nothing about how the other dates are written.
                LocalDate day = readings.values().iterator().next();
                EnumSet.allOf(Reading.class).forEach(reading -> readings.put(reading, day));
            }
        }
        return readings;
    }

    private static boolean isName(String field) {
        return Character.isLetter(field.charAt(0));
    }

    private static Optional<LocalDate> read(List<String> fields, Reading reading) {
        String year = fields.get(reading.year);
        String month = fields.get(reading.month);
        String day = fields.get(reading.day);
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

    /** Each date that was seen. Several readings may be left only if they put the dates in the same order. */
    Map<String, LocalDate> settle() {
        // 16/10/17 could always be in 2016. That is rare, and is not considered where it scatters the dates over more
        // years.
        if (possible.stream().anyMatch(reading -> years(reading) < years(Reading.YEAR_FIRST))) {
            possible.remove(Reading.YEAR_FIRST);
        }
        Reading chosen =
                possible.stream().min(Comparator.comparingLong(this::days)).orElseThrow();
        List<String> sorted = seen.keySet().stream()
                .sorted(by(chosen).thenComparing(Comparator.naturalOrder()))
                .toList();
        for (Reading other : possible) {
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

    private LocalDate date(String text, Reading reading) {
        return Objects.requireNonNull(Objects.requireNonNull(seen.get(text)).get(reading));
    }

    private Comparator<String> by(Reading reading) {
        return Comparator.comparing(text -> date(text, reading));
    }

    /** From the first date to the last, or 0 for a reading that is ruled out. */
    private long days(Reading reading) {
        if (seen.isEmpty() || !possible.contains(reading)) {
            return 0;
        }
        return ChronoUnit.DAYS.between(
                date(Collections.min(seen.keySet(), by(reading)), reading),
                date(Collections.max(seen.keySet(), by(reading)), reading));
    }

    private long years(Reading reading) {
        return days(reading) / 365;
    }

    private static InputException refusal(String problem) {
        return new InputException(
                problem
                        + " Write the dates as 2017-10-16, or convert them to a date type (String to Date&Time in KNIME).",
                Option.ORDER);
    }
}
