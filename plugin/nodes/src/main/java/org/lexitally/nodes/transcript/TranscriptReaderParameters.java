package org.lexitally.nodes.transcript;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileReaderWidget;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FileSelection;
import org.knime.core.webui.node.dialog.defaultdialog.internal.file.FolderSelectionWidget;
import org.knime.filehandling.core.connections.FSLocation;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.array.ArrayWidget;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.ops.text.transcript.TranscriptReader;
import org.lexitally.engine.ops.text.transcript.TranscriptSource;
import org.lexitally.nodes.bridge.ColumnChoices;
import org.lexitally.nodes.bridge.GuessedColumn;
import org.lexitally.nodes.bridge.Parameters;
import org.lexitally.nodes.dictionary.FilePersistor;
import org.lexitally.nodes.dictionary.Locations;

/** The dialog shows the columns where a table is connected, and otherwise the folder or the files. */
final class TranscriptReaderParameters implements Parameters {
    private static final String NAMES =
            " Put commas between them. Case does not matter, and a name that has a comma is typed without it.";

    enum Source {
        @Label(value = "Folder", description = "All transcripts that are directly in one folder.")
        FOLDER,
        @Label(value = "Files", description = "One or more files that you choose.")
        FILES
    }

    enum NoteChoice {
        @Label(
                value = "Square brackets and known notes",
                description =
                        "All in square brackets or double parentheses, and known notes such as <i>(laughs)</i> or <i>(inaudible)</i> in any brackets. Other words in parentheses are speech.")
        BRACKETS,
        @Label(
                value = "Only known notes",
                description = "For transcripts whose square brackets hold overlapping speech.")
        KNOWN,
        @Label(
                value = "All in brackets or parentheses",
                description = "For transcripts that never have speech in parentheses.")
        ALL,
        @Label(value = "None", description = "Notes stay in the text, and are scored as words.")
        NONE
    }

    @Widget(title = "Read", description = "Where the transcripts are, unless a table is connected.")
    @ValueSwitchWidget
    @ValueReference(SourceField.class)
    @Effect(predicate = FromTable.class, type = Effect.EffectType.HIDE)
    Source source = Source.FOLDER;

    @Widget(
            title = "Folder",
            description =
                    "Its .txt, .md, .docx, .vtt, .srt and .cha files are read, in the order of their names. Hidden files and the folders within it are passed over.")
    @FolderSelectionWidget
    @Persistor(FolderPersistor.class)
    @Effect(predicate = FromFolder.class, type = Effect.EffectType.SHOW)
    FileSelection folder = new FileSelection();

    @Widget(title = "Files", description = "The transcripts, in the order of the rows.")
    @ArrayWidget(addButtonText = "Add a file", elementTitle = "Transcript")
    @Effect(predicate = FromFiles.class, type = Effect.EffectType.SHOW)
    OneFile[] files = {new OneFile()};

    @Widget(title = "Text column", description = "The string column with a whole transcript in each row.")
    @ChoicesProvider(ColumnChoices.Strings.class)
    @ValueReference(TextColumn.class)
    @ValueProvider(TextColumn.class)
    @Effect(predicate = FromTable.class, type = Effect.EffectType.SHOW)
    String textColumn = "";

    @Widget(title = "File column", description = "The column that names each transcript. With none, its RowID does.")
    @ChoicesProvider(ColumnChoices.Labels.class)
    @ValueReference(FileColumn.class)
    @ValueProvider(FileColumn.class)
    @Effect(predicate = FromTable.class, type = Effect.EffectType.SHOW)
    String fileColumn = "";

    @Widget(
            title = "Speakers to leave out",
            description = "Their turns get no row. A name that is in no file is an error." + NAMES)
    @TextInputWidget(placeholder = "Such as Interviewer, I")
    String leaveOut = "";

    @Widget(
            title = "Speakers",
            description =
                    "All speakers of all files, for where the node cannot tell. No other label then starts a turn."
                            + NAMES)
    @TextInputWidget(placeholder = "Found in each file")
    String speakers = "";

    @Widget(
            title = "Labels that are no speakers",
            description = "Words before a colon that start no turn, and are read as text." + NAMES)
    @TextInputWidget(placeholder = "Such as Remember, Step 1")
    String notSpeakers = "";

