package org.lexitally.spark;

import org.apache.spark.ml.util.Identifiable$;
import org.apache.spark.ml.util.MLReader;

/**
 * Category Scorer on Spark. It takes the settings and inputs of {@link
 * org.lexitally.engine.ops.score.categories.CategoryScorer#OPERATION}.
 */
public final class CategoryTransformer extends OperationTransformer<CategoryTransformer> {
    public CategoryTransformer() {
        this(Identifiable$.MODULE$.randomUID("CategoryTransformer"));
    }

    public CategoryTransformer(String uid) {
        super(uid, StageKind.CATEGORIES);
    }

    public static MLReader<CategoryTransformer> read() {
        return reader();
    }
}
