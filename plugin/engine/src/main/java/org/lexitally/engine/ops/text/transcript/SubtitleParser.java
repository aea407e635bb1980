package org.lexitally.engine.ops.text.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;

/**
 * Splits WebVTT and SRT into cues. Each has a line with its times, may have an id above that, and has its text below.
 * A player skips what breaks the format. Here that would lose speech, so stray text stays with the cue before it, and
 * times that cannot be read are refused.
 */
final class SubtitleParser {
    private static final Pattern TIMING =
            Pattern.compile(TimeStamps.TIME + TimeStamps.ARROW + TimeStamps.TIME + "(\\s+\\S+:\\S+){0,8}");
    private static final Pattern BROKEN_TIMING = Pattern.compile("([\\d:.,]*+|\\d+:\\d\\S*?)\\s*-->\\s*(\\d.*)?");
    private static final Pattern NO_CUE = Pattern.compile("(WEBVTT|NOTE)(\\s.*)?|STYLE|REGION");

    /** A number, or an id as Teams writes it. */
    private static final Pattern NUMBER = Pattern.compile("\\d+|\\p{XDigit}{8}-\\p{XDigit}{4}-\\S+");

    /** Text that is shown for a time. */
    record Subtitle(TimeSpan time, List<TranscriptLine> lines) {}

    private SubtitleParser() {}

    static boolean recognizes(Transcript file) {
        return isWebVtt(file) || file.lines().stream().anyMatch(SubtitleParser::isTiming);
    }

    private static boolean isWebVtt(Transcript file) {
        return !file.lines().isEmpty() && file.lines().get(0).text().startsWith("WEBVTT");
    }

    private static boolean isTiming(TranscriptLine line) {
        return TIMING.matcher(line.text()).matches();
    }

    static List<Subtitle> parse(Transcript file, Report report) {
        List<TranscriptLine> lines = file.lines();
        boolean webVtt = isWebVtt(file);
        List<Subtitle> cues = new ArrayList<>();
        List<TranscriptLine> text = new ArrayList<>();
        boolean inComment = false;
        for (int i = 0; i < lines.size(); i++) {
            Cancel.check();
            TranscriptLine line = lines.get(i);
            inComment =
                    line.opensBlock() ? webVtt && NO_CUE.matcher(line.text()).matches() : inComment;
            if (isTiming(line)) {
                text = new ArrayList<>();
                cues.add(new Subtitle(TimeStamps.span(line.text()), text));
                inComment = false;
            } else if (BROKEN_TIMING.matcher(line.text()).matches()) {
                throw new InputException(file.place(line) + ": the times in \"" + line.text()
                        + "\" cannot be read. Write them as in 00:01:02.500 --> 00:01:04.000.");
            } else if (inComment || (cues.isEmpty() && !isId(lines, i, true))) {
                report.add(inComment ? Report.Kind.OTHER_LINE : Report.Kind.HEADER, line.text());
            } else if (!cues.isEmpty() && (!isId(lines, i, webVtt) || (text.isEmpty() && !line.opensBlock()))) {
                text.add(new TranscriptLine(line.number(), line.text(), line.boldLength(), text.isEmpty(), false));
            }
        }
        report.add(Report.Kind.TIME_STAMP, "", cues.size());
        return withoutRepeats(cues, report);
    }

    /** An id stands right above the times. It is a number, or in WebVTT any line that opens its block. */
    private static boolean isId(List<TranscriptLine> lines, int index, boolean anyText) {
        TranscriptLine line = lines.get(index);
        if (index + 1 == lines.size() || !isTiming(lines.get(index + 1))) {
            return false;
        }
        boolean apart = lines.get(index + 1).opensBlock();
        if (NUMBER.matcher(line.text()).matches()) {
            return !apart || (line.opensBlock() && index > 0 && !isTiming(lines.get(index - 1)));
        }
        return anyText && line.opensBlock() && !apart;
    }

    /** Automatic captions roll: each cue shows the last line of the one before it again. */
    private static List<Subtitle> withoutRepeats(List<Subtitle> cues, Report report) {
        List<Subtitle> filled =
                cues.stream().filter(cue -> !cue.lines.isEmpty()).toList();
        List<Subtitle> repeating = IntStream.range(1, filled.size())
                .filter(i -> {
                    List<TranscriptLine> before = filled.get(i - 1).lines;
                    return CueMarkup.bare(before.get(before.size() - 1).text())
                            .equals(CueMarkup.bare(filled.get(i).lines.get(0).text()));
                })
                .mapToObj(filled::get)
                .toList();
        if (repeating.size() > filled.size() / 2 && repeating.stream().anyMatch(cue -> cue.lines.size() > 1)) {
            repeating.forEach(cue -> cue.lines.remove(0));
            report.add(Report.Kind.REPEATED_LINE, "", repeating.size());
        }
        return filled;
    }
}
