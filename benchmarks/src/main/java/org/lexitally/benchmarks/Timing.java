package org.lexitally.benchmarks;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Takes times and prints them. */
final class Timing {
    private Timing() {}

    /** The median seconds of some runs, after others that warm up. */
    static double seconds(int warmUps, int runs, Callable<?> work) throws Exception {
        return interleaved(warmUps, runs, work)[0];
    }

    /** The same for several jobs that take turns, so that a busy moment on the machine does not favour one. */
    static double[] interleaved(int warmUps, int runs, Callable<?>... jobs) throws Exception {
        double[][] seconds = new double[jobs.length][runs];
        for (int run = -warmUps; run < runs; run++) {
            for (int job = 0; job < jobs.length; job++) {
                long start = System.nanoTime();
                jobs[job].call();
                seconds[job][Math.max(0, run)] = (System.nanoTime() - start) / 1e9;
            }
        }
        return Arrays.stream(seconds)
                .mapToDouble(times -> Arrays.stream(times).sorted().toArray()[runs / 2])
                .toArray();
    }

    static void table(String title, String... columns) {
        System.out.println("\n" + title + "\n");
        row((Object[]) columns);
        System.out.println("|" + "---|".repeat(columns.length));
    }

    /** A number gets three digits, and one that was not measured a dash. */
    static void row(Object... cells) {
        System.out.println(Arrays.stream(cells).map(Timing::cell).collect(Collectors.joining(" | ", "| ", " |")));
    }

    private static String cell(Object value) {
        if (value instanceof Double number) {
            return number.isNaN() ? "–" : String.format(Locale.ROOT, number >= 999.5 ? "%,.0f" : "%.3g", number);
        }
        return value.toString();
    }
}
