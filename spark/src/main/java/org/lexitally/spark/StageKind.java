package org.lexitally.spark;

import java.util.List;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.ops.score.sentiment.SentimentScorer;

/** Names a stage's operation in a form that can be sent to an executor. */
enum StageKind {
    CATEGORIES,
    SENTIMENT,
    STANDARDIZER,
    STANDARDIZER_APPLY;

    Operation operation() {
        return switch (this) {
            case CATEGORIES -> CategoryScorer.OPERATION;
            case SENTIMENT -> SentimentScorer.OPERATION;
            case STANDARDIZER -> Standardizer.OPERATION;
            case STANDARDIZER_APPLY -> StandardizerApply.OPERATION;
        };
    }

    /** The inputs beside the DataFrame, which a stage holds. */
    List<Input> heldInputs() {
        return operation().inputs().stream().skip(1).toList();
    }
}
