package org.lexitally.engine.formats;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.sheet.Choice;
import org.lexitally.engine.sheet.Draft;
import org.lexitally.engine.sheet.Line;
import org.lexitally.engine.sheet.Sheet;
import org.lexitally.engine.sheet.SheetLayout;
import org.lexitally.engine.sheet.SheetReader;
import org.lexitally.engine.sheet.Spelling;
import org.lexitally.engine.table.Decimals;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;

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
                    Option.FORMAT);
        }
        Optional<Sheet> table = TreeTable.of(root, draft.name);
        if (table.isPresent()) {
            return SheetReader.read(table.get(), draft);
        }
        if (root.kind() == Tree.Kind.MAPPING
                && hasEntriesAsKeys(top, draft.reading.mapping().layout())) {
            var reader = new TreeReader(draft);
            top.forEach(reader::addByEntry);
            return reader.finish(true);
        }
        return categories(root, draft);
    }

    /** Reads keys as categories, or as entries where they have numbers. What has no key is in the category around it. */
    static Dictionary categories(Tree root, Draft draft) {
        var reader = new TreeReader(draft);
        reader.add(root, "", 0);
        return reader.finish(reader.scored);
    }

    private Dictionary finish(boolean lexicon) {
        draft.reportLeftOut(leftOut);
        return lexicon
                ? draft.finish(Spelling.inferred(draft), draft.reading.stems())
                : draft.finish(Spelling.glob(draft.reading));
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
        boolean fewer = new HashSet<>(inner).size() < filled && inner.stream().noneMatch(text -> text.contains("*"));
        boolean usualKeys = top.stream().allMatch(value -> Sheet.isUsualCategory(value.key()));
        boolean usualValues = !inner.isEmpty() && inner.stream().allMatch(Sheet::isUsualCategory);
        return layout == SheetLayout.AUTO
                ? (usualKeys == usualValues ? fewer : usualValues)
                : layout == SheetLayout.LONG || layout == SheetLayout.WIDE;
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
                // Typed without its brackets, as in "joy: happy, glad", a list is one value.
                boolean list = !key.isEmpty() && draft.reading.lists() != Choice.NO;
                (list ? Spelling.listed(child.text()) : List.of(child.text()))
                        .forEach(text -> draft.add(place, category, text, 1));
            } else if (key.isEmpty() && tree.kind() == Tree.Kind.LIST) {
                draft.warnings.accept(place.place()
                        + ": an empty item is left out. In YAML, an entry that opens with # needs quote marks.");
            }
        }
    }

    private void addScore(Tree score, String path) {
        scored = true;
        Line place = place(score);
        if (score.text() != null && !score.key().isBlank()) {
            draft.add(
                    place,
                    draft.category(path.isEmpty() ? draft.reading.categoryName(0, Draft.SCORE) : path, place),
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
