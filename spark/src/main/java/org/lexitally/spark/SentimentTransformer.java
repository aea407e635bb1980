package org.lexitally.spark;

import org.apache.spark.ml.util.Identifiable$;
import org.apache.spark.ml.util.MLReader;

/**
 * Sentiment Scorer on Spark. It takes the settings and inputs of {@link
 * org.lexitally.engine.ops.score.sentiment.SentimentScorer#OPERATION}.
 */
public final class SentimentTransformer extends OperationTransformer<SentimentTransformer> {
    public SentimentTransformer() {
        this(Identifiable$.MODULE$.randomUID("SentimentTransformer"));
    }

    public SentimentTransformer(String uid) {
        super(uid, StageKind.SENTIMENT);
    }

    public static MLReader<SentimentTransformer> read() {
        return reader();
    }
}
