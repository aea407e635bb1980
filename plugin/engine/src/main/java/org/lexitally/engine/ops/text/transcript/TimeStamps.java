package org.lexitally.engine.ops.text.transcript;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** How transcripts write times. One with two parts is minutes and seconds. */
final class TimeStamps {
    /** The program f4 writes a hyphen before the tenths of a second, as in #00:01:02-3#. */
    static final String TIME = "\\d{1,3}:\\d{1,2}(?::\\d{1,2})?(?:[.,]\\d{1,9}|-\\d(?=#))?(?!:?\\d)";

    static final String ARROW = "\\s*(?:[-–—]+ ?>|→)\\s*";

    private static final String RANGE = TIME + "(?: ?[AaPp][Mm]\\b)?(?:(?:" + ARROW + "|\\s*[-–—]\\s*)" + TIME + ")?";
    private static final String BRACKETED = "[\\[({<#] ?" + RANGE + " ?[\\])}>#]";

    /** A time or a range of times, with or without brackets. */
    static final String ANY = "(?:" + BRACKETED + "|" + RANGE + ")";

    /** A stamp that cannot be speech, as the 10:30 in "at 10:30" is. */
    static final Pattern CERTAIN =
            Pattern.compile("(?=[\\d\\[({<#])(?:" + BRACKETED + "|(?<![\\d:])(?=\\d\\d:\\d\\d:\\d\\d)" + RANGE + ")");

    static final Pattern ALONE = Pattern.compile(ANY);

    private static final Pattern ONE_TIME = Pattern.compile(TIME);
    private static final Pattern TIME_OF_DAY = Pattern.compile("[AaPp][Mm]");

    private TimeStamps() {}

    /** The times in a stamp. A time of day tells nothing about the recording, so it is unknown. */
    static TimeSpan span(String stamp) {
        List<String> times =
                ONE_TIME.matcher(stamp).results().map(MatchResult::group).toList();
        if (times.isEmpty() || TIME_OF_DAY.matcher(stamp).find()) {
            return TimeSpan.UNKNOWN;
        }
        return new TimeSpan(seconds(times.get(0)), times.size() > 1 ? seconds(times.get(1)) : Double.NaN);
    }

    private static double seconds(String time) {
        BigDecimal seconds = BigDecimal.ZERO;
        for (String part : time.replace(',', '.').replace('-', '.').split(":", -1)) {
            seconds = seconds.multiply(BigDecimal.valueOf(60)).add(new BigDecimal(part));
        }
        return seconds.doubleValue();
    }
}
