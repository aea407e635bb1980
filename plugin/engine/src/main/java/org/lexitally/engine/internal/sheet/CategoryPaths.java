package org.lexitally.engine.internal.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.ReadingSettings;

/** Gives each row of a long table its categories. A blank cell or a ditto mark repeats the one above, until a higher level changes. */
final class CategoryPaths {
    private static final Pattern DITTO =
            Pattern.compile("(?i)[-–]?(?:[\"“”„〃]{1,2}|'')[-–]?|ditto|dito|idem|same as above");

    private final List<SheetColumn> levels;
    private final String[] above;
    private final boolean fillsDown;
    private final boolean lists;
    private String lastPath = "";
    private List<String> last = List.of();

    CategoryPaths(List<SheetColumn> levels, SheetColumn entries, Settings settings, boolean exported) {
        this.levels = levels;
        above = new String[levels.size()];
        Arrays.fill(above, "");
        SheetColumn top = levels.get(0);
        Set<String> cells = top.cells().collect(Collectors.toSet());
        // Where the categories stand right of the entries and are repeated on each row, a blank is a mistake.
        fillsDown = top.index < entries.index || cells.size() == top.filled;
        Choice chosen = settings.get(ReadingSettings.CATEGORY_LISTS);
        lists = chosen == Choice.YES
                || (chosen == Choice.AUTO && !exported && levels.size() == 1 && hasLists(top, cells));
    }

    private static List<String> items(String cell) {
        return Lists.items(cell.replaceAll("(?<=\\p{L}) ?[/+] ?(?=\\p{L})", ", "));
    }

    /** A name may have a comma or a slash in it, so only a header in the plural says that cells list several. */
    private static boolean hasLists(SheetColumn column, Set<String> cells) {
        Optional<String> list = column.cells().distinct().filter(Lists::isList).findFirst();
        Optional<String> open = list.or(() -> column.cells()
                .distinct()
                .filter(cell -> items(cell).size() > 1 && items(cell).stream().anyMatch(cells::contains))
                .findFirst());
        if (open.isPresent() && !(list.isPresent() && Names.isPlural(column.name))) {
            throw new Ambiguity(
                    "\"" + open.get() + "\" may be one category or several.",
                    ReadingSettings.CATEGORY_LISTS,
                    list.isPresent() ? Choice.YES : Choice.NO);
        }
        return list.isPresent();
    }

    List<String> of(Line line) {
        boolean changed = !fillsDown;
        for (int level = 0; level < above.length; level++) {
            String cell = levels.get(level).cell(line);
            boolean ditto = !above[level].isEmpty()
                    && !cell.equals(above[level])
                    && DITTO.matcher(cell).matches();
            if (!ditto && (changed || !cell.isEmpty())) {
                // A level that is written out again heads its own entries, and not those of the child above.
                changed = true;
                above[level] = cell;
            }
        }
        String path = above.length == 1
                ? above[0]
                : Arrays.stream(above).filter(name -> !name.isEmpty()).collect(Collectors.joining(">"));
        if (!path.equals(lastPath)) {
            lastPath = path;
            last = path.isEmpty() ? List.of() : lists ? items(path) : List.of(path);
        }
        return last;
    }
}
