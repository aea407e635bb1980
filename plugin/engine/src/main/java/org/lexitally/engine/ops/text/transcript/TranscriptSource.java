package org.lexitally.engine.ops.text.transcript;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.file.Folder;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Counted;

/** A file or a folder of transcripts, wherever it is kept. It is not looked at before the run. */
@FunctionalInterface
public interface TranscriptSource {
    List<TextFile> files(Charset encoding, Consumer<String> warnings);

    /** The names of the transcripts that are directly in a folder. Recordings and images beside them get no warning. */
    static List<String> namesIn(Path folder, Consumer<String> warnings) {
        List<String> names;
        try {
            names = Folder.files(folder).stream()
                    .map(file -> file.getFileName().toString())
                    .toList();
        } catch (IOException e) {
            throw new InputException(folder + " cannot be read as a folder.");
        }
        Predicate<String> transcript = Pattern.compile("(?is).*\\.(docx|(txt|text|md|vtt|srt|cha)(\\.gz)?)")
                .asMatchPredicate();
        Predicate<String> media = Pattern.compile(
                        "(?is).*\\.(mp[34]|m4[av]|wav|wm[av]|ogg|flac|aac|mov|mkv|webm|avi|jpe?g|png)")
                .asMatchPredicate();
        List<String> others =
                names.stream().filter(transcript.or(media).negate()).toList();
        String read = "Only .txt, .md, .docx, .vtt, .srt and .cha files are read";
        if (names.stream().noneMatch(transcript)) {
            throw new InputException(
                    folder + " has no transcripts. " + read + ", and not those in the folders within it.");
        }
        if (!others.isEmpty()) {
            warnings.accept(folder + ": passed over " + Counted.listed("file", others) + ". " + read + ".");
        }
        return names.stream().filter(transcript).toList();
    }
}
