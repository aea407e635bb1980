package org.lexitally.engine.ops.study.calibrate;

import java.util.List;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;

/** Reads the columns of a run's tables by name. */
record Results(Run.Result result) {
    static Results of(Run run) {
        return new Results(run.execute(Calibrator.ESTIMATES, Calibrator.DIFFERENCES));
    }

    double[] estimates(String column) {
        return numbers(Calibrator.ESTIMATES, column);
    }

    double[] differences(String column) {
        return numbers(Calibrator.DIFFERENCES, column);
    }

    private double[] numbers(Output output, String column) {
        MemoryTable table = result.table(output);
        int index = table.columns().names().indexOf(column);
        return table.rows().stream().mapToDouble(row -> row.number(index)).toArray();
    }

    List<String> texts(Output output, String column) {
        MemoryTable table = result.table(output);
        int index = table.columns().names().indexOf(column);
        return table.rows().stream().map(row -> row.trimmed(index)).toList();
    }

    List<String> notes() {
        return texts(Calibrator.ESTIMATES, "Note");
    }

    List<String> warnings() {
        return result.warnings();
    }
}
