package org.lexitally.engine.ops.text.transcript;

import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;

/** Transcripts from a table, one in each row. Each is called by its cell in the file column, or else by its RowID. */
final class TranscriptRows implements TranscriptReader.Transcripts {
    private final int textColumn;
    private final int fileColumn;

    TranscriptRows(Context context) {
        Columns columns = context.columns(TranscriptReader.TABLE);
        textColumn = columns.require(context.get(TranscriptReader.TEXT_COLUMN), TranscriptReader.TEXT_COLUMN);
        if (columns.get(textColumn).type() != ColumnType.TEXT) {
            throw new InputException(
                    "The column \"" + columns.get(textColumn).name()
                            + "\" holds no strings. Choose the one with the transcripts.",
                    TranscriptReader.TEXT_COLUMN);
        }
        String file = context.get(TranscriptReader.FILE_COLUMN);
        fileColumn = file.isEmpty() ? -1 : columns.require(file, TranscriptReader.FILE_COLUMN);
    }

    /** KNIME's Tika Parser calls it Filepath. */
    static Optional<String> guessFileColumn(Columns columns) {
        return Guess.firstOf(columns, "File", "Filename", "File name", "Filepath", "File path", "Path");
    }

    @Override
    public void read(Context context, Consumer<Transcript> action) {
        Set<String> names = new HashSet<>();
        context.table(TranscriptReader.TABLE, 1).read(row -> {
            String name = fileColumn < 0 || row.trimmed(fileColumn).isEmpty() ? row.id() : row.trimmed(fileColumn);
            if (!names.add(name)) {
                throw new InputException(
                        row.place() + ": an earlier row is called \"" + name
                                + "\" too. Each row must hold a whole transcript," + " under a name of its own.",
                        TranscriptReader.FILE_COLUMN);
            }
            action.accept(Transcript.of(name, Objects.toString(row.text(textColumn), "")));
        });
    }
}
