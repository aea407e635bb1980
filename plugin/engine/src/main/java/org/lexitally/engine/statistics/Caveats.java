package org.lexitally.engine.statistics;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Words the notes on rows, and remembers their variables for one warning on each cause. */
final class Caveats {
    private final Map<Caveat, Set<String>> variables = new EnumMap<>(Caveat.class);

    String note(String variable, Caveat caveat, List<String> raters) {
        variables.computeIfAbsent(caveat, key -> new LinkedHashSet<>()).add(variable);
        return caveat.note(raters);
    }

    /** Blames a lack of targets on the raters who have no values, where there are any. */
    String tooFew(String variable, List<RaterValues> raters, Caveat otherwise) {
        List<String> absent = RaterValues.absent(raters);
        return note(variable, absent.isEmpty() ? otherwise : Caveat.ABSENT_RATER, absent);
    }

    void report(Consumer<String> warnings) {
        variables.forEach((caveat, names) -> warnings.accept(caveat.warning(names)));
    }
}
