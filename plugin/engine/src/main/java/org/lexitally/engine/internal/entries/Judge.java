package org.lexitally.engine.internal.entries;

import java.util.Locale;
import java.util.Set;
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

    final String name;
    final int column;
    private boolean saidYes;
    private boolean saidNo;
    private boolean crossed;
    private boolean ticked;

    Judge(String name, int column) {
        this.name = name;
        this.column = column;
    }

    static Mark mark(String cell) {
        String plain = plain(cell);
        if (plain.isEmpty() || plain.equals("na")) {
            return Mark.EMPTY;
        }
        return YES.contains(plain) || TICKS.contains(plain) ? Mark.YES : NO.contains(plain) ? Mark.NO : Mark.UNKNOWN;
    }

    /** Without the apostrophe that keeps a dash from being a formula, an emoji's selector, and the decimals of 1.0. */
    private static String plain(String cell) {
        String mark = StringUtils.strip(cell, "' \ufe0f").toLowerCase(Locale.ROOT);
        return mark.length() > 2 && mark.matches("[01][.,]0+") ? mark.substring(0, 1) : mark;
    }

    /** Takes note of a row's mark. Every row comes here before any is asked for its {@link #vote}. */
    Mark observe(Row row) {
        String cell = row.trimmed(column);
        Mark mark = mark(cell);
        saidYes |= mark == Mark.YES;
        saidNo |= mark == Mark.NO;
        crossed |= cell.equalsIgnoreCase("x");
        ticked |= TICKS.contains(plain(cell));
        return mark;
    }

    boolean hasMarks() {
        return saidYes || saidNo;
    }

    /** Whether the judge may have meant x as the opposite of a tick. */
    boolean hasCrossesAndTicks() {
        return crossed && ticked && !saidNo;
    }

    boolean marked(Row row) {
        return mark(row.trimmed(column)) != Mark.EMPTY;
    }

    /** 1 for the row, -1 against it, and 0 for no opinion. */
    int vote(Row row) {
        return switch (mark(row.trimmed(column))) {
            case YES -> 1;
            case NO -> -1;
            default -> saidYes == saidNo ? 0 : saidYes ? -1 : 1;
        };
    }
}
