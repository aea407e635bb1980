package org.lexitally.engine.ops.study.sample;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from running a text as a formula, or turning it into a number, a date or a truth value. */
final class SheetText {
    /** Excel also takes the full-width signs, and some programs pass over what is invisible before them. */
    private static final Pattern FORMULA = Pattern.compile("[\\p{Z}\\p{C}\"]*+[-=+@＝＋－＠−]");

    private static final Pattern CONSTANT = Pattern.compile(
            "true|false|waar|onwaar|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|#(n/a|(name|value|ref|num|null|div/0)[!?])",
            Pattern.CASE_INSENSITIVE);

    /** The letters that a number, a date or a time may have, with the months of the languages that have negation cues. */
    private static final Pattern LETTERS_OF_VALUE = Pattern.compile(
            "[etz]|[ap]m?|(jan|ene|ian|f[eé][bv]|m[aä]r|mrt|a[bpv]r|ma[iy]|mei|[ij]ui?[nl]|a[ou][gû]|ago|se[pt]|o[cku]t|no[vi]|d[eéi][cz])\\p{L}{0,6}",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

    private static final Pattern LETTERS = Pattern.compile("\\p{L}+");

    private SheetText() {}

    /** The text, after an apostrophe where it needs one. It then opens no formula, so a CSV file adds no second guard. */
    static String of(String text) {
        boolean isValue = CONSTANT.matcher(text.strip()).matches()
                || (text.chars().anyMatch(Character::isDigit)
                        && LETTERS.matcher(text)
                                .results()
                                .allMatch(word ->
                                        LETTERS_OF_VALUE.matcher(word.group()).matches()));
        return isValue || FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
}
