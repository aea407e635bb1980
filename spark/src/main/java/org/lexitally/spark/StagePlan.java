package org.lexitally.spark;

import java.io.Serializable;
import java.util.Map;
import org.apache.spark.sql.types.StructType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.text.TextSettings;

/**
 * All that a machine needs to plan a stage's operation.
 *
 * @param values of the params that are set, by their settings' keys
 * @param tables by their inputs' keys
 * @param input the fields of the DataFrame
 */
record StagePlan(StageKind kind, Map<String, Object> values, Map<String, HeldTable> tables, StructType input)
        implements Serializable {

    /**
     * With the guesses that go by the columns' names. The command's guess of the text column also goes by the first rows,
     * which in a DataFrame are a matter of chance, so that one is left to the user.
     */
    Settings settings() {
        Operation operation = kind.operation();
        Settings given = Settings.DEFAULTS;
        for (Setting<?> setting : operation.settings()) {
            Object value = values.get(setting.key());
            given = value == null ? given : given.withAny(setting, SettingParam.fromParam(setting, value));
        }
        Columns columns = FrameColumns.of(input);
        if (operation.settings().contains(TextSettings.TEXT_COLUMN) && !given.has(TextSettings.TEXT_COLUMN)) {
            String likely =
                    Guess.text(columns).map(name -> ", such as \"" + name + '"').orElse("");
            throw new InputException("Name the column that holds the texts" + likely + ".", TextSettings.TEXT_COLUMN);
        }
        return operation.guess(given, columns, doubt -> {
            throw new InputException(
                    doubt.getMessage() + " Name the one that you mean.",
                    doubt.argument().orElse(null));
        });
    }
}
