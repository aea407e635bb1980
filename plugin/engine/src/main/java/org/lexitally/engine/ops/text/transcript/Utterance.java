package org.lexitally.engine.ops.text.transcript;

import org.jspecify.annotations.Nullable;

/** What one speaker says under one label or in one cue, or in several that were joined. */
final class Utterance {
    /** Null where the file does not say who speaks. */
    final @Nullable String speaker;

    /** Whether a program or a format cut the speech here, so that the next utterance may be of the same turn. */
    final boolean isCue;

    TimeSpan time;
    private final StringBuilder text = new StringBuilder();

    Utterance(@Nullable String speaker, TimeSpan time, boolean isCue) {
        this.speaker = speaker;
        this.time = time;
        this.isCue = isCue;
    }

    Utterance append(String more) {
        text.append(text.isEmpty() || more.isEmpty() ? "" : " ").append(more);
        return this;
    }

    String text() {
        return text.toString();
    }
}
