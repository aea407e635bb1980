package org.lexitally.spark;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import org.apache.commons.lang3.SerializationUtils;
import org.jspecify.annotations.Nullable;

/**
 * The value that is broadcast. Spark gives all tasks of an executor the same object, so they share one compiled dictionary.
 * It holds the plan as bytes, which Kryo can carry too.
 */
final class ExecutorPlan implements Serializable {
    private final byte[] plan;
    private transient @Nullable StageContext context;

    ExecutorPlan(StagePlan plan) {
        this.plan = SerializationUtils.serialize(plan);
    }

    synchronized StageContext context() throws IOException, ClassNotFoundException {
        if (context == null) {
            // The stream looks for classes where its caller came from, and a library of Spark's would not see this jar.
            try (var objects = new ObjectInputStream(new ByteArrayInputStream(plan))) {
                var read = (StagePlan) objects.readObject();
                context = StageException.translating(() -> new StageContext(read, false, null));
            }
        }
        return context;
    }
}
