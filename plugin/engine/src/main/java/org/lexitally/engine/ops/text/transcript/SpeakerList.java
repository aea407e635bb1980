package org.lexitally.engine.ops.text.transcript;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Suggestion;

/** What the user has said about labels. It gathers the doubts of all files, so that one answer settles them. */
final class SpeakerList {
    private final String soleSpeaker;

    // Each map is by the key of a name.
    private final Map<String, String> speakers;
    private final Map<String, String> notSpeakers;
    private final Map<String, String> found = new LinkedHashMap<>();
    private final Map<String, Open> doubts = new LinkedHashMap<>();
    private final Map<String, Open> unlisted = new LinkedHashMap<>();

    /** A label that needs the user's attention, at its first place. */
    private record Open(String name, String place, boolean isLikelySpeaker) {}

    SpeakerList(Settings settings) {
        speakers = byKey(settings.get(TranscriptReader.SPEAKERS));
        soleSpeaker = SpeakerNames.key(settings.get(TranscriptReader.SOLE_SPEAKER));
        notSpeakers = byKey(settings.get(TranscriptReader.NOT_SPEAKERS));
        for (var name : notSpeakers.entrySet()) {
            if (speakers.containsKey(name.getKey())) {
                throw new InputException(
                        "\"" + name.getValue() + "\" is listed both as a speaker and as none. Remove it from one list.",
                        TranscriptReader.NOT_SPEAKERS);
            }
        }
    }

    static Map<String, String> byKey(List<String> names) {
        Map<String, String> byKey = new LinkedHashMap<>();
        names.stream().filter(name -> !name.isBlank()).forEach(name -> byKey.put(SpeakerNames.key(name), name.strip()));
        return byKey;
    }

    Set<String> keys() {
        return speakers.keySet();
    }

    /** The name, if the user has listed it. */
    Optional<String> listed(String name) {
        return Optional.of(name).filter(any -> !speakers.isEmpty() && speakers.containsKey(SpeakerNames.key(name)));
    }

    /** The name of a label that its file shows to be a speaker, unless the user says otherwise. */
    Optional<String> certain(String name, String place) {
        String key = SpeakerNames.key(name);
        if (notSpeakers.containsKey(key)) {
            return Optional.empty();
        }
        if (!speakers.isEmpty() && !speakers.containsKey(key)) {
            unlisted.putIfAbsent(key, new Open(name, place, true));
            return Optional.empty();
        }
        found.putIfAbsent(key, name);
        return Optional.of(name);
    }

    /** The name of a label that may be a speaker, if the user says that it is. */
    Optional<String> doubtful(String name, String place, boolean isLikely) {
        String key = SpeakerNames.key(name);
        if (speakers.isEmpty() && !notSpeakers.containsKey(key)) {
            doubts.putIfAbsent(key, new Open(name, place, isLikely));
        }
        return listed(name);
    }

    /** Comes after the last file. It asks about the labels that are still in doubt. */
    void settle(List<Turn> turns, Consumer<String> warnings) {
        if (!doubts.isEmpty()) {
            throw question(List.copyOf(doubts.values()));
        }
        if (!unlisted.isEmpty()) {
            List<Open> all = List.copyOf(unlisted.values());
            warnings.accept(all.get(0).place + ": the list of speakers lacks " + Suggestion.list(names(all))
                    + ", whose text was not read as turns of its own. Add each to the speakers, or to the labels that are"
                    + " no speakers.");
        }
        if (!speakers.isEmpty()) {
            compare(
                    byKey(turns.stream()
                            .map(Turn::speaker)
                            .filter(Objects::nonNull)
                            .distinct()
                            .toList()),
                    warnings);
        }
    }

    /** Voice spans and CHAT name their speakers beyond doubt, so the list does not change them. It is no filter. */
    private void compare(Map<String, String> read, Consumer<String> warnings) {
        List<String> absent = without(speakers, read);
        if (!absent.isEmpty()) {
            warnings.accept("No file has the listed " + (absent.size() > 1 ? "speakers " : "speaker ")
                    + Suggestion.list(absent) + ".");
        }
        read.remove(soleSpeaker);
        List<String> others = without(read, speakers);
        if (!others.isEmpty()) {
            warnings.accept("The list of speakers lacks " + Suggestion.list(others)
                    + ", whose turns have rows all the same. To drop them, name them as speakers to leave out.");
        }
    }

    private static List<String> without(Map<String, String> names, Map<String, String> others) {
        return names.entrySet().stream()
                .filter(name -> !others.containsKey(name.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    private InputException question(List<Open> open) {
        Open first = open.get(0);
        String doubt = first.place + ": \"" + first.name + "\" may be a speaker, or part of the text."
                + (open.size() > 1 ? " So may " + Suggestion.list(names(open.subList(1, open.size()))) + "." : "");
        List<String> likely = names(open.stream()
                .filter(label -> label.isLikelySpeaker || found.containsKey(SpeakerNames.key(label.name)))
                .toList());
        if (likely.isEmpty()) {
            return InputException.question(
                    doubt + " Most likely " + (open.size() > 1 ? "none is a" : "it is no")
                            + " speaker. Otherwise, list all the speakers.",
                    List.of(new Proposal(TranscriptReader.NOT_SPEAKERS, typed(notSpeakers, names(open)))));
        }
        return InputException.question(
                doubt + " Most likely " + Suggestion.list(likely)
                        + (likely.size() > 1 ? " are speakers." : " is a speaker.")
                        + " Otherwise, list the labels that are no speakers.",
                List.of(new Proposal(TranscriptReader.SPEAKERS, typed(found, likely))));
    }

    /** The names as a list takes them, without their commas. */
    private static List<String> typed(Map<String, String> known, List<String> more) {
        return Stream.concat(known.values().stream(), more.stream())
                .map(name -> name.replaceAll(" *, *", " "))
                .distinct()
                .toList();
    }

    private static List<String> names(List<Open> labels) {
        return labels.stream().map(Open::name).toList();
    }
}
