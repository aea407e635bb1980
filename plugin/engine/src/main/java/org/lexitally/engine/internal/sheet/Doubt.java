package org.lexitally.engine.internal.sheet;

import java.util.List;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Proposal;

/** Ends an {@link Attempt} at a point that is not evident. It says what is open, and has the likeliest answer. */
public final class Doubt extends RuntimeException {
    final List<Proposal> answer;

    public Doubt(String question, Proposal... answer) {
        super(question, null, false, false);
        this.answer = List.of(answer);
    }

    public Doubt(String question, Argument option, Enum<?> answer) {
        this(question, Proposal.of(option, answer));
    }
}
