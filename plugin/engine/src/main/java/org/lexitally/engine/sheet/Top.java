package org.lexitally.engine.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lexitally.engine.table.Decimals;

/**
 * Where a sheet's titles end, and whether its next row is a header.
 *
 * @param start the index of the header, or else of the first row of data
 */
record Top(int start, boolean header) {
    /** Some lexicons open with a page of prose. */
    private static final int MOST_TITLES = 100;

    /** A title of several cells, or one above a plain list, passes only if it is this short. */
    private static final int MOST_DOUBTFUL_TITLES = 4;

    private static final int SAMPLE = 200;

    /** A table of words alone may still have a header, which only its layout shows. */
    static Top of(List<Line> lines, Reading.Mapping mapping) {
        List<Line> sample = lines.subList(lines.size() / 2, Math.min(lines.size(), lines.size() / 2 + SAMPLE));
        boolean single = lines.stream().limit(MOST_TITLES + SAMPLE).allMatch(line -> line.width() == 1);
        boolean free = mapping.layout() == SheetLayout.LINES || mapping.layout() == SheetLayout.COLUMNS;
        Top top = named(lines, mapping.columns(), single)
                .filter(found -> mapping.header() != Choice.NO && mapping.layout() != SheetLayout.COLUMNS)
                .or(() -> free ? Optional.empty() : aboveValues(lines, sample))
                .orElseGet(() -> new Top(titles(lines, sample, single), false));
        if (mapping.header() == Choice.YES && !top.header) {
            return new Top(titles(lines, sample, single), true);
        }
        return mapping.header() == Choice.NO ? new Top(top.start, false) : top;
    }

    /** A row with names that columns are known to have. */
    private static Optional<Top> named(List<Line> lines, List<String> chosen, boolean single) {
        for (int i = 0; i < Math.min(lines.size(), MOST_TITLES); i++) {
            Line line = lines.get(i);
            List<Line> above = lines.subList(0, i);
            boolean titled = single
                    ? i == 0 || (i <= MOST_DOUBTFUL_TITLES && line.isAfterGap())
                    : line.filled() > 1 && above.stream().allMatch(title -> title.filled() == 1 || title.isProse());
            if (titled
                    ? namesColumns(line, chosen, single)
                    : i <= MOST_DOUBTFUL_TITLES && !single && isSurelyHeader(line, above)) {
                return Optional.of(new Top(i, true));
            }
        }
        return Optional.empty();
    }

    static boolean namesColumns(Line line, List<String> chosen, boolean single) {
        if (line.cells().anyMatch(Names::isLiwcEntry)) {
            return true;
        }
        if (line.cells().anyMatch(Decimals::isNumber) || line.isProse()) {
            return false;
        }
        if (line.cells().anyMatch(cell -> chosen.stream().anyMatch(cell::equalsIgnoreCase))) {
            return true;
        }
        if (line.cells()
                .limit(3)
                .anyMatch(cell -> Names.entryRank(cell) >= 0 || (!single && Names.isPlainCategory(cell)))) {
            return true;
        }
        long known = line.cells().limit(SAMPLE).filter(Names::isKnown).count();
        return known >= 2 && 2 * known >= Math.min(SAMPLE, line.filled());
    }

    private static boolean isSurelyHeader(Line line, List<Line> above) {
        return namesColumns(line, List.of(), false)
                && (line.isAfterGap()
                        || above.stream().allMatch(title -> title.filled() < line.filled())
                        || above.size() == 1)
                && line.cells()
                                .limit(SAMPLE)
                                .filter(cell -> Names.isKnown(cell)
                                        || Names.language(cell, true).isPresent())
                                .count()
                        >= Math.max(2, Math.min(line.filled() / 2, 3));
    }

    /** Where rows have numbers or marks, the header is the last full row above the first that has any. */
    private static Optional<Top> aboveValues(List<Line> lines, List<Line> sample) {
        if (2 * sample.stream().filter(Top::hasValue).count() <= sample.size()) {
            return Optional.empty();
        }
        int first = IntStream.range(0, Math.min(lines.size(), MOST_TITLES))
                .filter(i -> hasValue(lines.get(i))
                        && (!lines.get(i).isProse() || sample.get(0).isProse()))
                .findFirst()
                .orElse(0);
        int width = sample.stream().mapToInt(Line::width).max().orElse(0);
        for (int i = first - 1; i >= 0 && !lines.get(i).isProse(); i--) {
            Line line = lines.get(i);
            if (line.filled() > 1 && line.cells().skip(1).allMatch(cell -> cell.isEmpty() || !canBeName(cell))) {
                // This is a row of data whose number is missing or mistyped.
                first = i;
            } else if (line.filled() > 1) {
                // Two cells over an empty row are a title with a comma in it.
                boolean title = line.width() < width - 1
                        || (line.width() == 2 && lines.get(i + 1).isAfterGap());
                return Optional.of(title ? new Top(i + 1, false) : new Top(i, true));
            }
        }
        return Optional.of(new Top(first, false));
    }

    private static boolean canBeName(String cell) {
        return Character.isLetter(cell.codePointAt(0))
                && !Field.isMissing(cell)
                && !cell.matches("(?i)inf(inity)?|\\p{Ll}+ -?\\d[\\d.,]*");
    }

    private static boolean hasValue(Line line) {
        long values = line.cells()
                .filter(cell -> Decimals.isNumber(cell) || cell.equalsIgnoreCase("x"))
                .count();
        return values > 0 && values < line.filled();
    }

    private static int titles(List<Line> lines, List<Line> sample, boolean single) {
        int[] gaps = IntStream.range(1, Math.min(lines.size(), MOST_TITLES))
                .filter(i -> lines.get(i).isAfterGap())
                .toArray();
        if (gaps.length > 0 && gaps[0] <= MOST_DOUBTFUL_TITLES) {
            Line next = lines.get(gaps[0]);
            boolean apart = gaps.length == 1 && lines.size() > 2 * gaps[0];
            if (lines.stream()
                    .limit(gaps[0])
                    .allMatch(line -> single
                            ? line.trimmed(0).contains(" ")
                                    && (apart || line.trimmed(0).split(" ", -1).length > 2)
                            : line.filled() < next.filled()
                                    && !next.trimmed(0).isEmpty()
                                    && (apart || line.filled() == 1))) {
                return gaps[0];
            }
        }
        int lone = (int) lines.stream()
                .limit(MOST_TITLES)
                .takeWhile(line -> line.width() == 1)
                .count();
        boolean table = lone < lines.size()
                && !lines.get(lone).trimmed(0).isEmpty()
                && (2 * sample.stream().filter(line -> line.width() > 1).count() >= sample.size());
        return table && lone < MOST_TITLES ? lone : 0;
    }
}
