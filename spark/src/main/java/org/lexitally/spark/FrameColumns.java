package org.lexitally.spark;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.MetadataBuilder;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.scoring.ScoringSettings;

/** Translates between Spark's fields and the engine's columns. A column's properties are its field's metadata. */
final class FrameColumns {
    private static final ObjectMapper JSON = new ObjectMapper();

    private FrameColumns() {}

    static Columns of(StructType fields) {
        return new Columns(Stream.of(fields.fields())
                .map(field -> new Column(field.name(), type(field.dataType())).with(properties(field)))
                .toList());
    }

    private static ColumnType type(DataType type) {
        if (type instanceof NumericType) {
            return type instanceof IntegralType ? ColumnType.INTEGER : ColumnType.NUMBER;
        }
        return type instanceof StringType ? ColumnType.TEXT : ColumnType.OTHER;
    }

    /** Metadata shows its keys only in its JSON. */
    private static Map<String, String> properties(StructField field) {
        Map<String, String> properties = new HashMap<>();
        try {
            JSON.readTree(field.metadata().json()).properties().stream()
                    .filter(entry -> entry.getKey().startsWith(Column.PROPERTY))
                    .forEach(entry ->
                            properties.put(entry.getKey(), entry.getValue().asText()));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
        return properties;
    }

    /** An output's fields. Those that it copies from the input stay as they are, and labels keep their type. */
    static StructType fields(Schema output, StructType input) {
        return new StructType(output.fields().stream()
                .map(field -> switch (field.origin()) {
                    case COPIED -> input.fields()[field.source()];
                    case LABELS ->
                        DataTypes.createStructField(
                                field.column().name(), input.fields()[field.source()].dataType(), true);
                    case NEW -> field(field.column(), DataTypes.IntegerType);
                })
                .toArray(StructField[]::new));
    }

    /** The fields of a summary, whose whole numbers may count more rows than an {@code int} can. */
    static StructType fields(Columns summary) {
        return new StructType(summary.list().stream()
                .map(column -> field(column, DataTypes.LongType))
                .toArray(StructField[]::new));
    }

    private static StructField field(Column column, DataType whole) {
        var metadata = new MetadataBuilder();
        column.properties().forEach(metadata::putString);
        DataType type =
                switch (column.type()) {
                    case INTEGER -> whole;
                    case NUMBER -> DataTypes.DoubleType;
                    default -> DataTypes.StringType;
                };
        return new StructField(column.name(), type, true, metadata.build());
    }

    /** Refuses two columns of one name, as a join may leave them. Neither a param nor a later step could pick one. */
    static void requireDistinct(StructType input) {
        clash(input).ifPresent(names -> {
            throw new StageException(new InputException(
                    "The DataFrame has two columns called \"" + names.get(0) + "\". Rename or drop one."));
        });
    }

    /** Refuses a new column that Spark could neither select nor write. */
    static void requireDistinct(StructType output, StructType input) {
        clash(output).ifPresent(names -> {
            String problem = "Spark takes the columns \"" + String.join("\" and \"", names) + "\" for one. ";
            throw List.of(input.fieldNames()).contains(names.get(0))
                    ? new InputException(
                            problem + "Rename the first, or give the scores a prefix.", ScoringSettings.PREFIX)
                    : new InputException(problem + "Rename the category, or set spark.sql.caseSensitive to true.");
        });
    }

    /** The first two names that are the same to Spark, which by default ignores their case. */
    private static Optional<List<String>> clash(StructType fields) {
        boolean exact = SQLConf.get().caseSensitiveAnalysis();
        Map<String, String> known = new HashMap<>();
        for (String name : fields.fieldNames()) {
            String other = known.putIfAbsent(exact ? name : name.toLowerCase(Locale.ROOT), name);
            if (other != null) {
                return Optional.of(List.of(other, name));
            }
        }
        return Optional.empty();
    }
}
