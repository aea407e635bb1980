package org.lexitally.engine.ops.text.transcript;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Suggestion;

/** The speakers whose turns get no row. A name that fits nobody would leave the interviewer's words in the scores. */
final class LeftOutSpeakers {
    private LeftOutSpeakers() {}

    /** Tells whether a turn is left out. */
    static Predicate<Turn> of(List<String> names, List<Turn> turns, Consumer<String> warnings) {
        Map<String, String> wanted = SpeakerList.byKey(names);
        List<String> speakers = turns.stream()
                .map(Turn::speaker)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Set<String> leftOut = speakers.stream()
                .filter(speaker -> wanted.containsKey(SpeakerNames.key(speaker)))
                .collect(Collectors.toSet());
        wanted.forEach((key, name) -> {
            if (leftOut.stream().map(SpeakerNames::key).noneMatch(key::equals)) {
                throw new InputException(
                        "No file has the speaker \"" + name + "\". " + Suggestion.among(speakers, name)
                                + (speakers.stream().anyMatch(speaker -> speaker.contains(","))
                                        ? " Type a name that has a comma without it."
                                        : ""),
                        TranscriptReader.LEAVE_OUT);
            }
            for (String speaker : speakers) {
                if (!leftOut.contains(speaker) && SpeakerNames.isMisspelling(speaker, name)) {
                    warnings.accept("\"" + name + "\" is left out, and \"" + speaker
                            + "\" is not. If they are one speaker," + " leave out both.");
                }
            }
        });
        return turn -> leftOut.contains(turn.speaker());
    }
}
