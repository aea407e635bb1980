package org.lexitally.engine.dictionary.io;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.sheet.Doubt;
import org.lexitally.engine.internal.sheet.Draft;
import org.lexitally.engine.internal.sheet.Line;
import org.lexitally.engine.internal.sheet.Lists;
import org.lexitally.engine.internal.sheet.Names;
import org.lexitally.engine.internal.sheet.Sheet;
import org.lexitally.engine.internal.sheet.SheetReader;
import org.lexitally.engine.internal.sheet.Spelling;
import org.lexitally.engine.internal.sheet.Typing;

/** Finds the categories, entries and weights in a {@link Tree}. */
final class TreeReader {
    private final Draft draft;
    private final List<String> leftOut = new ArrayList<>();
    private boolean scored;

    private TreeReader(Draft draft) {
        this.draft = draft;
    }

    static Dictionary read(Tree root, Draft draft) {
        List<Tree> top = root.children();
        if (root.kind() == Tree.Kind.SCALAR) {
            throw new InputException(
                    draft.name
                            + (root.text() == null
                                    ? " has no entries."
                                    : " has only text, and no categories or lists."),
                    ReadingSettings.FORMAT);
        }
        Optional<Sheet> table = TreeTable.of(root, draft.name);
        if (table.isPresent()) {
            return SheetReader.read(table.get(), draft);
        }
        if (!draft.settings.has(ReadingSettings.LAYOUT) && top.stream().anyMatch(value -> value.kind() != Tree.Kind.SCALAR)) {
            checkKeys(top);
        }
        var reader = new TreeReader(draft);
        if (root.kind() == Tree.Kind.MAPPING && hasEntriesAsKeys(top, draft.settings.get(ReadingSettings.LAYOUT))) {
            top.forEach(reader::addByEntry);
            reader.scored = true;
        } else {
            reader.add(root, "", 0);
        }
        draft.reportLeftOut(reader.leftOut);
        return draft.finish(reader.scored ? Spelling.typed(draft, Typing.RATED) : Spelling.glob(draft.settings));
    }

    /** Beside lists, {@code name: mine} would be a category with one entry. */
    private static void checkKeys(List<Tree> top) {
        for (Tree value : top) {
            if (value.text() != null && Names.isMetadata(value.key())) {
                throw new Doubt("Its key \"" + value.key() + "\" may describe the file. Remove such keys, so that only"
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
                .flatMap(value ->
                        value.kind() == Tree.Kind.SCALAR ? Stream.of(value.named("")) : value.children().stream())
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
            throw new Doubt(
                    "Its keys, such as \"" + top.get(0).key()
                            + "\", may be entries (the layout long) or categories (lines).",
                    ReadingSettings.LAYOUT,
                    SheetLayout.LONG);
        }
        return false;
    }

    private void addByEntry(Tree entry) {
        for (Tree value : entry.kind() == Tree.Kind.SCALAR ? List.of(entry.named("")) : entry.children()) {
            Line place = place(value);
            if (value.text() != null) {
                draft.add(
                        place,
                        draft.category(value.key().isEmpty() ? value.text() : value.key(), place),
                        entry.key(),
                        value.key().isEmpty() ? 1 : weight(value));
            }
        }
    }

    /** Reads keys as categories, or as entries where they have numbers. What has no key is in the category around it. */
    private void add(Tree tree, String path, int depth) {
        Tree.checkDepth(draft.name, tree.line(), depth);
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
                draft.category(inner, place);
            }
            if (child.kind() != Tree.Kind.SCALAR) {
                add(child, inner, depth + 1);
            } else if (child.text() != null) {
                Category category = inner.isEmpty() ? draft.unnamed(place) : draft.category(inner, place);
                (key.isEmpty() ? List.of(child.text()) : listed(child.text()))
                        .forEach(text -> draft.add(place, category, text, 1));
            } else if (key.isEmpty() && tree.kind() == Tree.Kind.LIST) {
                draft.warn(place.place()
                        + ": an empty item is left out. In YAML, an entry that opens with # needs quote marks.");
            }
        }
    }

    /** Typed without its brackets, as in "joy: happy, glad", a list is one value. */
    private List<String> listed(String value) {
        if (draft.settings.has(ReadingSettings.LISTS) || draft.settings.has(ReadingSettings.LIST_SEPARATORS)) {
            return List.of(value);
        }
        List<String> items = Lists.items(value);
        if (items.size() == 1 && (value.contains("/") || StringUtils.countMatches(value, ' ') > 1)) {
            throw Lists.doubt(value, value.contains("/") ? "/" : "space");
        }
        return items;
    }

    private void addScore(Tree score, String path) {
        scored = true;
        Line place = place(score);
        if (score.text() != null && !score.key().isBlank()) {
            draft.add(
                    place,
                    draft.category(path.isEmpty() ? draft.categoryName(0, Draft.SCORE) : path, place),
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
            draft.faults.add(
                    place(score).place(), "the weight of \"" + score.key() + "\" is \"" + text + "\". Give a number.");
        }
        return weight;
    }

    private Line place(Tree tree) {
        return Line.at(draft.name, tree.line());
    }
}
