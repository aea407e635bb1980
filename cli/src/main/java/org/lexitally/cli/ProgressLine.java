package org.lexitally.cli;

import java.io.PrintWriter;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** One line on a terminal that tells how far a run has come. It appears once the run has taken a while. */
final class ProgressLine {
    private static final long BETWEEN_MILLIS = 200;

    private final PrintWriter terminal;
    private final LongSupplier clock;
    private volatile boolean on;
    private volatile long due;
    private int width;

    /** @param clock gives milliseconds */
    ProgressLine(PrintWriter terminal, boolean on, LongSupplier clock) {
        this.terminal = terminal;
        this.on = on;
        this.clock = clock;
        due = clock.getAsLong() + 2_000;
    }

    boolean isOn() {
        return on;
    }

    void show(Supplier<String> text) {
        if (on && clock.getAsLong() >= due) {
            due = clock.getAsLong() + BETWEEN_MILLIS;
            print(text.get());
        }
    }

    /** Makes room for a message. */
    synchronized void clear() {
        if (width > 0) {
            print("");
        }
    }

    /** For a result that goes to the same terminal. */
    void stop() {
        on = false;
        clear();
    }

    private synchronized void print(String text) {
        terminal.print(text + " ".repeat(Math.max(0, width - text.length())) + "\r");
        terminal.flush();
        width = text.length();
    }
}
