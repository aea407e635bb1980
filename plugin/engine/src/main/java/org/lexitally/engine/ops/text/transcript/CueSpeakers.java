package org.lexitally.engine.ops.text.transcript;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.ops.text.transcript.SubtitleParser.Subtitle;

/**
 * Gives the text of cues to speakers: by voice spans where the file has any, as from Teams, and otherwise by labels, as
 * from Zoom. A cue with neither continues the speaker before it.
 */
final class CueSpeakers {
    /** How subtitles show that someone else speaks, without saying who. */
    private static final Pattern CHANGE = Pattern.compile(">>+\\s*|[-–—]\\s*(?=\\p{Lu})");

    private final Report report;
    private final boolean keepsTags;
    private final List<Utterance> utterances = new ArrayList<>();

    CueSpeakers(Report report, boolean keepsTags) {
        this.report = report;
        this.keepsTags = keepsTags;
    }

    List<Utterance> read(String file, List<Subtitle> cues, SpeakerList list) {
        List<TranscriptLine> written =
                cues.stream().flatMap(cue -> cue.lines().stream()).toList();
        boolean voiced = written.stream()
                .anyMatch(line -> CueMarkup.hasTags(line.text())
                        && CueMarkup.VOICE.matcher(line.text()).find());
        List<TranscriptLine> lines = voiced
                ? written
                : written.stream().map(line -> line.withText(text(line.text()))).toList();
        List<@Nullable SpeakerLabel> labels =
                voiced ? Collections.nCopies(lines.size(), null) : labels(new Transcript(file, lines), list);
        int index = 0;
        for (Subtitle cue : cues) {
            for (int i = 0; i < cue.lines().size(); i++, index++) {
                String line = lines.get(index).text();
                SpeakerLabel label = labels.get(index);
                Matcher change = CHANGE.matcher(line);
                if (label != null) {
                    start(label.name(), cue).append(label.rest());
                    report.add(Report.Kind.LABEL);
                } else if (voiced) {
                    addVoices(line, cue, i == 0);
                } else if (change.lookingAt()) {
                    start(null, cue).append(line.substring(change.end()));
                } else {
                    continued(cue, i == 0).append(line);
                }
            }
        }
        return utterances;
    }

    private List<@Nullable SpeakerLabel> labels(Transcript file, SpeakerList list) {
        return new SpeakerFinder(file, LabelCandidates.in(file, list, true), 0, true).find(list, report);
    }

    private void addVoices(String line, Subtitle cue, boolean opensCue) {
        Matcher voice = CueMarkup.VOICE.matcher(line);
        boolean found = voice.find();
        String before = text(line.substring(0, found ? voice.start() : line.length()));
        if (!found || before.codePoints().anyMatch(Character::isLetterOrDigit)) {
            continued(cue, opensCue).append(before);
        }
        while (found) {
            String name = CueMarkup.decode(Objects.toString(voice.group("name"), ""))
                    .strip()
                    .replaceAll("\\s+", " ");
            int from = voice.end();
            found = voice.find();
            start(name.isEmpty() ? null : name, cue)
                    .append(text(line.substring(from, found ? voice.start() : line.length())));
            report.add(Report.Kind.LABEL);
        }
    }

    private Utterance start(@Nullable String speaker, Subtitle cue) {
        utterances.add(new Utterance(speaker, cue.time(), true));
        return utterances.get(utterances.size() - 1);
    }

    private Utterance continued(Subtitle cue, boolean opensCue) {
        if (utterances.isEmpty()) {
            return start(null, cue);
        }
        Utterance last = utterances.get(utterances.size() - 1);
        if (opensCue && last.speaker != null) {
            report.add(Report.Kind.NAMELESS_CUE);
        }
        return opensCue ? start(last.speaker, cue) : last;
    }

    private String text(String written) {
        String text = written.replace("</v>", "");
        return (keepsTags ? text : CueMarkup.remove(text, report)).strip();
    }
}
