package org.lexitally.engine.sheet;

import java.util.List;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Setting;

/** Ends an {@link Attempt} at a point that is not evident. It says what is open, and has the likeliest answer. */
public final class Doubt extends RuntimeException {
    final List<Setting> answer;

    public Doubt(String question, Setting... answer) {
        super(question, null, false, false);
        this.answer = List.of(answer);
    }

    public Doubt(String question, Option option, Enum<?> answer) {
        this(question, Setting.of(option, answer));
    }
}
