package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.Version;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.csv.CsvTable;

/** A CSV file of results. */
record ResultTable(List<String> names, List<Row> rows) {

    static ResultTable read(Path path) {
        var file = new TextFile(path.toString(), () -> Files.newInputStream(path), StandardCharsets.UTF_8);
        CsvTable csv = CsvTable.open(file, columns -> true, CsvTable.ShortRows.ARE_REFUSED, warning -> {});
        List<Row> rows = new ArrayList<>();
        csv.read(rows::add);
        return new ResultTable(csv.columns().names(), rows);
    }

    List<String> column(String name) {
        assertThat(names).contains(name);
        return rows.stream().map(row -> row.trimmed(names.indexOf(name))).toList();
    }

    /** The rows that have this value in a column. */
    ResultTable where(String name, String value) {
        int column = names.indexOf(name);
        return new ResultTable(
                names,
                rows.stream().filter(row -> row.trimmed(column).equals(value)).toList());
    }

    /** Checks the columns that the expected table has, row by row. */
    void assertHas(ResultTable expected, double tolerance) {
        assertThat(names).containsAll(expected.names);
        assertThat(rows).hasSameSizeAs(expected.rows).isNotEmpty();
        for (int i = 0; i < rows.size(); i++) {
            for (String name : expected.names) {
                // KNIME's CSV Writer has this sign for an infinite number.
                String found = rows.get(i).trimmed(names.indexOf(name)).replaceFirst("^(-?)∞$", "$1Infinity");
                String wanted = expected.rows
                        .get(i)
                        .trimmed(expected.names.indexOf(name))
                        .replace("${version}", Version.CURRENT);
                String place = rows.get(i).place() + ", " + name;
                if (Decimals.isNumber(found) && Decimals.isNumber(wanted)) {
                    assertThat(Double.parseDouble(found))
                            .as(place)
                            .isCloseTo(Double.parseDouble(wanted), within(tolerance));
                } else {
                    assertThat(found).as(place).isEqualTo(wanted);
                }
            }
        }
    }
}
