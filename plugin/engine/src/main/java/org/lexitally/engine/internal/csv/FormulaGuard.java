package org.lexitally.engine.internal.csv;

/** Keeps a spreadsheet from running a cell as a formula, by a space before it. The space changes no score. */
public final class FormulaGuard {
    /** The signs that open a formula, also in full width, and the characters that some spreadsheets pass over before one. */
    private static final String OPENERS = "=+-@＝＋－＠\t\r";

    private FormulaGuard() {}

    /** The cell, with a space before it if it needs one. */
    public static String add(String cell) {
        return opensFormula(cell, 0) ? " " + cell : cell;
    }

    /** The cell as it was before {@link #add}. */
    static String remove(String cell) {
        return cell.startsWith(" ") && opensFormula(cell, 1) ? cell.substring(1) : cell;
    }

    /** Without the apostrophe by which people and other programs guard a cell. The emoticon '-' keeps its own. */
    public static String withoutApostrophe(String cell) {
        return cell.startsWith("'") && opensFormula(cell, 1) && !cell.endsWith("'") ? cell.substring(1) : cell;
    }

    static boolean opensFormula(String cell, int at) {
        return at < cell.length() && OPENERS.indexOf(cell.charAt(at)) >= 0;
    }
}
