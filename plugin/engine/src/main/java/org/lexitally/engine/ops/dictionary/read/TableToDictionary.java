package org.lexitally.engine.ops.dictionary.read;

import static org.lexitally.engine.ops.dictionary.read.DictionaryReader.LANGUAGE;

import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.internal.sheet.ReadSummary;
import org.lexitally.engine.internal.sheet.SheetReader;
import org.lexitally.engine.text.Language;

/** Makes a dictionary of a table in any usual layout. Its note sums up what was read. */
public final class TableToDictionary {
    public static final Input TABLE = Input.of("table", "Table", "Entries and their categories, in any layout.");

    public static final Setting<String> NAME =
            Setting.of("name", "Dictionary name", "", "Tells this dictionary from others for the same language.");

    public static final Operation OPERATION = Operation.of(TableToDictionary::plan)
            .reads(TABLE)
            .takes(LANGUAGE, NAME)
            .takes(ReadingSettings.OF_TABLES)
            .writes(DictionaryTable.OUTPUT);

    private TableToDictionary() {}

    private static Operation.Job plan(Context context) {
        String language = context.get(LANGUAGE);
        var origin =
                new Origin(context.get(NAME).strip(), language.isBlank() ? null : Language.require(language, LANGUAGE));
        Settings numbered = SheetReader.numbered(context.settings(), context.columns(TABLE));
        context.plan(DictionaryTable.OUTPUT, DictionaryTable.COLUMNS);
        return run -> {
            Dictionary dictionary = SheetReader.read(run.table(TABLE, 0.5), origin, numbered, run::warn);
            run.note(ReadSummary.of(dictionary));
            run.write(DictionaryTable.OUTPUT, () -> DictionaryTable.of(dictionary));
        };
    }
}
