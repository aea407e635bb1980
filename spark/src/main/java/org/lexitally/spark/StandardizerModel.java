package org.lexitally.spark;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.apache.spark.ml.util.Identifiable$;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.csv.CsvOutput;
import org.lexitally.engine.ops.compare.standardize.StandardizerApply;

/**
 * Standardizes with the means and SDs of a standardizer table. {@link StandardizerEstimator} makes one, and a table from
 * the node or the command is given as {@link StandardizerApply#TABLE}.
 */
public final class StandardizerModel extends OperationTransformer<StandardizerModel> {
    public StandardizerModel() {
        this(Identifiable$.MODULE$.randomUID("StandardizerModel"));
    }

    public StandardizerModel(String uid) {
        super(uid, StageKind.STANDARDIZER_APPLY);
    }

    public static MLReader<StandardizerModel> read() {
        return reader();
    }

    /** The standardizer table. */
    public Dataset<Row> table() {
        HeldTable table = held();
        List<Row> rows = new ArrayList<>();
        table.read(row -> {
            @Nullable Object[] cells = new Object[table.headings().size()];
            Arrays.setAll(
                    cells,
                    column -> row.text(column) == null
                            ? null
                            : switch (table.headings().get(column).type()) {
                                case INTEGER -> (Object) (long) row.number(column);
                                case NUMBER -> (Object) row.number(column);
                                default -> row.text(column);
                            });
            rows.add(RowFactory.create(cells));
        });
        return SparkSession.active().createDataFrame(rows, FrameColumns.fields(table.columns()));
    }

    /** Writes the standardizer table as a new CSV file, which the command and the node can apply. */
    public void writeTable(String file) throws IOException {
        HeldTable table = held();
        var path = new Path(file);
        try (OutputStream out = InputFiles.system(path).create(path, false)) {
            var csv = new CsvOutput(out);
            csv.table(table);
            csv.flush();
        }
    }

    private HeldTable held() {
        return Objects.requireNonNull(
                arguments.tables.get(StandardizerApply.TABLE.key()), "The model has no table yet.");
    }
}
