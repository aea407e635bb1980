package org.lexitally.engine.sheet;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.lexitally.engine.table.Option;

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

    Paths(List<Field> levels, Field entries, Reading reading, boolean exported) {
        this.levels = levels;
        above = new String[levels.size()];
        Arrays.fill(above, "");
        Field top = levels.get(0);
        Set<String> cells = top.cells().collect(Collectors.toSet());
        // After the entries, among categories that are written out each time, a blank is one that was forgotten.
        fillsDown = top.index < entries.index || cells.size() == top.filled;
        Choice chosen = reading.choice(Option.CATEGORY_LISTS);
        lists = chosen == Choice.YES || (chosen == Choice.AUTO && !exported && levels.size() == 1 && hasLists(top));
    }

    private static List<String> items(String cell) {
        return Lists.items(cell.replaceAll("(?<=\\p{L}) ?[/+] ?(?=\\p{L})", ", "));
    }

    /** A name may have a comma or a slash in it. Its parts are categories only if they also stand in other cells. */
    private static boolean hasLists(Field field) {
        Map<String, Long> cells =
                field.cells().collect(Collectors.groupingBy(cell -> cell, LinkedHashMap::new, Collectors.counting()));
        Map<String, Long> uses = cells.keySet().stream()
                .flatMap(cell -> items(cell).stream())
                .collect(Collectors.groupingBy(item -> item, Collectors.counting()));
        Predicate<String> shares = cell -> items(cell).stream().anyMatch(item -> uses.getOrDefault(item, 0L) > 1);
        List<String> listing =
                cells.keySet().stream().filter(cell -> items(cell).size() > 1).toList();
        List<String> commas = listing.stream().filter(Lists::isList).toList();
        if (!commas.isEmpty() && (Names.isPlural(field.name) || commas.stream().allMatch(shares))) {
            return true;
        }
        // A name with a comma is written out again, or stands above the entries that it heads.
        Optional<String> open = listing.stream()
                .filter(shares.or(
                        cell -> commas.contains(cell) && field.index > 0 && cells.getOrDefault(cell, 0L) == 1))
                .findFirst();
        if (open.isPresent()) {
            throw new Doubt(
                    "\"" + open.get() + "\" may be one category or several.",
                    Option.CATEGORY_LISTS,
                    commas.isEmpty() ? Choice.NO : Choice.YES);
        }
        return false;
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
