package org.lexitally.engine.dictionary.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lexitally.engine.internal.csv.Dialect;

/** Undoes what a spreadsheet does to a file whose cells are set apart by tabs. */
final class Tabs {
    private Tabs() {}

    /**
     * The lines, with tabs again where the file was saved as CSV.
     *
     * @param sign finds, in its group 1, a separator that stands where the format has a tab
     */
    static List<String> lines(String name, String text, Pattern sign) {
        Optional<Matcher> saved = text.lines()
                .limit(200)
                .map(sign::matcher)
                .filter(Matcher::lookingAt)
                .findFirst();
        if (saved.isEmpty()) {
            return text.lines().toList();
        }
        List<String> lines = new ArrayList<>();
        Dialect.of(saved.get().group(1).charAt(0), "").split(name, text, (cells, line) -> {
            while (lines.size() < line - 1) {
                lines.add("");
            }
            lines.add(
                    Arrays.stream(cells).map(cell -> Objects.toString(cell, "")).collect(Collectors.joining("\t")));
        });
        return lines;
    }

    /** A spreadsheet puts a cell in quote marks when it holds a comma or a quote mark. */
    static String unquoted(String cell) {
        return cell.length() > 2 && cell.startsWith("\"") && cell.endsWith("\"")
                ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"")
                : cell;
    }

    /** How far a line is indented, with a tab stop at every fourth place. */
    static int indent(String line) {
        int indent = 0;
        for (int i = 0; i < line.length() && " \t\u00a0".indexOf(line.charAt(i)) >= 0; i++) {
            indent += line.charAt(i) == '\t' ? 4 - indent % 4 : 1;
        }
        return indent;
    }
}
