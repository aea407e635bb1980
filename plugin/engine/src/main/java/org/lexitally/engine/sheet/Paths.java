package org.lexitally.engine.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives each row of a long table its categories. A blank cell repeats the one above, until a higher level changes. */
final class Paths {
    private final List<Field> levels;
    private final String[] above;
    private final boolean fillsDown;
    private final boolean lists;
    private String lastPath = "";
    private List<String> last = List.of();

    Paths(List<Field> levels, Field entries) {
        this.levels = levels;
        above = new String[levels.size()];
        Arrays.fill(above, "");
        Field top = levels.get(0);
        Set<String> cells = top.cells().collect(Collectors.toSet());
        // After the entries, among categories that are written out each time, a blank is one that was forgotten.
        fillsDown = top.index < entries.index || cells.size() == top.filled;
        // A name may have a comma in it. Cells are lists where most of their items also stand by themselves.
        Set<String> items = cells.stream()
                .map(Spelling::listed)
                .filter(listed -> listed.size() > 1)
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        lists = levels.size() == 1
                && !items.isEmpty()
                && 2 * items.stream().filter(cells::contains).count() >= items.size();
    }

    List<String> of(Line line) {
        boolean changed = !fillsDown;
        for (int level = 0; level < above.length; level++) {
            String cell = levels.get(level).cell(line);
            if (changed || !cell.isEmpty()) {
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
            last = path.isEmpty() ? List.of() : lists ? Spelling.listed(path) : List.of(path);
        }
        return last;
    }
}
