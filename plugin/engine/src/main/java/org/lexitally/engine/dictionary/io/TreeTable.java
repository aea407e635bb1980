package org.lexitally.engine.dictionary.io;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.sheet.Names;
import org.lexitally.engine.internal.sheet.Sheet;

/** The shapes of JSON and YAML that are a table, whose layout is then worked out as any other's. */
final class TreeTable {
    private TreeTable() {}

    static Optional<Sheet> of(Tree root, String name) {
        List<Tree> top = root.children();
        if (root.kind() == Tree.Kind.LIST) {
            return areRows(top) || (!top.isEmpty() && top.stream().allMatch(TreeTable::isRecord))
                    ? Optional.of(sheet(name, "", top))
                    : Optional.empty();
        }
        List<Tree> inner =
                top.stream().flatMap(value -> value.children().stream()).toList();
        if (top.stream().allMatch(value -> value.kind() == Tree.Kind.LIST)
                && areRows(inner)
                && inner.stream().allMatch(TreeTable::isScoredEntry)) {
            List<Tree> rows = top.stream()
                    .flatMap(category -> category.children().stream().map(row -> row.named(category.key())))
                    .toList();
            return Optional.of(sheet(name, "category", rows));
        }
        if (!top.isEmpty()
                && (top.stream().allMatch(value -> "true".equals(value.text()))
                        || (areRows(top) && top.stream().allMatch(TreeTable::describesEntry)))) {
            return Optional.of(sheet(name, "word", top));
        }
        return Optional.empty();
    }

    private static boolean areRows(List<Tree> rows) {
        return !rows.isEmpty()
                && rows.stream()
                        .allMatch(row -> row.isFlat()
                                && row.children().size() > 1
                                && row.kind() == rows.get(0).kind());
    }

    /** As {@code {"category": "joy", "words": ["glad", "merry"]}}. */
    private static boolean isRecord(Tree row) {
        return row.children().stream()
                        .allMatch(cell ->
                                cell.kind() == Tree.Kind.SCALAR || (cell.kind() == Tree.Kind.LIST && cell.isFlat()))
                && row.children().stream()
                        .anyMatch(cell -> cell.text() != null && !cell.key().isEmpty())
                && row.children().size() > 1;
    }

    private static @Nullable String text(Tree cell) {
        return cell.kind() == Tree.Kind.SCALAR
                ? cell.text()
                : cell.children().stream()
                        .map(Tree::text)
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining("\n"));
    }

    /** As {@code ["glad", 2]} or {@code {"word": "glad", "weight": 2}}. */
    private static boolean isScoredEntry(Tree row) {
        List<Tree> cells = row.children();
        return row.kind() == Tree.Kind.LIST
                ? cells.size() == 2 && !cells.get(0).isNumber() && cells.get(1).isNumber()
                : cells.stream().anyMatch(cell -> !cell.isNumber())
                        && Names.areRoles(cells.stream().map(Tree::key).toList());
    }

    /** As {@code [1.9, 0.3]} or {@code {"score": 3, "pos": "adj"}}. */
    private static boolean describesEntry(Tree row) {
        List<Tree> cells = row.children();
        long numbers = cells.stream().filter(Tree::isNumber).count();
        return row.kind() == Tree.Kind.LIST
                ? numbers == cells.size()
                        && cells.stream()
                                .anyMatch(cell -> String.valueOf(cell.text()).matches(".*[-.].*"))
                : numbers > 0 && cells.stream().anyMatch(cell -> cell.text() != null && !cell.isNumber());
    }

    /** The keys that the rows stand under are its first column, unless {@code keyColumn} is empty. */
    private static Sheet sheet(String name, String keyColumn, List<Tree> rows) {
        var sheet = new Sheet(name, "line");
        boolean lists = rows.get(0).kind() == Tree.Kind.LIST;
        Map<String, Integer> columns = new LinkedHashMap<>();
        rows.forEach(row -> row.children().forEach(cell -> columns.putIfAbsent(cell.key(), columns.size())));
        int first = keyColumn.isEmpty() ? 0 : 1;
        if (!lists || keyColumn.equals("category")) {
            Stream<String> names = lists ? Stream.of("word", "weight") : columns.keySet().stream();
            sheet.addHeader(
                    Stream.concat(Stream.of(keyColumn).limit(first), names).toList());
        }
        for (Tree row : rows) {
            List<Tree> children = row.children();
            @Nullable String[] cells = new String[first + (lists ? children.size() : columns.size())];
            cells[0] = row.key();
            for (int i = 0; i < children.size(); i++) {
                cells[first + (lists ? i : columns.getOrDefault(children.get(i).key(), i))] = text(children.get(i));
            }
            sheet.add(row.line(), cells);
        }
        return sheet;
    }
}
