package org.lexitally.benchmarks.validation;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Prints tables for the docs. */
final class Markdown {
    private Markdown() {}

    static void header(String... cells) {
        System.out.println();
        row(List.of(cells));
        System.out.println("|" + String.join("|", Collections.nCopies(cells.length, "---")) + "|");
    }

    static void row(List<String> cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    /** Empty where it is missing. */
    static String figure(double value, int decimals) {
        return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    /** With two decimals, and bold where it is below the bar before rounding. */
    static String marked(double value, double bar) {
        return value < bar ? "**" + figure(value, 2) + "**" : figure(value, 2);
    }
}
