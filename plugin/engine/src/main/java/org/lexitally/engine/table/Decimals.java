package org.lexitally.engine.table;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads numbers that were typed as text. It first sees them all, because only its neighbours can tell whether the
 * comma of {@code 1,234} is a decimal mark. What stays ambiguous is refused.
 */
public final class Decimals {
    private static final Set<String> MISSING = Set.of("", "na", "n/a", "#n/a", "nan", "null", "#null!", "?", ".");
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");

    private boolean points;
    private boolean commas;

    /** Whether the text is one of the ways in which statistics programs write a missing number. */
    public static boolean isMissing(String text) {
        String value = text.strip();
        return value.length() <= 6 && MISSING.contains(value.toLowerCase(Locale.ROOT));
    }

    public static boolean isNumber(String text) {
        return isClean(clean(text));
    }

    /** The value of a text that {@link #isNumber}, if its comma is a decimal mark. */
    public static double value(String text) {
        String value = clean(text);
        return value.length() == 1 ? value.charAt(0) - '0' : NumberInput.parseDouble(value.replace(',', '.'), true);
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
        return text.replace('\u00a0', ' ').replace('−', '-').strip();
    }

    /** Learns the decimal mark from this text, if it is a number that shows it. Returns whether it is a number. */
    public boolean observe(String text) {
        String value = clean(text);
        if (!isClean(value)) {
            return false;
        }
        boolean news = (!points && value.contains(".")) || (!commas && value.contains(","));
        if (news && !MAYBE_THOUSANDS.matcher(value).matches()) {
            points |= value.contains(".");
            commas |= value.contains(",");
        }
        return true;
    }

    /** Where its own numbers showed no decimal mark, takes the one that these others showed. */
    public void fallBackOn(Iterable<Decimals> others) {
        if (!points && !commas) {
            for (Decimals other : others) {
                points |= other.points;
                commas |= other.commas;
            }
        }
    }

    /** The number in a cell of the named column, or NaN where it is missing. */
    public double parse(String text, Row row, String column) {
        String value = clean(text);
        if (!isClean(value)) {
            if (isMissing(value)) {
                return Double.NaN;
            }
            throw refusal(text, row, column, "is not a number. Correct it, or leave the cell empty.");
        }
        boolean doubtful = value.contains(",") ? points || !commas : commas && !points;
        if (doubtful && MAYBE_THOUSANDS.matcher(value).matches()) {
            throw refusal(
                    text,
                    row,
                    column,
                    "may have a decimal mark or a thousands separator. Write numbers"
                            + " with a decimal point and no thousands separators.");
        }
        return value(value);
    }

    private static InputException refusal(String text, Row row, String column, String problem) {
        return new InputException(row.place() + ": \"" + text + "\" in column \"" + column + "\" " + problem);
    }
}
