package org.lexitally.engine.table;

/** A column's name and type. */
public record Column(String name, ColumnType type) {

    public static Column text(String name) {
        return new Column(name, ColumnType.TEXT);
    }

    public static Column integer(String name) {
        return new Column(name, ColumnType.INTEGER);
    }

    public static Column number(String name) {
        return new Column(name, ColumnType.NUMBER);
    }
}
