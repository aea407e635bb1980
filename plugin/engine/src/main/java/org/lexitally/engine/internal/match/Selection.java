package org.lexitally.engine.internal.match;

import java.util.List;

/**
 * Which categories get a column. It changes no score: all entries still compete for words and count in {@code Dic}.
 *
 * @param picked for {@link Kind#PICKED}, column names or category paths
 */
public record Selection(Kind kind, List<String> picked) {
    public static final Selection ALL = new Selection(Kind.ALL, List.of());
    public static final Selection LEAVES = new Selection(Kind.LEAVES, List.of());

    /** The ways to choose. */
    public enum Kind {
        ALL,
        LEAVES,
        PICKED
    }

    public static Selection of(List<String> picked) {
        return new Selection(Kind.PICKED, List.copyOf(picked));
    }
}
