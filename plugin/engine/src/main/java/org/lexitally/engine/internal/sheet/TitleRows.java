package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.io.Header;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.HeaderRow;

/** Leaves out the titles above a table, and asks about a total or a note below it. */
final class TitleRows {
    /** Some lexicons open with a page of prose. */
    private static final int MOST_TITLES = 100;

    private static final int MOST_WIDE_TITLES = 6;
    private static final Pattern TOTAL =
            Pattern.compile("(?:(?i:(?:grand )?total|sum|summe|gesamt|totaal)|M(?i:ean)|A(?i:verage)|C(?i:ount)):?");

    private TitleRows() {}

    /** The rows of the table itself, with its header. */
    static List<Line> rows(Sheet sheet, DictionaryBuilder builder) {
        List<Line> lines = sheet.lines;
        if (builder.settings.has(ReadingSettings.SKIP_LINES)) {
            return withoutSkipped(
                    lines, builder.settings.get(ReadingSettings.SKIP_LINES).replace(" ", ""));
        }
        if (lines.size() < 2) {
            return lines;
        }
        int titles = titles(lines, builder.settings);
        Line last = lines.get(lines.size() - 1);
        if (!Names.areFixed(lines.get(titles).cells()) && last != lines.get(titles) && isFooter(last)) {
            throw new Ambiguity(
                    "Its last row, \"" + ReadSummary.shortened(last.filled().get(0))
                            + "\", may be a total or a note. To keep it, skip none.",
                    Proposal.of(
                            ReadingSettings.SKIP_LINES, (titles > 0 ? range(lines, titles) + "," : "") + last.number));
        }
        if (titles > 0) {
            builder.warn(lines.get(titles).place() + " is read as the first row, and "
                    + Counted.of(titles, "row above it is", "rows above it are") + " left out.");
        }
        return lines.subList(titles, lines.size());
    }

    private static List<Line> withoutSkipped(List<Line> lines, String typed) {
        List<String> ranges = List.of(typed.split(",", -1));
        if (!typed.equalsIgnoreCase("none") && !ranges.stream().allMatch(Body.RANGE.asMatchPredicate())) {
            throw new InputException(
                    "\"" + typed + "\" names no lines. Give numbers such as 1-3,20, or none.",
                    ReadingSettings.SKIP_LINES);
        }
        return lines.stream()
                .filter(line -> ranges.stream().noneMatch(range -> Body.isIn(range, line.number)))
                .toList();
    }

    private static String range(List<Line> lines, int count) {
        return lines.get(0).number + (count > 1 ? "-" + lines.get(count - 1).number : "");
    }

    /** A note stands apart. A total is so called, or has only numbers. */
    private static boolean isFooter(Line last) {
        List<String> cells = last.filled();
        String first = cells.get(0);
        if (cells.size() == 1) {
            return last.above != null && (first.contains(": ") || last.isProse());
        }
        return TOTAL.matcher(first).matches()
                ? Decimals.isNumber(cells.get(cells.size() - 1))
                : cells.stream().allMatch(Decimals::isNumber);
    }

    /** Titles are single cells or sentences, above a header or an empty row. */
    private static int titles(List<Line> all, Settings settings) {
        List<Line> lines = all.subList(0, Math.min(all.size(), MOST_TITLES));
        int lone = (int) lines.stream()
                .takeWhile(line -> line.filled().size() == 1 || line.isProse())
                .count();
        OptionalInt header = header(lines, settings);
        if (header.isPresent() && (header.getAsInt() <= lone || lines.get(header.getAsInt()).above != null)) {
            return header.getAsInt();
        }
        for (int i = 1;
                i < Math.min(lines.size() - 1, MOST_WIDE_TITLES + 1)
                        && !settings.has(ReadingSettings.HEADER)
                        && !FirstRow.namesGroups(lines);
                i++) {
            if (Names.areRoles(lines.get(i).cells())
                    && lines.get(i).filled().stream().allMatch(Names::isKnown)
                    && !FirstRow.recurs(lines.get(i), all)) {
                throw new Ambiguity(
                        "The row " + Suggestion.list(lines.get(i).filled())
                                + " may be a header under a title. To keep all rows, skip none.",
                        Proposal.of(ReadingSettings.SKIP_LINES, range(lines, i)));
            }
        }
        if (lone == lines.size()) {
            return lines.get(1).above != null
                            && StringUtils.countMatches(lines.get(0).trimmed(0), ' ') > 1
                    ? 1
                    : 0;
        }
        // A single cell between fuller rows is a heading, and so is the one at the top.
        boolean headings = IntStream.range(lone + 1, lines.size())
                .anyMatch(i ->
                        lines.get(i - 1).width() == 1 && lines.get(i).filled().size() > 1);
        return !headings && lines.get(lone).above != null ? lone : 0;
    }

    private static OptionalInt header(List<Line> lines, Settings settings) {
        List<Line> spaced = lines.stream()
                .flatMap(line -> line.above == null ? Stream.of(line) : Stream.of(line.with(List.of()), line))
                .dropWhile(line -> line.width() == 0)
                .toList();
        return HeaderRow.named(spaced.stream().map(Line::cells).toList(), row -> FirstRow.namesColumns(row, settings))
                .stream()
                .filter(index -> settings.get(ReadingSettings.HEADER) != Header.NO
                        && settings.get(ReadingSettings.HEADER) != Header.TWO)
                .map(index -> lines.indexOf(spaced.get(index)))
                .findFirst();
    }
}
