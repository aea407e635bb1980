package org.lexitally.engine.ops.compare.groups;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;

/** Builds the tables and runs of the tests of Group Comparison. */
final class Comparisons {
    private Comparisons() {}

    /** As the command reads it from a file. */
    static Table csv(String text) {
        var file = new TextFile(
                "t.csv",
                () -> new java.io.ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)),
                StandardCharsets.UTF_8);
        return read(file);
    }

    static Table read(TextFile file) {
        return CsvTable.open(file, columns -> false, CsvTable.ShortRows.ARE_REFUSED, warning -> {})
                .withNumbers();
    }

    /** With settings written as flags, such as {@code --group label --covariates age,sex}. */
    static Run compare(Table table, String flags) {
        Run run = Run.of(GroupComparison.OPERATION).with(GroupComparison.SCORES, table);
        for (String flag : flags.split("--", -1)) {
            if (!flag.isBlank()) {
                String[] parts = flag.strip().split(" ", 2);
                Setting<?> setting = GroupComparison.OPERATION.settings().stream()
                        .filter(known -> known.key().equals(parts[0]))
                        .findFirst()
                        .orElseThrow();
                run = run.with(Settings.DEFAULTS.withAny(setting, value(setting.byDefault(), parts[1])));
            }
        }
        return run;
    }

    private static Object value(Object usual, String typed) {
        if (usual instanceof Adjustment) {
            return Adjustment.valueOf(typed);
        }
        if (usual instanceof CorrelationMethod) {
            return CorrelationMethod.valueOf(typed);
        }
        if (usual instanceof Double) {
            return Double.valueOf(typed);
        }
        return usual instanceof List ? List.of(typed.split(",", -1)) : typed;
    }

    static MemoryTable effects(Table table, String flags) {
        return compare(table, flags).execute(GroupComparison.EFFECTS).table(GroupComparison.EFFECTS);
    }
}
