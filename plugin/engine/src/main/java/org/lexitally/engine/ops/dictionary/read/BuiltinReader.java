package org.lexitally.engine.ops.dictionary.read;

import java.util.List;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary.Group;
import org.lexitally.engine.dictionary.builtin.BuiltinEmotions;

/** Gives the {@link BuiltinDictionary} or the {@link BuiltinEmotions} as a table. */
public final class BuiltinReader {
    /** Which of the built-in dictionaries. */
    public enum Source {
        LEXITALLY,
        EMOTIONS
    }

    public static final Setting<Source> SOURCE =
            Setting.of("dictionary", "Dictionary", Source.LEXITALLY, "Which dictionary to give.");
    public static final Setting<Group> GROUP =
            Setting.of("categories", "Categories", Group.ALL, "Which group to give.");

    public static final Operation OPERATION = Operation.of(BuiltinReader::plan)
            .takes(SOURCE, BuiltinDictionary.LANGUAGES, GROUP, BuiltinDictionary.EDITION, BuiltinEmotions.EDITION)
            .writes(DictionaryTable.OUTPUT);

    private BuiltinReader() {}

    private static Operation.Job plan(Context context) {
        List<String> languages = context.get(BuiltinDictionary.LANGUAGES);
        Dictionary dictionary = context.get(SOURCE) == Source.EMOTIONS
                ? BuiltinEmotions.load(context.get(BuiltinEmotions.EDITION), languages)
                : BuiltinDictionary.load(context.get(BuiltinDictionary.EDITION), languages, context.get(GROUP));
        context.plan(DictionaryTable.OUTPUT, DictionaryTable.COLUMNS);
        return run -> run.write(DictionaryTable.OUTPUT, () -> DictionaryTable.of(dictionary));
    }
}
