package org.lexitally.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.file.CsvOutput;
import org.lexitally.engine.statistics.Scaling;
import org.lexitally.engine.statistics.Standardizer;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "standardize",
        description = "Replaces scores by z-scores, so that languages can be pooled. Standardizing within groups also"
                + " erases real differences between them.")
final class StandardizeCommand extends CsvCommand {
    @Option(names = "--group", paramLabel = "C", description = "Standardize within each value of this column.")
    @Nullable
    String group;

    @Option(names = "--grand-mean", description = "Standardize over all rows.")
    boolean grandMean;

    @Option(names = "--columns", paramLabel = "A,B", split = ",", description = AgreementCommand.COLUMNS_HELP)
    List<String> variables = new ArrayList<>();

    @Option(names = "--center", description = "Subtract the mean, and do not divide by the SD.")
    boolean center;

    @Option(
            names = "--table-out",
            paramLabel = "FILE",
            description = "Also write n, mean and SD for each group and variable.")
    @Nullable
    Path tableOut;

    @Option(
            names = "--apply",
            paramLabel = "FILE",
            description = "Use the means and SDs of a table that --table-out wrote.")
    @Nullable
    String apply;

    @Parameters(paramLabel = "IN.csv", description = "The scores, or - for standard input.")
    String input = "";

    @Override
    public void run() {
        check();
        Table table = table(input, Input.Passes.SEVERAL, group == null ? variables : List.of(group))
                .withNumbers();
        Table norms = apply == null
                ? fit(table)
                : table(apply, Input.Passes.SEVERAL, List.of("Variable", "Mean"))
                        .withNumbers();
        Scaling.Binding scaling = Scaling.read(norms).bind(table.columns(), group);
        int[] replaced = scaling.replaced();
        write(csv -> {
            csv.header(table.columns());
            table.read(row -> {
                @Nullable String[] cells = cells(row, table.columns().size(), 0);
                double[] values = scaling.apply(row);
                for (int i = 0; i < values.length; i++) {
                    cells[replaced[i]] = CsvOutput.cell(values[i]);
                }
                csv.row(cells);
            });
            if (tableOut != null) {
                Output.write(tableOut, main.out, other -> other.table(norms));
            }
        });
        scaling.report(main::warn);
    }

    private void check() {
        if (apply != null && (grandMean || center || !variables.isEmpty() || tableOut != null)) {
            throw new InputException(
                    "--apply takes the method and the columns from its table. Only --group can go with it.");
        }
        if (apply == null && grandMean == (group != null)) {
            throw new InputException("Give either --group with the column of languages, or --grand-mean.");
        }
        if (tableOut != null && (out == null ? tableOut.toString().equals("-") : isSame(out, tableOut))) {
            throw new InputException(
                    "The scores and the table would go to one place. Give --table-out a file of its own.");
        }
    }

    private static boolean isSame(Path one, Path other) {
        return one.toAbsolutePath().normalize().equals(other.toAbsolutePath().normalize());
    }

    private Table fit(Table table) {
        var method = center ? Standardizer.Method.CENTER : Standardizer.Method.Z_SCORE;
        return new Standardizer(table.columns(), new Standardizer.Options(group, variables, method))
                .fit(table, main::warn);
    }
}
