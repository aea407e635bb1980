package org.lexitally.engine.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.lexitally.engine.table.Pipeline;

/** The threads of a run, and the check that ends it by throwing once the user has cancelled. */
record Crew(Pipeline.Workers workers, Runnable checkCanceled) {
    /** Does each job on any thread, and gives the results in order. */
    <T, R> List<R> map(List<T> jobs, Function<T, R> work) {
        List<R> results = new ArrayList<>();
        try (var pipeline = new Pipeline<T, R>(workers, batch -> work.apply(batch.get(0)), results::add)) {
            for (T job : jobs) {
                checkCanceled.run();
                pipeline.add(job, Integer.MAX_VALUE);
            }
            pipeline.finish();
        }
        return results;
    }
}
