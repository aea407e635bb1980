package org.lexitally.engine.api;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.lexitally.engine.internal.page.PageFrame;

/**
 * One result of an operation: a node's output port or view, or a file that a command can write.
 *
 * @param key what a command calls it, in {@code --table KEY} and {@code --KEY-out}
 * @param help one sentence for a command's help
 * @param frame makes the whole page from what the run wrote, which is all that a workflow stores
 * @param hasOwnRows the settings under which a table that otherwise keeps the input's rows has rows of its own
 */
public record Output(String key, Kind kind, String help, UnaryOperator<String> frame, Predicate<Settings> hasOwnRows) {
    /** What an output holds. */
    public enum Kind {
        /** A table with rows of its own. */
        TABLE,
        /** A table with some of the first input's rows, under their ids. */
        SOME_ROWS,
        /** A table with one row for each row of the first input, in order and under its id. */
        EACH_ROW,
        PLOT,
        /** HTML for the node's view. */
        PAGE,
        /** The text of a file. */
        FILE
    }

    public Output(String key, Kind kind, String help, UnaryOperator<String> frame) {
        this(key, kind, help, frame, settings -> false);
    }

    public static Output of(String key, Kind kind, String help) {
        return new Output(key, kind, help, UnaryOperator.identity());
    }

    public static Output table(String key, String help) {
        return of(key, Kind.TABLE, help);
    }

    /** A view, which the run writes as the {@linkplain HtmlPage#body body} of a page. */
    public static Output page(String help) {
        return new Output("page", Kind.PAGE, help, PageFrame::around);
    }

    public Output withOwnRowsIf(Predicate<Settings> condition) {
        return new Output(key, kind, help, frame, condition);
    }

    public Kind kindUnder(Settings settings) {
        return hasOwnRows.test(settings) ? Kind.TABLE : kind;
    }

    public boolean isTable() {
        return kind == Kind.TABLE || keepsIds();
    }

    public boolean keepsIds() {
        return kind == Kind.SOME_ROWS || kind == Kind.EACH_ROW;
    }
}
