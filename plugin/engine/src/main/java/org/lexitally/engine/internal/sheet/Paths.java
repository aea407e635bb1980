package org.lexitally.engine.internal.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.api.Settings;

/** Gives each row of a long table its categories. A blank cell or a ditto mark repeats the one above, until a higher level changes. */
final class Paths {
    private static final Pattern DITTO =
            Pattern.compile("(?i)[-–]?(?:[\"“”„〃]{1,2}|'')[-–]?|ditto|dito|idem|same as above");

    private final List<Field> levels;
    private final String[] above;
    private final boolean fillsDown;
    private final boolean lists;
    private String lastPath = "";
    private List<String> last = List.of();

    Paths(List<Field> levels, Field entries, Settings settings, boolean exported) {
        this.levels = levels;
        above = new String[levels.size()];
        Arrays.fill(above, "");
        Field top = levels.get(0);
        Set<String> cells = top.cells().collect(Collectors.toSet());
        // After the entries, among categories that are written out each time, a blank is one that was forgotten.
        fillsDown = top.index < entries.index || cells.size() == top.filled;
        Choice chosen = settings.get(ReadingSettings.CATEGORY_LISTS);
        lists = chosen == Choice.YES
                || (chosen == Choice.AUTO && !exported && levels.size() == 1 && hasLists(top, cells));
    }

    private static List<String> items(String cell) {
        return Lists.items(cell.replaceAll("(?<=\\p{L}) ?[/+] ?(?=\\p{L})", ", "));
    }

    /** A name may have a comma or a slash in it, so only a header in the plural says that cells list several. */
    private static boolean hasLists(Field field, Set<String> cells) {
        Optional<String> list = field.cells().filter(Lists::isList).findFirst();
        Optional<String> open = list.or(() -> field.cells()
                .filter(cell -> items(cell).size() > 1 && items(cell).stream().anyMatch(cells::contains))
                .findFirst());
        if (open.isPresent() && !(list.isPresent() && Names.isPlural(field.name))) {
            throw new Doubt(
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
