package org.lexitally.engine.ops.dictionary.read;

import java.util.List;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary.Group;

/** Gives the {@link BuiltinDictionary} as a table. */
public final class BuiltinReader {
    public static final Setting<Group> GROUP =
            Setting.of("categories", "Categories", Group.ALL, "Which group to give.");

    public static final Operation OPERATION = Operation.of(BuiltinReader::plan)
            .takes(BuiltinDictionary.LANGUAGES, GROUP, BuiltinDictionary.EDITION)
            .writes(DictionaryTable.OUTPUT);

    private BuiltinReader() {}

    private static Operation.Job plan(Context context) {
        int edition = context.get(BuiltinDictionary.EDITION);
        List<String> languages = context.get(BuiltinDictionary.LANGUAGES);
        Group group = context.get(GROUP);
        BuiltinDictionary.check(edition, languages, group);
        context.plan(DictionaryTable.OUTPUT, DictionaryTable.COLUMNS);
        return run -> run.write(
                DictionaryTable.OUTPUT, () -> DictionaryTable.of(BuiltinDictionary.load(edition, languages, group)));
    }
}
