package org.lexitally.engine.internal.ratings;

import java.util.List;

/**
 * The columns that say who rated what.
 *
 * @param target the column that names what was rated, such as a document. With {@code raterColumns} it may be empty,
 *     and then each row is a target.
 * @param rater the column that names the language, translation or judge, unless there are {@code raterColumns}
 * @param raterColumns one column for each rater, or none where the table has one row for each target and rater
 */
public record Roles(String target, String rater, List<String> raterColumns) {
    public Roles {
        raterColumns = List.copyOf(raterColumns);
    }

    /** For a table with one row for each target and rater. */
    public Roles(String target, String rater) {
        this(target, rater, List.of());
    }
}
