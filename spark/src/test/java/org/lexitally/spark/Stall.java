package org.lexitally.spark;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Row;

/** Passes every row. The first task to reach one row leaves its process's id in a folder, and waits to be killed. */
record Stall(int id, String folder) implements FilterFunction<Row> {
    @Override
    public boolean call(Row row) throws Exception {
        TaskContext task = TaskContext.get();
        if (row.getInt(0) == id && task.attemptNumber() == 0 && task.stageAttemptNumber() == 0) {
            Files.createFile(
                    Path.of(folder, String.valueOf(ProcessHandle.current().pid())));
            Thread.sleep(Long.MAX_VALUE);
        }
        return true;
    }
}
