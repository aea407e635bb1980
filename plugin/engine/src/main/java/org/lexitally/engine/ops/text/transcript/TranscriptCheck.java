package org.lexitally.engine.ops.text.transcript;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Counted;

/** Looks at each file's turns for signs that it was not read as it was meant. */
final class TranscriptCheck {
    /** More characters than a header has as a rule. */
    private static final int LONG_HEADER = 800;

    /** The share of the text that unknown notes may have before they are likely to be speech. */
    private static final double MANY_NOTES = 0.1;

    private static final int FEWEST_NOTE_CHARACTERS = 200;

    private final List<String> nameless = new ArrayList<>();
    private final List<String> empty = new ArrayList<>();
    private final List<String> longHeaders = new ArrayList<>();
    private final List<String> manyNotes = new ArrayList<>();
    private final Set<String> partlyNameless = new LinkedHashSet<>();
    private final List<String> labelsWithin = new ArrayList<>();
    private int namelessTurns;

    /** Comes right after the file was read, while the report is on it. */
    void add(String file, List<Turn> turns, Report report) {
        Set<String> speakers =
                turns.stream().map(Turn::speaker).filter(Objects::nonNull).collect(Collectors.toSet());
        if (turns.isEmpty()) {
            empty.add(file);
        } else if (speakers.isEmpty()) {
            nameless.add(file);
        }
        if (report.characters(Report.Kind.HEADER) > LONG_HEADER) {
            longHeaders.add(file);
        }
        long speech = turns.stream().mapToLong(turn -> turn.text().length()).sum();
        if (report.characters(Report.Kind.OTHER_NOTE) > Math.max(FEWEST_NOTE_CHARACTERS, MANY_NOTES * speech)) {
            manyNotes.add(file);
        }
        for (Turn turn : turns) {
            if (turn.speaker() == null) {
                partlyNameless.add(file);
                namelessTurns++;
            }
            if (turn.text().contains(": ") && speakers.stream().anyMatch(name -> holdsLabel(turn.text(), name))) {
                labelsWithin.add(file + ", turn " + turn.number());
            }
        }
    }

    private static boolean holdsLabel(String text, String name) {
        return Stream.of(". ", "? ", "! ").anyMatch(end -> text.contains(end + name + ": "));
    }

    /** Comes after the last file. */
    void settle(Consumer<String> warnings) {
        if (!nameless.isEmpty()) {
            throw new InputException(
                    "No speakers were found in " + Counted.listed("file", nameless) + ". If one person speaks in each,"
                            + " give a name for that speaker. Otherwise, open each turn with a name and a colon.",
                    TranscriptReader.SOLE_SPEAKER);
        }
        if (!empty.isEmpty()) {
            warnings.accept("There is no speech in " + Counted.listed("file", empty) + ".");
        }
        if (!longHeaders.isEmpty()) {
            warnings.accept("A long text above the first turn was taken out of " + Counted.listed("file", longHeaders)
                    + ". The report has its lines. If it is speech, give it a speaker's label.");
        }
        if (!manyNotes.isEmpty()) {
            warnings.accept("Much text in brackets was taken out of " + Counted.listed("file", manyNotes)
                    + ". If the report shows it to be speech, take out only the known notes.");
        }
        if (namelessTurns > 0) {
            warnings.accept(Counted.of(namelessTurns, "turn has", "turns have")
                    + " a missing speaker, since no name is given, in " + Counted.listed("file", partlyNameless) + ".");
        }
        if (!labelsWithin.isEmpty()) {
            warnings.accept(labelsWithin.get(0)
                    + ": a speaker's label stands in the middle of a line, where it starts no turn ("
                    + Counted.of(labelsWithin.size(), "turn")
                    + " in all). If that speaker takes over, start a new line there.");
        }
    }
}
