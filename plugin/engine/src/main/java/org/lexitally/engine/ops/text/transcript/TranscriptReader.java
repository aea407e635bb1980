package org.lexitally.engine.ops.text.transcript;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.text.TextSettings;

/**
 * Reads transcripts as one row for each turn. It holds the turns of all files until the last is read, so that it writes
 * nothing where it has to ask.
 */
public final class TranscriptReader implements Operation.Job {
    /** Takes the place of the files. */
    public static final Input TABLE = Input.of(
            "transcripts",
            "Transcripts",
            "A whole transcript in each row.",
            Input.Trait.OPTIONAL,
            Input.Trait.ONE_PASS);

    public static final Setting<List<TranscriptSource>> SOURCES = Setting.supplied("files", "Read", List.of());
    public static final Setting<String> TEXT_COLUMN =
            TextSettings.TEXT_COLUMN.withHelp("The column that holds the transcripts.");
    public static final Setting<String> FILE_COLUMN = Setting.column(
                    "file-column", "File column", "The column that names each transcript.")
            .guessedBy(TranscriptRows::guessFileColumn);

    public static final Setting<List<String>> LEAVE_OUT = Setting.of(
            "leave-out",
            "Speakers to leave out",
            List.of(),
            "Speakers whose turns get no row, such as the interviewer.");
    public static final Setting<List<String>> SPEAKERS = Setting.of(
            "speakers",
            "Speakers",
            List.of(),
            "All speakers. No other label then starts a turn. Default: found in each file.");
    public static final Setting<List<String>> NOT_SPEAKERS = Setting.of(
            "not-speakers", "Labels that are no speakers", List.of(), "Words before a colon that start no turn.");
    public static final Setting<String> SOLE_SPEAKER = Setting.of(
            "sole-speaker",
            "Speaker of files that name none",
            "",
            "A name for the speaker of each file that names none.");
    public static final Setting<Boolean> JOIN = Setting.of(
            "join",
            "Join a speaker's consecutive cues",
            true,
            "Give each cue of subtitles, and each utterance of CHAT, its own row.");
    public static final Setting<Notes> NOTES = Setting.of(
            "notes",
            "Notes to take out",
            Notes.BRACKETS,
            "Which notes to take out: all in square brackets and known ones such as (laughs), only known ones, all in any brackets, or none.");
    public static final Setting<List<String>> MORE_NOTES = Setting.of(
            "more-notes", "More known notes", List.of(), "Further notes to take out, without their brackets.");
    public static final Setting<Boolean> KEEP_LABELS =
            Setting.of("keep-labels", "Keep speaker labels", false, "Open each text with its speaker's name.");
    public static final Setting<Boolean> KEEP_TIMES =
            Setting.of("keep-times", "Keep time stamps", false, "Keep the time stamps that stand within a turn.");
    public static final Setting<Boolean> KEEP_TAGS = Setting.of(
            "keep-tags",
            "Keep tags and codes",
            false,
            "Keep the tags and entities of subtitles, and the codes of CHAT.");
    public static final Setting<Boolean> DROP_RETRACINGS = Setting.of(
            "drop-retracings",
            "Take out retraced words",
            false,
            "In CHAT, take out the words that a speaker repeats or corrects.");

    public static final Output TURNS = Output.table("turns", "one row for each turn.");
    public static final Output SPEAKER_TABLE = Output.table("speakers", "each speaker's files, turns and words.");
    public static final Output REPORT = Output.table("report", "what was taken out of the text, and how often.");

    public static final Operation OPERATION = Operation.of(TranscriptReader::new)
            .reads(TABLE)
            .takes(SOURCES, TextFile.ENCODING, TEXT_COLUMN, FILE_COLUMN)
            .takes(LEAVE_OUT, SPEAKERS, NOT_SPEAKERS, SOLE_SPEAKER, JOIN)
            .takes(NOTES, MORE_NOTES, KEEP_LABELS, KEEP_TIMES, KEEP_TAGS, DROP_RETRACINGS)
            .writes(TURNS, SPEAKER_TABLE, REPORT);

    private static final Columns COLUMNS =
            Columns.of(text("File"), integer("Turn"), text("Speaker"), number("Start"), number("End"), text("text"));

    private final Transcripts transcripts;
    private final SpeakerList speakers;

    /** The files or the rows that are to be read. */
    interface Transcripts {
        void read(Context context, Consumer<Transcript> action);
    }

    private TranscriptReader(Context context) {
        transcripts = context.has(TABLE) ? new TranscriptRows(context) : new TranscriptFiles(context);
        speakers = new SpeakerList(context.settings());
        if (context.get(KEEP_TAGS) && context.get(DROP_RETRACINGS)) {
            throw new InputException(
                    "Retraced words cannot be taken out while CHAT's codes are kept. Choose one of the two.",
                    KEEP_TAGS);
        }
        context.plan(TURNS, COLUMNS);
        context.plan(SPEAKER_TABLE, SpeakerTable.COLUMNS);
        context.plan(REPORT, Report.COLUMNS);
    }

    @Override
    public void run(Context context) {
        var report = new Report();
        var reader = new TurnReader(context.settings(), speakers, report);
        var check = new TranscriptCheck();
        List<Turn> turns = new ArrayList<>();
        transcripts.read(context, file -> {
            List<Turn> own = reader.read(file);
            check.add(file.name(), own, report);
            turns.addAll(own);
        });
        speakers.settle(turns, context::warn);
        check.settle(context::warn);
        Predicate<Turn> leftOut = LeftOutSpeakers.of(context.get(LEAVE_OUT), turns, context::warn);
        TableWriter rows = context.open(TURNS);
        for (Turn turn : turns) {
            Cancel.check();
            if (!leftOut.test(turn)) {
                boolean labelled = context.get(KEEP_LABELS) && turn.speaker() != null;
                rows.row()
                        .text(turn.file())
                        .number(turn.number())
                        .text(turn.speaker())
                        .numbers(turn.time().start(), turn.time().end())
                        .text(labelled ? turn.speaker() + ": " + turn.text() : turn.text())
                        .add();
            }
        }
        if (context.get(KEEP_LABELS)) {
            report.forget(Report.Kind.LABEL);
        }
        context.write(SPEAKER_TABLE, () -> SpeakerTable.of(turns, leftOut));
        context.write(REPORT, report::table);
    }
}
