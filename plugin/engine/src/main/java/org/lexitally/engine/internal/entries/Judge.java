package org.lexitally.engine.internal.entries;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.api.Row;

/** One column of marks in a {@link Review}. What an empty cell means depends on the marks that the column has. */
final class Judge {
    enum Mark {
        YES,
        NO,
        EMPTY,
        UNKNOWN
    }

    private static final Set<String> TICKS = Set.of("✓", "✔", "☑", "✅", "√");

    /** These include what spreadsheets in German, French and Dutch write for true and false. */
    private static final Set<String> YES = Set.of("x", "yes", "y", "1", "true", "ja", "oui", "wahr", "vrai", "waar");

    private static final Set<String> NO =
            Set.of("no", "n", "0", "false", "-", "–", "—", "nein", "nee", "non", "falsch", "faux", "onwaar");

    private static final Pattern DECIMAL = Pattern.compile("[01][.,]0+");

    final String name;
    final int column;
    private long yeses;
    private long noes;
    private long unknown;
    private boolean crossed;
    private boolean ticked;

    Judge(String name, int column) {
        this.name = name;
        this.column = column;
    }

    Mark mark(Row row) {
        String plain = plain(row.trimmed(column));
        if (plain.isEmpty() || plain.equals("na")) {
            return Mark.EMPTY;
        }
        return YES.contains(plain) || TICKS.contains(plain) ? Mark.YES : NO.contains(plain) ? Mark.NO : Mark.UNKNOWN;
    }

    /** Without the apostrophe that keeps a dash from being a formula, an emoji's selector, and the decimals of 1.0. */
    private static String plain(String cell) {
        String mark = StringUtils.strip(cell, "' \ufe0f").toLowerCase(Locale.ROOT);
        return mark.endsWith("0") && DECIMAL.matcher(mark).matches() ? mark.substring(0, 1) : mark;
    }

    /** Takes note of a row's mark. Every row comes here before any is asked for its {@link #vote}. */
    void observe(Row row) {
        Mark mark = mark(row);
        yeses += mark == Mark.YES ? 1 : 0;
        noes += mark == Mark.NO ? 1 : 0;
        unknown += mark == Mark.UNKNOWN ? 1 : 0;
        if (mark == Mark.YES) {
            crossed |= row.trimmed(column).equalsIgnoreCase("x");
            ticked |= TICKS.contains(plain(row.trimmed(column)));
        }
    }

    boolean isEmpty() {
        return yeses + noes + unknown == 0;
    }

    boolean hasUnknownMarks() {
        return unknown > 0;
    }

    /** Half of its cells are enough, so that a mistyped mark is an error and does not drop its column. */
    boolean hasMarks() {
        return !isEmpty() && yeses + noes >= unknown;
    }

    /** Whether the judge may have meant x as the opposite of a tick. */
    boolean hasCrossesAndTicks() {
        return crossed && ticked && noes == 0;
    }

    /** 1 for the row, -1 against it, and 0 for no opinion. */
    int vote(Row row) {
        return switch (mark(row)) {
            case YES -> 1;
            case NO -> -1;
            default -> (noes > 0 ? 1 : 0) - (yeses > 0 ? 1 : 0);
        };
    }
}
