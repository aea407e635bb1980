package org.lexitally.nodes.bridge;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.knime.core.data.BooleanValue;
import org.knime.core.data.DataColumnProperties;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataColumnSpecCreator;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.LongValue;
import org.knime.core.data.StringValue;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.IntCell;
import org.knime.core.data.def.StringCell;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Schema;

/** KNIME's columns to and from the engine's. */
final class Cells {
    /** By name, since Text Processing need not be installed. */
    private static final String DOCUMENT_VALUE = "org.knime.ext.textprocessing.data.DocumentValue";

    private Cells() {}

    static Columns columns(DataTableSpec spec) {
        return new Columns(spec.stream()
                .map(column -> new Column(column.getName(), type(column)).with(properties(column)))
                .toList());
    }

    private static Map<String, String> properties(DataColumnSpec column) {
        DataColumnProperties all = column.getProperties();
        return Collections.list(all.properties()).stream()
                .filter(key -> key.startsWith(Column.PROPERTY))
                .collect(Collectors.toMap(key -> key, key -> all.getProperty(key)));
    }

    /** Many types have a string form, such as dates, paths and documents, but only plain strings are text. */
    static ColumnType type(DataColumnSpec column) {
        DataType type = column.getType();
        if (type.getPreferredValueClass() == StringValue.class) {
            return ColumnType.TEXT;
        }
        if (type.getValueClasses().stream().anyMatch(value -> value.getName().equals(DOCUMENT_VALUE))) {
            return ColumnType.DOCUMENT;
        }
        if (type.isCompatible(BooleanValue.class) || !type.isCompatible(DoubleValue.class)) {
            return ColumnType.OTHER;
        }
        return type.isCompatible(LongValue.class) ? ColumnType.INTEGER : ColumnType.NUMBER;
    }

    static DataColumnSpec spec(Column column) {
        DataType type = column.type() == ColumnType.INTEGER
                ? IntCell.TYPE
                : column.type() == ColumnType.NUMBER ? DoubleCell.TYPE : StringCell.TYPE;
        var spec = new DataColumnSpecCreator(column.name(), type);
        spec.setProperties(new DataColumnProperties(column.properties()));
        return spec.createSpec();
    }

    /** An output's column, where {@code sources} are those of the first input. */
    static DataColumnSpec spec(Schema.Field field, List<DataColumnSpec> sources) {
        return switch (field.origin()) {
            case NEW -> spec(field.column());
            case LABELS ->
                new DataColumnSpecCreator(
                                field.column().name(),
                                sources.get(field.source()).getType())
                        .createSpec();
            case COPIED -> {
                var copy = new DataColumnSpecCreator(sources.get(field.source()));
                copy.setName(field.column().name());
                yield copy.createSpec();
            }
        };
    }
}
