package org.lexitally.engine.dictionary.io;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.sheet.Ambiguity;
import org.lexitally.engine.internal.sheet.CellStyle;
import org.lexitally.engine.internal.sheet.DictionaryBuilder;
import org.lexitally.engine.internal.sheet.EntrySyntax;
import org.lexitally.engine.internal.sheet.Line;
import org.lexitally.engine.internal.sheet.Lists;
import org.lexitally.engine.internal.sheet.Names;
import org.lexitally.engine.internal.sheet.Sheet;
import org.lexitally.engine.internal.sheet.SheetReader;

/** Finds the categories, entries and weights in a {@link Tree}. */
final class TreeReader {
    private final DictionaryBuilder builder;
    private final List<String> leftOut = new ArrayList<>();
    private boolean scored;

    private TreeReader(DictionaryBuilder builder) {
        this.builder = builder;
    }

    static Dictionary read(Tree root, DictionaryBuilder builder) {
        List<Tree> top = root.children();
        if (root.kind() == Tree.Kind.SCALAR) {
            String fault = root.text() == null ? " has no entries." : " has only text, and no categories or lists.";
            throw new InputException(builder.name + fault, ReadingSettings.FORMAT);
        }
        Optional<Sheet> table = TreeTable.of(root, builder.name);
        if (table.isPresent()) {
            return SheetReader.read(table.get(), builder);
        }
        if (!builder.settings.has(ReadingSettings.LAYOUT)
                && top.stream().anyMatch(value -> value.kind() != Tree.Kind.SCALAR)) {
            checkKeys(top);
        }
        var reader = new TreeReader(builder);
        if (root.kind() == Tree.Kind.MAPPING && hasEntriesAsKeys(top, builder.settings.get(ReadingSettings.LAYOUT))) {
            top.forEach(reader::addByEntry);
            reader.scored = true;
        } else {
            reader.add(root, "", 0);
        }
        builder.reportLeftOut(reader.leftOut);
        return builder.finish(
                reader.scored ? EntrySyntax.typed(builder, CellStyle.RATED) : EntrySyntax.glob(builder.settings));
    }

    /** Beside lists, {@code name: mine} would be a category with one entry. */
    private static void checkKeys(List<Tree> top) {
        for (Tree value : top) {
            if (value.text() != null && Names.isMetadata(value.key())) {
                throw new Ambiguity(
                        "Its key \"" + value.key() + "\" may describe the file. Remove such keys, so that only"
                                + " the categories are left. If it is a category, choose the layout lines.");
            }
        }
    }

    /** As in {@code happy: [joy, trust]} or {@code happy: {joy: 0.9}}. A dictionary has more entries than categories. */
    private static boolean hasEntriesAsKeys(List<Tree> top, SheetLayout layout) {
        if (top.stream().anyMatch(value -> value.isNumber() || (value.kind() != Tree.Kind.SCALAR && !value.isFlat()))) {
            return false;
        }
        List<String> inner = top.stream()
                .flatMap(value -> value.items().stream())
                .map(value -> value.key().isEmpty()
                        ? value.text()
                        : value.isNumber() ? value.key() : value.key() + value.line() + value.text())
                .filter(Objects::nonNull)
                .toList();
        long filled = top.stream()
                .filter(value -> value.text() != null || !value.children().isEmpty())
                .count();
        int distinct = new HashSet<>(inner).size();
        if (layout != SheetLayout.AUTO) {
            return layout == SheetLayout.LONG || layout == SheetLayout.WIDE;
        }
        boolean usual = !inner.isEmpty() && inner.stream().allMatch(Names::isUsualCategory);
        if ((usual || distinct < filled)
                && inner.stream().noneMatch(text -> text.contains("*"))
                && !top.stream().allMatch(value -> Names.isUsualCategory(value.key()))) {
            throw new Ambiguity(
                    "Its keys, such as \"" + top.get(0).key()
                            + "\", may be entries (the layout long) or categories (lines).",
                    ReadingSettings.LAYOUT,
                    SheetLayout.LONG);
        }
        return false;
    }

    private void addByEntry(Tree entry) {
        for (Tree value : entry.items()) {
            Line place = place(value);
            if (value.text() != null) {
                builder.add(
                        place,
                        builder.category(value.key().isEmpty() ? value.text() : value.key(), place),
                        entry.key(),
                        value.key().isEmpty() ? 1 : weight(value));
            }
        }
    }

    /** Reads keys as categories, or as entries where they have numbers. What has no key is in the category around it. */
    private void add(Tree tree, String path, int depth) {
        Tree.checkDepth(builder.name, tree.line(), depth);
        long numbers = tree.children().stream()
                .filter(child -> child.isNumber() && !child.key().isEmpty())
                .count();
        long words =
                tree.children().stream().filter(child -> child.text() != null).count() - numbers;
        boolean scores = numbers > 0
                && numbers >= words
                && tree.children().stream().noneMatch(child -> child.kind() == Tree.Kind.LIST);
        for (Tree child : tree.children()) {
            Line place = place(child);
            String key = child.key().strip();
            if (scores && child.kind() == Tree.Kind.SCALAR) {
                addScore(child, path);
                continue;
            }
            String inner = key.isEmpty() ? path : path.isEmpty() ? key : path + ">" + key;
            if (!key.isEmpty()) {
                builder.category(inner, place);
            }
            if (child.kind() != Tree.Kind.SCALAR) {
                add(child, inner, depth + 1);
            } else if (child.text() != null) {
                Category category = inner.isEmpty() ? builder.unnamed(place) : builder.category(inner, place);
                (key.isEmpty() ? List.of(child.text()) : listed(child.text()))
                        .forEach(text -> builder.add(place, category, text, 1));
            } else if (key.isEmpty() && tree.kind() == Tree.Kind.LIST) {
                builder.warn(place.place()
                        + ": an empty item is left out. In YAML, an entry that opens with # needs quote marks.");
            }
        }
    }

    /** Typed without its brackets, as in "joy: happy, glad", a list is one value. */
    private List<String> listed(String value) {
        if (Lists.areSettled(builder.settings)) {
            return List.of(value);
        }
        List<String> items = Lists.items(value);
        if (items.size() == 1 && (value.contains("/") || StringUtils.countMatches(value, ' ') > 1)) {
            throw Lists.ambiguity(value, value.contains("/") ? "/" : "space");
        }
        return items;
    }

    private void addScore(Tree score, String path) {
        scored = true;
        Line place = place(score);
        if (score.text() != null && !score.key().isBlank()) {
            builder.add(
                    place,
                    builder.category(path.isEmpty() ? builder.categoryName(0, DictionaryBuilder.SCORE) : path, place),
                    score.key().strip(),
                    weight(score));
        } else if (!score.key().isBlank()) {
            leftOut.add(score.key());
        }
    }

    private double weight(Tree score) {
        String text = String.valueOf(score.text());
        double weight = score.isNumber() ? Decimals.value(text) : Double.NaN;
        if (!Double.isFinite(weight)) {
            builder.faults.add(
                    place(score), "the weight of \"" + score.key() + "\" is \"" + text + "\". Give a number.");
        }
        return weight;
    }

    private Line place(Tree tree) {
        return Line.at(builder.name, tree.line());
    }
}
