package org.lexitally.engine.ops.text.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Settings;

/** Reads one transcript after another: it chooses the parser, joins the cues, and takes out what nobody said. */
final class TurnReader {
    private static final Pattern SPACES = Pattern.compile("\\s{2,}|[\\t\\n]");

    /** The program f4 ends each turn with the time at which it ends. */
    private static final Pattern END_STAMP = Pattern.compile("#" + TimeStamps.TIME + "#$");

    private final Settings settings;
    private final SpeakerList speakers;
    private final Report report;
    private final NoteRemover notes;

    TurnReader(Settings settings, SpeakerList speakers, Report report) {
        this.settings = settings;
        this.speakers = speakers;
        this.report = report;
        notes = new NoteRemover(
                settings.get(TranscriptReader.NOTES), settings.get(TranscriptReader.MORE_NOTES), report);
    }

    List<Turn> read(Transcript file) {
        report.startFile(file.name());
        boolean chat = ChatParser.recognizes(file);
        // CHAT's codes have the brackets of notes.
        boolean keepsNotes = chat && settings.get(TranscriptReader.KEEP_TAGS);
        List<Utterance> utterances = parse(file, chat);
        boolean nameless = utterances.stream().allMatch(utterance -> utterance.speaker == null);
        String sole = settings.get(TranscriptReader.SOLE_SPEAKER).strip();
        List<Turn> turns = new ArrayList<>();
        int number = 0;
        for (Utterance utterance : join(utterances)) {
            Cancel.check();
            number++;
            String text = clean(keepsNotes ? utterance.text() : notes.remove(utterance.text()));
            if (text.isEmpty()) {
                report.add(Report.Kind.EMPTY_TURN);
            } else {
                String speaker = nameless && !sole.isEmpty() ? sole : utterance.speaker;
                turns.add(new Turn(file.name(), number, speaker, time(utterance), text));
            }
        }
        return turns;
    }

    private List<Utterance> parse(Transcript file, boolean chat) {
        boolean keepsTags = settings.get(TranscriptReader.KEEP_TAGS);
        if (chat) {
            var codes = new ChatCodes(report, keepsTags, settings.get(TranscriptReader.DROP_RETRACINGS));
            return ChatParser.parse(file, codes, report);
        }
        if (SubtitleParser.recognizes(file)) {
            return new CueSpeakers(report, keepsTags).read(file.name(), SubtitleParser.parse(file, report), speakers);
        }
        return PlainParser.parse(file, speakers, report);
    }

    private List<Utterance> join(List<Utterance> utterances) {
        List<Utterance> turns = new ArrayList<>();
        for (Utterance next : utterances) {
            Utterance last = turns.isEmpty() ? null : turns.get(turns.size() - 1);
            if (last != null
                    && next.isCue
                    && settings.get(TranscriptReader.JOIN)
                    && Objects.equals(last.speaker, next.speaker)) {
                last.append(next.text()).time = last.time.through(next.time);
                report.add(Report.Kind.JOINED);
            } else {
                turns.add(next);
            }
        }
        return turns;
    }

    private static TimeSpan time(Utterance utterance) {
        Matcher end = END_STAMP.matcher(utterance.text());
        return utterance.text().endsWith("#") && end.find()
                ? new TimeSpan(
                        utterance.time.start(), TimeStamps.span(end.group()).start())
                : utterance.time;
    }

    /** A turn that was only a note with a full stop has no text left. */
    private String clean(String written) {
        String text = written;
        if (!settings.get(TranscriptReader.KEEP_TIMES) && text.indexOf(':') >= 0) {
            text = TimeStamps.CERTAIN.matcher(text).replaceAll(stamp -> {
                report.add(Report.Kind.TIME_STAMP);
                return " ";
            });
        }
        return text.matches("[\\s.,?!…-]*")
                ? ""
                : SPACES.matcher(text).replaceAll(" ").strip();
    }
}
