package org.lexitally.engine.ops.study.calibrate;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.csv.CsvOutput;

/** The lowest and the highest rating that raters may give. */
record RatingScale(double lowest, double highest) {
    private static final String END = "([+-]?\\d{1,9}(?:\\.\\d{1,9})?)";
    private static final Pattern TYPED =
            Pattern.compile(END + "\\s*(?:to|\\.\\.|[-,;:])\\s*" + END, Pattern.CASE_INSENSITIVE);

    /** From {@code 1 to 5}, which may also be typed as {@code 1-5}, {@code 1..5} or {@code 1,5}. */
    static RatingScale parse(String typed) {
        Matcher ends = TYPED.matcher(typed.replace('−', '-').replace('–', '-').strip());
        if (!ends.matches() || Double.parseDouble(ends.group(1)) >= Double.parseDouble(ends.group(2))) {
            throw new InputException(
                    "The rating scale is \"" + typed + "\". Give the lowest rating and then the highest, such as"
                            + " \"1 to 5\" or \"-4 to 4\".",
                    Calibrator.SCALE);
        }
        return new RatingScale(Double.parseDouble(ends.group(1)), Double.parseDouble(ends.group(2)));
    }

    /** The nearest value on the scale. */
    double clamp(double value) {
        return Math.max(lowest, Math.min(highest, value));
    }

    /** How far a rating lies beyond the nearer end, or 0 where it is on the scale. */
    double excess(double rating) {
        return Math.abs(rating - clamp(rating));
    }

    @Override
    public String toString() {
        return CsvOutput.cell(lowest) + " to " + CsvOutput.cell(highest);
    }
}
