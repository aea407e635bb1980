package org.lexitally.engine.ops.text.transcript;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.file.TextFile;

/** Transcripts from files. Each is called by its file's name, or by its path where two have one name. */
final class TranscriptFiles implements TranscriptReader.Transcripts {
    private final Charset encoding;

    TranscriptFiles(Context context) {
        if (context.get(TranscriptReader.SOURCES).isEmpty()) {
            throw new InputException(
                    "No file or folder is chosen. Choose one, or connect a table of transcripts.",
                    TranscriptReader.SOURCES);
        }
        encoding = TextFile.encoding(context.get(TextFile.ENCODING));
    }

    @Override
    public void read(Context context, Consumer<Transcript> action) {
        // A file that is named twice, as by itself and through its folder, is read once.
        Map<String, TextFile> byPath = new LinkedHashMap<>();
        for (TranscriptSource source : context.get(TranscriptReader.SOURCES)) {
            for (TextFile file : source.files(encoding, context::warn)) {
                byPath.putIfAbsent(Objects.toString(FilenameUtils.normalize(file.name(), true), file.name()), file);
            }
        }
        Map<String, Long> namesakes = byPath.keySet().stream().collect(groupingBy(FilenameUtils::getName, counting()));
        Progress progress = context.progress(1);
        int done = 0;
        for (Map.Entry<String, TextFile> file : byPath.entrySet()) {
            String name = FilenameUtils.getName(file.getKey());
            action.accept(
                    Transcript.read(namesakes.getOrDefault(name, 1L) > 1 ? file.getKey() : name, file.getValue()));
            progress.reached((double) ++done / byPath.size());
        }
    }
}
