package org.lexitally.engine.internal.cells;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;

/**
 * Reads numbers that were typed as text. It first sees them all, because only its neighbours can tell whether the
 * comma of {@code 1,234} is a decimal mark. What stays ambiguous is refused. {@code 5%} is 5, as scores are.
 */
public final class Decimals {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "#null!", "?", ".");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");

    /** Digits in groups of three. A decimal mark after them differs from their separator. */
    private static final Pattern GROUPED =
            Pattern.compile("[+-]?[1-9]\\d{0,2}([., '’])\\d{3}(?:\\1\\d{3}){0,5}(?:(?!\\1)[.,]\\d+)?");

    private static final Pattern IP_ADDRESS = Pattern.compile("[12]\\d\\d(?:\\.[12]\\d\\d){3}");

    // The marks that the numbers have shown to be decimal marks, and those shown to separate thousands.
    private boolean points;
    private boolean commas;
    private boolean groupingPoints;
    private boolean groupingCommas;

    private boolean percentages;
    private int mostWholeDigits;
    private boolean doubtsPoints;

    /** Whether the text is one of the ways in which statistics programs write a missing number. */
    public static boolean isMissing(String text) {
        String value = text.strip();
        return value.length() <= 6 && MISSING.contains(value.toLowerCase(Locale.ROOT));
    }

    public static boolean isNumber(String text) {
        return plain(clean(text)) != null;
    }

    /** The value of a text that {@link #isNumber}, if a lone comma or point in it is a decimal mark. */
    public static double value(String text) {
        return toDouble(Objects.requireNonNull(plain(clean(text)), text));
    }

    private static double toDouble(String plain) {
        return plain.length() == 1 ? plain.charAt(0) - '0' : NumberInput.parseDouble(plain.replace(',', '.'), true);
    }

    /** The number without its percent sign and without evident thousands separators, or null if it is no number. */
    private static @Nullable String plain(String cleaned) {
        String value = withoutPercent(cleaned);
        if (isClean(value)) {
            return value;
        }
        int first = afterSign(value, 0);
        if (afterDigits(value, first) == first) {
            return null;
        }
        Matcher grouped = GROUPED.matcher(value);
        return grouped.matches() && !IP_ADDRESS.matcher(value).matches() ? value.replace(grouped.group(1), "") : null;
    }

    private static String withoutPercent(String value) {
        return value.endsWith("%") ? value.substring(0, value.length() - 1).stripTrailing() : value;
    }

    /** A sign, digits with at most one mark, and an exponent. A regular expression takes ten times as long. */
    private static boolean isClean(String text) {
        int start = afterSign(text, 0);
        int at = afterDigits(text, start);
        boolean marked = text.startsWith(".", at) || text.startsWith(",", at);
        at = marked ? afterDigits(text, at + 1) : at;
        if (at - start == (marked ? 1 : 0)) {
            return false;
        }
        if (text.startsWith("e", at) || text.startsWith("E", at)) {
            int exponent = afterSign(text, at + 1);
            return exponent < text.length() && afterDigits(text, exponent) == text.length();
        }
        return at == text.length();
    }

    private static int afterSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    private static int afterDigits(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private static String clean(String text) {
        return text.replace('\u00a0', ' ')
                .replace('\u202f', ' ')
                .replace('\u2009', ' ')
                .replace('−', '-')
                .replace('–', '-')
                .strip();
    }

    /** Learns the decimal mark from this text, if it is a number that shows it. Returns whether it is a number. */
    public boolean observe(String text) {
        String typed = clean(text);
        String value = plain(typed);
        if (value == null) {
            return false;
        }
        boolean point = value.contains(".");
        boolean comma = value.contains(",");
        percentages |= typed.endsWith("%");
        groupingPoints |= !point && typed.contains(".");
        groupingCommas |= !comma && typed.contains(",");
        if (!point && !comma) {
            mostWholeDigits = Math.max(mostWholeDigits, value.length() - afterSign(value, 0));
        } else if (!(point ? points : commas) && !mayHaveThousands(typed)) {
            points |= point;
            commas |= comma;
        }
        return true;
    }

    private static boolean mayHaveThousands(String typed) {
        String value = withoutPercent(typed);
        // The first test spares most numbers the regular expression.
        int mark = value.length() - 4;
        return mark > 0
                && value.charAt(mark) < '0'
                && MAYBE_THOUSANDS.matcher(value).matches();
    }

    /** Where its own numbers showed no decimal mark, takes the one that these others showed. */
    public void fallBackOn(Iterable<Decimals> others) {
        if (!points && !commas && !groupingPoints && !groupingCommas) {
            for (Decimals other : others) {
                points |= other.points;
                commas |= other.commas;
            }
        }
    }

    /**
     * Takes the hint that a file's separator gives, where no number shows a decimal point. Semicolons go with decimal
     * commas, so {@code 1.234} is in doubt there. Elsewhere it is in doubt among whole numbers. Commas go with decimal
     * points, so there it takes a whole number in the hundreds.
     */
    public void separatedBy(char separator) {
        doubtsPoints = separator == ';' || mostWholeDigits >= (separator == ',' ? 3 : 1);
    }

    /** The number in a cell of the named column, or NaN where it is missing. */
    public double parse(String text, Row row, String column) {
        String value = clean(text);
        if (!percentages && isClean(value) && !mayHaveThousands(value)) {
            return toDouble(value);
        }
        return isMissing(value) ? Double.NaN : toDouble(digits(text, row, column));
    }

    /** The number in a cell that is not missing, with all its digits, a decimal point and no other marks. */
    public String digits(String text, Row row, String column) {
        String typed = clean(text);
        String value = plain(typed);
        if (value == null) {
            throw refusal(text, row, column, "is not a number. Correct it, or leave the cell empty.");
        }
        boolean comma = value.contains(",");
        boolean grouping = comma ? groupingCommas : groupingPoints;
        // What writes 80 with no decimals does not write 1.2 as 1.200.
        boolean padded = mostWholeDigits > 0 && value.endsWith("0");
        boolean doubtful = comma ? points || !commas : !points && (commas || doubtsPoints || padded);
        if ((grouping || doubtful) && mayHaveThousands(typed)) {
            String whole = value.replace(comma ? "," : ".", "");
            if (grouping && !(comma ? commas : points)) {
                return whole;
            }
            throw refusal(
                    text,
                    row,
                    column,
                    "may have a decimal mark or a thousands separator. Write such numbers as " + whole + " or as "
                            + value.replace(',', '.') + "0.");
        }
        if (percentages && !typed.endsWith("%") && isFraction(toDouble(value))) {
            throw refusal(
                    text,
                    row,
                    column,
                    "stands among percentages, and may be a proportion. Give all numbers of the column a percent"
                            + " sign, or none.");
        }
        return value.replace(',', '.');
    }

    private static boolean isFraction(double value) {
        return value != 0 && Math.abs(value) < 1;
    }

    private static InputException refusal(String text, Row row, String column, String problem) {
        return new InputException(row.place() + ": \"" + text + "\" in column \"" + column + "\" " + problem);
    }
}
