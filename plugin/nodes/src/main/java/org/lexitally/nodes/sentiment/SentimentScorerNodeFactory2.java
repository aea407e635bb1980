package org.lexitally.nodes.sentiment;

import org.lexitally.nodes.bridge.Description;

/** The Sentiment Scorer node. */
public final class SentimentScorerNodeFactory2 extends SentimentScorerNodeFactory {
    @Override
    protected Description description() {
        return super.description().optionalInputs("Stop words", "Cues");
    }
}
