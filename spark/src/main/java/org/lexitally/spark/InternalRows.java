package org.lexitally.spark;

import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.rdd.RDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;
import org.lexitally.engine.api.InputException;

/** Goes between a DataFrame and its rows in Spark's own form. The public ways would make an object of every number. */
final class InternalRows {
    private InternalRows() {}

    /** In an RDD, whose partitions keep their numbers whatever later steps do. */
    static JavaRDD<InternalRow> of(Dataset<?> frame) {
        if (frame.isStreaming()) {
            throw new StageException(
                    new InputException("The DataFrame is a stream. Use the stage inside foreachBatch."));
        }
        return frame.queryExecution().toRdd().toJavaRDD();
    }

    /** Spark 3.5 has this method in SparkSession, and Spark 4 in a subclass. */
    @SuppressWarnings("unchecked")
    static Dataset<Row> toFrame(SparkSession session, JavaRDD<InternalRow> rows, StructType fields) {
        try {
            return (Dataset<Row>) session.getClass()
                    .getMethod("internalCreateDataFrame", RDD.class, StructType.class, boolean.class)
                    .invoke(session, rows.rdd(), fields, false);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Lexitally does not work with Spark " + session.version() + ".", e);
        }
    }
}
