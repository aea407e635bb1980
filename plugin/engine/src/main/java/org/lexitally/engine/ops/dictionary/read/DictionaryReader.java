package org.lexitally.engine.ops.dictionary.read;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.sheet.ReadSummary;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSettings;

/** Reads dictionary files as one table. Its note sums up what was read. */
public final class DictionaryReader {
    public static final Setting<List<Source>> FILES = Setting.supplied("files", "File", List.of());
    public static final Setting<String> LANGUAGE = TextSettings.LANGUAGE.withHelp("The language of the entries.");

    public static final Operation OPERATION = Operation.of(DictionaryReader::plan)
            .takes(FILES, LANGUAGE, TextFile.ENCODING)
            .takes(ReadingSettings.ALL)
            .writes(DictionaryTable.OUTPUT);

    /**
     * A file to read.
     *
     * @param own the settings in which it differs from the run, such as its language
     */
    public record Source(String name, TextFile.Opener opener, Settings own) {
        private DictionaryFile file(Settings shared) {
            Settings settings = own.or(shared);
            String language = settings.get(LANGUAGE);
            return new DictionaryFile(
                    new TextFile(name, opener, TextFile.encoding(settings.get(TextFile.ENCODING))),
                    language.isBlank() ? null : Language.require(language, LANGUAGE),
                    settings);
        }
    }

    private DictionaryReader() {}

    private static Operation.Job plan(Context context) {
        List<DictionaryFile> files = context.get(FILES).stream()
                .map(source -> source.file(context.settings()))
                .toList();
        if (files.isEmpty()) {
            throw new InputException("No file is chosen.", FILES);
        }
        context.plan(DictionaryTable.OUTPUT, DictionaryTable.COLUMNS);
        return run -> {
            List<Entry> entries = new ArrayList<>();
            for (DictionaryFile file : files) {
                entries.addAll(file.readAmong(files, run::warn).entries());
                run.progress(1.0 / files.size()).reached(1);
            }
            var dictionary = new Dictionary(entries);
            run.note(ReadSummary.of(dictionary));
            run.write(DictionaryTable.OUTPUT, () -> DictionaryTable.of(dictionary));
        };
    }
}