    @Widget(
            title = "Speaker of files that name none",
            description =
                    "A name for the one who speaks in a monologue, or in subtitles with no names. Left empty, such a file is an error.")
    String soleSpeaker = "";

    @Widget(
            title = "Notes to take out",
            description = "Which of the transcriber's notes are taken out of the text. The report lists them.")
    NoteChoice notes = NoteChoice.BRACKETS;

    @Widget(
            title = "More known notes",
            description = "Further notes to take out, without their brackets and with commas between them.")
    @TextInputWidget(placeholder = "Such as dog barks, tape ends")
    String moreNotes = "";

    @Widget(
            title = "Join a speaker's consecutive cues",
            description =
                    "Makes one turn of the pieces into which subtitles, Teams, Otter and CHAT cut what a speaker says. A typed label such as <i>Anna:</i> always starts a turn.")
    boolean joinCues = true;

    @Advanced
    @Widget(
            title = "Keep speaker labels",
            description = "Opens each text with its speaker's name, which a scorer then counts.")
    boolean keepLabels;

    @Advanced
    @Widget(title = "Keep time stamps", description = "Keeps the time stamps that stand within a turn.")
    boolean keepTimeStamps;

    @Advanced
    @Widget(
            title = "Keep tags and codes",
            description = "Keeps the tags and entities of subtitles, and the codes of CHAT.")
    boolean keepTags;

    @Advanced
    @Widget(
            title = "Take out retraced words",
            description =
                    "In CHAT, takes out the words that a speaker repeats or corrects, as in <i>the [/] the dog</i>. Otherwise they count, as they do in other formats.")
    boolean dropRetracings;

    @Advanced
    @Widget(
            title = "Encoding",
            description =
                    "Of text files that have no byte order mark. Older Windows files are often <i>windows-1252</i>.")
    @Effect(predicate = FromTable.class, type = Effect.EffectType.HIDE)
    String encoding = "UTF-8";

    /** Those that are chosen. It opens nothing yet. */
    List<TranscriptSource> sources() {
        boolean isFolder = source == Source.FOLDER;
        return (isFolder ? Stream.of(folder) : Stream.of(files).map(one -> one.file))
                .map(FileSelection::getFSLocation)
                .filter(location -> !Objects.toString(location.getPath(), "").isBlank())
                .map(location -> isFolder ? folder(location) : file(location))
                .toList();
    }

    private static TranscriptSource file(FSLocation location) {
        return (charset, warnings) ->
                List.of(new TextFile(location.getPath(), () -> Locations.read(location), charset));
    }

    private static TranscriptSource folder(FSLocation location) {
        return (charset, warnings) -> {
            try (var locations = new Locations()) {
                return TranscriptSource.namesIn(locations.open(location), warnings).stream()
                        .map(name ->
                                new TextFile(name, () -> Locations.read(location, path -> path.resolve(name)), charset))
                        .toList();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    static final class OneFile implements NodeParameters {
        @Widget(title = "File", description = "A transcript in plain text, Word, WebVTT, SRT or CHAT.")
        @FileReaderWidget
        @Persistor(FilePersistor.class)
        FileSelection file = new FileSelection();
    }

    static final class FolderPersistor extends FilePersistor {
        @Override
        protected String key() {
            return "folder";
        }
    }

    static final class SourceField implements ParameterReference<Source> {}

    static final class TextColumn extends GuessedColumn {
        TextColumn() {
            super(TranscriptReader.TEXT_COLUMN);
        }
    }

    static final class FileColumn extends GuessedColumn {
        FileColumn() {
            super(TranscriptReader.FILE_COLUMN);
        }
    }

    static final class FromTable implements EffectPredicateProvider {
        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return dialog.getConstant(input -> input.getInTableSpec(0).isPresent());
        }
    }

    static final class FromFolder implements EffectPredicateProvider {
        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return withNoTable(dialog, Source.FOLDER);
        }
    }

    static final class FromFiles implements EffectPredicateProvider {
        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return withNoTable(dialog, Source.FILES);
        }
    }

    private static EffectPredicate withNoTable(EffectPredicateProvider.PredicateInitializer dialog, Source chosen) {
        return dialog.getEnum(SourceField.class)
                .isOneOf(chosen)
                .and(dialog.getConstant(input -> input.getInTableSpec(0).isEmpty()));
    }
}
