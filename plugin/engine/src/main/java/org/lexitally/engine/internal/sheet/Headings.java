package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.internal.cells.Decimals;

/** The layout in which headings stand between the entries. The first heading shows what the others look like. */
final class Headings {
    private static final List<Pattern> MARKS = Stream.of(
                    "\\[(\\p{L}[^\\[\\]]*)]",
                    "(\\p{L}[^:]*?) ?[:：]",
                    "\\*\\*(\\p{L}.*?):?\\*\\*:?",
                    "[*_](\\p{Lu}.*?)[*_]",
                    "[-=*~_+<>]{2,} *(\\p{L}.*?) *[-=*~_+<>]*",
                    "#(\\p{Lu}.*)",
                    "\\d+[.)] (\\p{L}.*)")
            .map(Pattern::compile)
            .toList();

    private final List<Line> lines;

    // The ways in which the first heading may differ: by a mark, by its capitals, as a comment, as the first line of a
    // block, or as a single word above fuller rows.
    private final Optional<Pattern> mark;
    private final int capitals;
    private final boolean comments;
    private final boolean blocks;
    private final boolean table;

    Headings(Body body, Settings settings) {
        lines = body.lines();
        String first = lines.get(0).trimmed(0);
        mark = MARKS.stream()
                .filter(each -> each.matcher(first).matches()
                        && !lines.stream()
                                .allMatch(line -> each.matcher(line.trimmed(0)).matches()))
                .findFirst();
        comments = !settings.has(ReadingSettings.COMMENT_SIGN)
                && isComment(lines.get(0))
                && lines.stream().filter(Headings::isComment).count() > 1;
        table = lines.stream().skip(1).limit(2).anyMatch(line -> line.width() > 1 || Lists.isList(line.trimmed(0)));
        boolean higher =
                lines.size() > 1 && capitals(first) > capitals(lines.get(1).trimmed(0));
        capitals = higher ? capitals(first) : 0;
        long gaps = lines.stream().skip(1).filter(line -> "".equals(line.above)).count();
        blocks = gaps > 0 && 2 * gaps < lines.size() - 1 && lines.stream().noneMatch(Headings::isComment);
    }

    /** 2 for {@code JOY}, 1 for {@code Joy}, and otherwise 0. */
    private static int capitals(String cell) {
        boolean first = !cell.isEmpty() && Character.isUpperCase(cell.codePointAt(0));
        return first ? (cell.length() > 1 && cell.codePoints().noneMatch(Character::isLowerCase) ? 2 : 1) : 0;
    }

    private static boolean isComment(Line line) {
        return line.above != null && !line.above.isEmpty();
    }

    /** Whether the first line is a heading in square brackets, which nothing else looks like. */
    boolean areEvident() {
        return mark.equals(Optional.of(MARKS.get(0))) && lines.get(0).width() == 1;
    }

    boolean arePossible() {
        boolean opens = lines.size() > 1
                && lines.get(0).width() == 1
                && !lines.get(1).trimmed(0).isEmpty();
        return comments || (opens && (mark.isPresent() || table || blocks || capitals > 0));
    }

    /** The category that this row, or the comment above it, opens. */
    private Optional<String> name(Line line) {
        String cell = line.trimmed(0);
        if (comments) {
            return Optional.ofNullable(line.above)
                    .filter(text -> !text.isEmpty())
                    .map(text -> text.replaceAll("^[-= ]+|[-=:# ]+$", ""));
        }
        if (mark.isPresent()) {
            return Optional.of(mark.get().matcher(cell))
                    .filter(Matcher::matches)
                    .map(found -> found.group(1));
        }
        boolean lone = line.width() == 1 && !Lists.isList(cell);
        boolean heading =
                (blocks && capitals < 2) ? line.above != null : capitals > 0 ? capitals(cell) >= capitals : table;
        return lone && (heading || line == lines.get(0)) ? Optional.of(cell) : Optional.empty();
    }

    /** A row under a heading has entries, or one entry and its weight. */
    void read(DictionaryBuilder builder) {
        Category category = null;
        for (Line line : lines) {
            Optional<String> heading = name(line);
            category = heading.isPresent()
                    ? builder.category(heading.get(), line)
                    : category == null ? builder.unnamed(line) : category;
            List<String> cells = line.filled();
            if (cells.size() == 2 && Decimals.isNumber(cells.get(1))) {
                builder.add(line, category, cells.get(0), Decimals.value(cells.get(1)));
                continue;
            }
            for (String cell : cells.subList(heading.isPresent() && !comments ? 1 : 0, cells.size())) {
                builder.add(line, category, cell, 1);
            }
        }
    }
}
