package org.lexitally.engine.internal.ratings;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.lexitally.engine.internal.cells.Counted;

/**
 * Gives the notes for rows, and remembers them. Nearly every table of scores has a variable with no result, such as a
 * category that no text uses, so the notes become a warning only where a run has no result at all.
 */
public final class Caveats {
    private final Map<Caveat, Set<String>> variables = new EnumMap<>(Caveat.class);
    private final Map<Caveat, String> firstNotes = new EnumMap<>(Caveat.class);
    private boolean hasResult;

    public String note(String variable, Caveat caveat, List<String> raters) {
        variables.computeIfAbsent(caveat, key -> new LinkedHashSet<>()).add(variable);
        String note = caveat.note(raters);
        firstNotes.putIfAbsent(caveat, note);
        return note;
    }

    /** The note for too few targets. It names the raters who have no values at all, where there are any. */
    public String tooFew(String variable, List<RaterValues> raters, Caveat otherwise) {
        List<String> absent = RaterValues.absent(raters);
        return note(variable, absent.isEmpty() ? otherwise : Caveat.ABSENT_RATER, absent);
    }

    /** Records a value of the statistic. One that is not missing shows that the run has a result. */
    public void result(double value) {
        hasResult |= !Double.isNaN(value);
    }

    /** The variables that have this caveat. */
    public Set<String> variables(Caveat caveat) {
        return variables.getOrDefault(caveat, Set.of());
    }

    /** Warns of each caveat if the run has no result. The statistic is what it is for, such as "ICC". */
    public void report(String statistic, Consumer<String> warnings) {
        if (!hasResult) {
            firstNotes.forEach((caveat, note) -> warnings.accept("There is no " + statistic + " for "
                    + Counted.listed("variable", variables(caveat)) + ". " + note));
        }
    }
}
