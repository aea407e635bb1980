package org.lexitally.engine.internal.sheet;

import java.util.List;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Proposal;

/** Ends a {@link ReadAttempt} where the source can be read in several ways. It has the question, and the settings that likeliest answer it. */
public final class Ambiguity extends RuntimeException {
    final List<Proposal> answer;

    public Ambiguity(String question, Proposal... answer) {
        super(question, null, false, false);
        this.answer = List.of(answer);
    }

    public Ambiguity(String question, Argument setting, Enum<?> answer) {
        this(question, Proposal.of(setting, answer));
    }
}
