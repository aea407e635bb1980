package org.lexitally.engine.dictionary.io;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.internal.cells.Decimals;

/**
 * A value in a JSON or YAML file. Scalars stay as they were written, so that {@code no} and {@code null} stay words.
 *
 * @param key its name in the mapping that holds it, or empty
 * @param text null for a missing value, a list or a mapping
 */
record Tree(Kind kind, long line, String key, @Nullable String text, List<Tree> children) {
    /** A level of categories may take a mapping and a list. */
    static final int DEEPEST = 2 * Category.DEEPEST + 10;

    enum Kind {
        SCALAR,
        LIST,
        MAPPING
    }

    static Tree scalar(long line, String key, @Nullable String text) {
        Cancel.check();
        String trimmed = text == null || text.isBlank()
                ? null
                : text.replace('\u00a0', ' ').strip();
        return new Tree(Kind.SCALAR, line, key, trimmed, List.of());
    }

    static void checkDepth(String file, long line, int depth) {
        if (depth > DEEPEST) {
            throw new InputException(file + ", line " + line + ": the file is nested more than " + DEEPEST
                    + " levels deep, which is the limit.");
        }
    }

    Tree named(String other) {
        return new Tree(kind, line, other, text, children);
    }

    /** Its children. A single value counts as a list of one. */
    List<Tree> items() {
        return kind == Kind.SCALAR ? List.of(named("")) : children;
    }

    boolean isNumber() {
        return text != null && Decimals.isNumber(text);
    }

    boolean isFlat() {
        return kind != Kind.SCALAR && children.stream().allMatch(child -> child.kind == Kind.SCALAR);
    }
}
