package org.lexitally.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.csv.CsvLine;
import org.lexitally.engine.ops.compare.standardize.AppliedScaling;
import org.lexitally.engine.ops.compare.standardize.Scaling;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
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

    @Option(
            names = "--columns",
            paramLabel = "A,B",
            split = ",",
            description = "The variables. Default: the scores, or else all numbers but ids.")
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
            names = "--shares-out",
            paramLabel = "FILE",
            description = "Also write the share of each variable's variance that lies between the groups.")
    @Nullable
    Path sharesOut;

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
        Table table =
                table(input, false, group == null ? variables : List.of(group)).withNumbers();
        if (apply != null) {
            Table norms = table(apply, false, List.of("Variable", "Mean")).withNumbers();
            AppliedScaling scaling = Scaling.read(norms).bind(table.columns(), group);
            scaling.requireFit(table);
            scale(table, scaling, () -> {});
            return;
        }
        var method = center ? Standardizer.Method.CENTER : Standardizer.Method.Z_SCORE;
        var standardizer = new Standardizer(Content.of(table), new Standardizer.Options(group, variables, method));
        standardizer.note().ifPresent(main::note);
        Standardizer.Result result = standardizer.run(table, main::warn);
        scale(table, Scaling.read(result.norms()).bind(table.columns(), group), () -> {
            alsoWrite(tableOut, result.norms());
            alsoWrite(sharesOut, result.shares());
        });
    }

    private void alsoWrite(@Nullable Path file, Table table) {
        if (file != null) {
            OutputFile.write(file, main.out, csv -> csv.table(table));
        }
    }

    /** The other outputs come before the scores are put in place, so that their failure leaves an earlier file. */
    private void scale(Table table, AppliedScaling scaling, Runnable otherOutputs) {
        int[] replaced = scaling.replaced();
        write(csv -> {
            csv.header(table.columns());
            table.read(row -> csv.line(line(row, table.columns().size(), replaced, scaling.apply(row))));
            otherOutputs.run();
        });
        scaling.report(main::warn);
    }

    private static CsvLine line(Row row, int cells, int[] replaced, double[] values) {
        var line = new CsvLine(cells);
        for (int column = 0, next = 0; column < cells; column++) {
            if (next < replaced.length && replaced[next] == column) {
                line.number(values[next++]);
            } else {
                line.text(row.text(column));
            }
        }
        return line;
    }

    private void check() {
        if (apply != null && (grandMean || center || !variables.isEmpty() || tableOut != null || sharesOut != null)) {
            throw new InputException(
                    "--apply takes the method and the columns from its table. Only --group can go with it.");
        }
        if (apply == null && grandMean == (group != null)) {
            throw new InputException("Give either --group with the column of languages, or --grand-mean.");
        }
        if (grandMean && sharesOut != null) {
            throw new InputException("--shares-out needs --group, since the shares lie between groups.");
        }
    }
}
