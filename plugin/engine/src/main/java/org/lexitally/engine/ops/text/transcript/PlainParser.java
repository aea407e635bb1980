package org.lexitally.engine.ops.text.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a transcript in which a label opens each turn, and the turn goes on until the next label. */
final class PlainParser {
    /** What Teams, Otter and typists put between the turns and after the last. */
    private static final Pattern NOT_SPEECH = Pattern.compile("(?i)[^:]{1,60} (started|stopped) transcription"
            + "|transcribed by https?://\\S+|transcription ended after [\\d:]+|this editable transcript was computer.*"
            + "|[-–—=_* ]*+(end of (the )?(interview|transcript(ion)?|recording|audio|session)\\.?)?[-–—=_* ]*");

    private static final Pattern LINE_NUMBER = Pattern.compile("\\d{1,5}[.)]?(\\s+|$)");

    private PlainParser() {}

    static List<Utterance> parse(Transcript whole, SpeakerList list, Report report) {
        var file = new Transcript(whole.name(), speech(withoutNumbers(whole.lines(), report), report));
        List<TranscriptLine> lines = file.lines();
        List<@Nullable SpeakerLabel> candidates = LabelCandidates.in(file, list, false);
        int header = TranscriptHeader.length(lines, candidates, list.keys());
        List<@Nullable SpeakerLabel> labels = new SpeakerFinder(file, candidates, header, false).find(list, report);
        List<Utterance> utterances = new ArrayList<>();
        // With no speaker at all, the text after the header is one turn.
        boolean anySpeaker = labels.stream().anyMatch(label -> label != null);
        Utterance current = null;
        for (int i = 0; i < lines.size(); i++) {
            SpeakerLabel label = labels.get(i);
            String text = lines.get(i).text();
            if (label != null) {
                boolean goesOn = i + 1 < lines.size() && labels.get(i + 1) == null;
                current = start(label, i == 0 ? "" : lines.get(i - 1).text(), goesOn);
                utterances.add(current);
                report.add(Report.Kind.LABEL);
            } else if (TimeStamps.ALONE.matcher(text).matches()) {
                if (current != null && current.text().isEmpty() && !current.time.isKnown()) {
                    current.time = TimeStamps.span(text);
                }
                report.add(Report.Kind.TIME_STAMP);
            } else if (current != null) {
                current.append(text);
            } else if (anySpeaker || (i < header && (candidates.get(i) != null || TranscriptHeader.mayBeTitle(text)))) {
                report.add(Report.Kind.HEADER, text);
            } else {
                current = new Utterance(null, TimeSpan.UNKNOWN, false).append(text);
                utterances.add(current);
            }
        }
        return utterances;
    }

    /** The time may also have the line above to itself, or be all that follows the name where the text is below. */
    private static Utterance start(SpeakerLabel label, String lineAbove, boolean goesOn) {
        boolean isCue = label.form() == SpeakerLabel.Form.TIMED;
        if (!label.time().isKnown()
                && goesOn
                && TimeStamps.ALONE.matcher(label.rest()).matches()) {
            return new Utterance(label.name(), TimeStamps.span(label.rest()), isCue);
        }
        boolean timeAbove =
                !label.time().isKnown() && TimeStamps.ALONE.matcher(lineAbove).matches();
        return new Utterance(label.name(), timeAbove ? TimeStamps.span(lineAbove) : label.time(), isCue)
                .append(label.rest());
    }

    private static List<TranscriptLine> speech(List<TranscriptLine> lines, Report report) {
        List<TranscriptLine> speech = new ArrayList<>();
        for (TranscriptLine line : lines) {
            if (!NOT_SPEECH.matcher(line.text()).matches()) {
                speech.add(line);
            } else if (!line.text().isEmpty()) {
                report.add(Report.Kind.OTHER_LINE, line.text());
            }
        }
        return speech;
    }

    /** Takes the numbers off where the lines or the turns are numbered: in a run that goes up by one, and is long. */
    private static List<TranscriptLine> withoutNumbers(List<TranscriptLine> lines, Report report) {
        List<TranscriptLine> bare = new ArrayList<>();
        int last = 0;
        int lastLine = 0;
        int numbered = 0;
        for (TranscriptLine line : lines) {
            Matcher number = LINE_NUMBER.matcher(line.text());
            int value = number.lookingAt() ? Integer.parseInt(number.group().replaceAll("\\D", "")) : -1;
            // Blank lines may have been counted.
            boolean follows = value > last && (numbered == 0 || value - last <= line.number() - lastLine);
            bare.add(follows ? line.from(number.end()) : line);
            if (follows) {
                last = value;
                lastLine = line.number();
                numbered++;
            }
        }
        if (numbered < 3 || numbered < lines.size() / 2) {
            return lines;
        }
        report.add(Report.Kind.LINE_NUMBER, "", numbered);
        return bare;
    }
}
