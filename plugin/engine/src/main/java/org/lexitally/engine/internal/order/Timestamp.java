package org.lexitally.engine.internal.order;

import java.time.DateTimeException;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date, a time of day or both, as a cell spells them. The date stays text, since only the whole column can tell how
 * to read {@code 3/4/17}.
 *
 * @param date what is left without the time, or empty
 * @param time midnight where none is given
 */
record Timestamp(String date, LocalTime time, @Nullable ZoneOffset zone) {
    private static final Pattern TIME = Pattern.compile(
            "(?:^|[ T])(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?"
                    + "(?: ?(?<half>[AP])\\.?M\\.?)?"
                    + "(?: ?(?<utc>Z|UTC|GMT))?(?: ?(?<offset>[+-]\\d\\d(?::?\\d\\d)?))?(?:\\[[^]]+])?(?= |$)",
            Pattern.CASE_INSENSITIVE);

    /** Empty where the time cannot exist. */
    static Optional<Timestamp> parse(String cell) {
        // Java and macOS write a narrow space before AM and PM.
        String text = cell.replace('\u202f', ' ');
        Matcher clock = TIME.matcher(text);
        int colon = text.indexOf(':');
        if (colon < 0 || !clock.find(Math.max(0, colon - " 00".length()))) {
            return Optional.of(new Timestamp(text, LocalTime.MIDNIGHT, null));
        }
        try {
            String offset = clock.group("offset");
            ZoneOffset zone =
                    offset != null ? ZoneOffset.of(offset) : clock.group("utc") != null ? ZoneOffset.UTC : null;
            return Optional.of(
                    new Timestamp(text.substring(0, clock.start()) + text.substring(clock.end()), time(clock), zone));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    private static LocalTime time(Matcher clock) {
        int hour = Integer.parseInt(clock.group("hour"));
        String half = clock.group("half");
        if (half != null && hour <= 12) {
            hour = hour % 12 + (half.equalsIgnoreCase("P") ? 12 : 0);
        }
        String fraction = clock.group("fraction");
        return LocalTime.of(
                hour,
                Integer.parseInt(clock.group("minute")),
                Integer.parseInt(Objects.requireNonNullElse(clock.group("second"), "0")),
                fraction == null ? 0 : Integer.parseInt((fraction + "00000000").substring(0, 9)));
    }
}
