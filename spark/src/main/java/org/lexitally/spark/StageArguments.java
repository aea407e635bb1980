package org.lexitally.spark;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.hadoop.fs.Path;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.Params;
import org.apache.spark.sql.types.StructType;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.text.StopWords;

/** What a user gives a stage: a param for each setting of its operation, and a table for each input beside the DataFrame. */
final class StageArguments implements Serializable {
    private static final ObjectMapper JSON = new ObjectMapper();

    final StageKind kind;
    final Param<?>[] params;
    final Map<String, HeldTable> tables = new HashMap<>();

    private final Params stage;

    /** What reading each input's files gave. */
    private final Map<String, List<String>> warnings = new HashMap<>();

    StageArguments(Params stage, StageKind kind) {
        this.stage = stage;
        this.kind = kind;
        params = kind.operation().settings().stream()
                .map(setting -> SettingParam.of(stage, setting))
                .toArray(Param<?>[]::new);
    }

    /** Shows the defaults, once the stage knows its params. A column that the engine guesses has none. */
    void setDefaults() {
        for (Setting<?> setting : kind.operation().settings()) {
            if (setting.guess() == null) {
                stage.setDefault(param(setting), SettingParam.toParam(setting, setting.byDefault()));
            }
        }
    }

    private Param<Object> param(Setting<?> setting) {
        return stage.getParam(
                SettingParam.name(declared(setting, kind.operation().settings())));
    }

    private static String declared(Argument argument, List<? extends Argument> all) {
        if (all.stream().noneMatch(other -> other.key().equals(argument.key()))) {
            throw new IllegalArgumentException("The stage does not take \"" + argument.title() + "\".");
        }
        return argument.key();
    }

    void set(Setting<?> setting, Object value) {
        stage.set(param(setting), SettingParam.toParam(setting, value));
    }

    void hold(Input input, Table table) {
        tables.put(declared(input, kind.heldInputs()), HeldTable.of(input.title(), table));
        warnings.remove(input.key());
    }

    void read(Input input, List<String> sources) {
        String key = declared(input, kind.heldInputs());
        Predicate<String> builtIn = source -> input.equals(StopWords.INPUT) && source.equalsIgnoreCase("builtin");
        List<String> files = sources.stream().filter(builtIn.negate()).toList();
        if (files.size() < sources.size()) {
            set(StopWords.DROP_BUILT_IN, true);
            tables.remove(key);
        }
        List<String> found = new ArrayList<>();
        if (!files.isEmpty() || sources.isEmpty()) {
            tables.put(key, StageException.translating(() -> InputFiles.read(input, files, found::add)));
        }
        warnings.put(key, found);
    }

    List<String> readingWarnings() {
        return kind.heldInputs().stream()
                .flatMap(input -> warnings.getOrDefault(input.key(), List.of()).stream())
                .toList();
    }

    void copyTables(StageArguments from) {
        tables.putAll(from.tables);
        warnings.putAll(from.warnings);
    }

    /** As the arguments are now. Later changes do not reach it. */
    StagePlan plan(StructType input) {
        FrameColumns.requireDistinct(input);
        Map<String, Object> values = new HashMap<>();
        for (Setting<?> setting : kind.operation().settings()) {
            if (stage.isSet(param(setting))) {
                values.put(setting.key(), stage.getOrDefault(param(setting)));
            }
        }
        return new StagePlan(kind, values, Map.copyOf(tables), input);
    }

    /** Writes all tables into one file, which is there even with none, so that its loss cannot pass unseen. */
    void saveTables(String folder) {
        var file = new Path(folder, "tables.json");
        try (OutputStream out = InputFiles.system(file).create(file)) {
            JSON.writeValue(out, tables);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void loadTables(String folder) {
        var file = new Path(folder, "tables.json");
        try (InputStream in = InputFiles.system(file).open(file)) {
            tables.putAll(JSON.readerForMapOf(HeldTable.class).readValue(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
