package org.lexitally.engine.ops.text.transcript;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.ops.text.transcript.SpeakerLabel.Form;

/** Finds the labels of a file that are in a form which the file uses for its speakers. */
final class LabelCandidates {
    private static final Pattern REMARK = Pattern.compile("(.+?) ?\\(([^()]+)\\)");

    private final List<TranscriptLine> lines;
    private final boolean subtitles;
    private final List<@Nullable SpeakerLabel> labels = new ArrayList<>();

    private LabelCandidates(List<TranscriptLine> lines, boolean subtitles) {
        this.lines = lines;
        this.subtitles = subtitles;
    }

    /** For each line its label, or null. */
    static List<@Nullable SpeakerLabel> in(Transcript file, SpeakerList list, boolean subtitles) {
        var candidates = new LabelCandidates(file.lines(), subtitles);
        candidates.parse(list);
        candidates.keepUsualForm(list);
        candidates.dropRemarks();
        return candidates.labels;
    }

    private void parse(SpeakerList list) {
        for (int i = 0; i < lines.size(); i++) {
            Cancel.check();
            SpeakerLabel label = SpeakerLabel.of(lines.get(i));
            labels.add(label != null && (label.form().isDistinctive() || isPlausible(label, i, list)) ? label : null);
        }
    }

    private boolean isPlausible(SpeakerLabel label, int index, SpeakerList list) {
        if (subtitles && label.form() == Form.ALONE && (!lines.get(index).opensBlock() || endsBlock(index))) {
            return false;
        }
        String name = label.name();
        return list.listed(name).isPresent() || (SpeakerNames.mayBeName(name) && !NoteRemover.isKnown(name));
    }

    private boolean endsBlock(int index) {
        return index + 1 == lines.size() || lines.get(index + 1).opensBlock();
    }

    /** The usual form is the one with most labels of names that recur or are known. */
    private void keepUsualForm(SpeakerList list) {
        Map<Form, List<String>> byForm = new EnumMap<>(Form.class);
        present()
                .collect(groupingBy(label -> Map.entry(label.form(), label.name()), counting()))
                .forEach((label, uses) -> {
                    String name = label.getValue();
                    if (uses > 1
                            || SpeakerNames.isRole(name)
                            || list.listed(name).isPresent()) {
                        byForm.computeIfAbsent(label.getKey(), form -> new ArrayList<>())
                                .addAll(Collections.nCopies(uses.intValue(), name));
                    }
                });
        // Subtitles with no speakers have lines such as "Okay" and "[Thunder]", but not in half their cues.
        long fewest =
                subtitles ? lines.stream().filter(TranscriptLine::opensBlock).count() / 2 : 0;
        Form usual = byForm.entrySet().stream()
                .filter(form -> form.getKey().isDistinctive() || form.getValue().size() >= fewest)
                .max(Comparator.comparingInt(form -> form.getValue().size()))
                .map(Map.Entry::getKey)
                .orElse(present().anyMatch(LabelCandidates::isTimedName) ? Form.TIMED : Form.COLON);
        Set<String> speakers = Set.copyOf(byForm.getOrDefault(usual, List.of()));
        boolean belowName = false;
        for (int i = 0; i < lines.size(); i++) {
            SpeakerLabel label = labels.get(i);
            boolean kept = label != null && fits(label, i, usual, speakers.contains(label.name()), belowName);
            labels.set(i, kept ? label : null);
            belowName = label != null
                    && kept
                    && label.rest().isEmpty()
                    && (usual == Form.TIMED || speakers.contains(label.name()));
        }
    }

    /**
     * A label in another form than the usual one counts if it has a colon, or if it is a speaker's with a slip in it.
     *
     * @param belowName whether the line above has a label and no text
     */
    private boolean fits(SpeakerLabel label, int index, Form usual, boolean isSpeaker, boolean belowName) {
        if (label.form() == usual) {
            return usual != Form.ALONE
                    || !belowName
                    || isSpeaker && lines.get(index).opensBlock() && !endsBlock(index);
        }
        return switch (label.form()) {
            case COLON -> !belowName;
            case TIMED -> isSpeaker && (label.marked() || label.rest().isEmpty());
            case TAB, BOLD, PUNCTUATION ->
                isSpeaker
                        && !label.name().equals("I")
                        && (lines.get(index).opensBlock()
                                || TranscriptHeader.endsSentence(
                                        lines.get(index - 1).text()));
            case BRACKETS, DASH, ALONE -> false;
        };
    }

    private static boolean isTimedName(SpeakerLabel label) {
        return label.form() == Form.TIMED && label.marked() && label.rest().isEmpty();
    }

    /** {@code Anna (laughing):} is Anna, and {@code Anna (she/her):} is a name of its own where there is no Anna. */
    private void dropRemarks() {
        Set<String> names = present().map(SpeakerLabel::name).collect(toSet());
        labels.replaceAll(label -> {
            if (label == null || !label.name().endsWith(")")) {
                return label;
            }
            Matcher remark = REMARK.matcher(label.name());
            return remark.matches() && (names.contains(remark.group(1)) || NoteRemover.isKnown(remark.group(2)))
                    ? label.named(remark.group(1))
                    : label;
        });
    }

    private Stream<SpeakerLabel> present() {
        return labels.stream().filter(Objects::nonNull);
    }
}
