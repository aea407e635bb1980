package org.lexitally.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.ops.study.matchinglaw.MatchingLaw;
import org.lexitally.engine.ops.study.matchinglaw.MatchingLawPlot;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "matching-law", description = "Fits the generalized matching law to each subject's blocks of rows.")
final class MatchingLawCommand extends CsvCommand {

    enum Result {
        FITS,
        BLOCKS,
        BASELINE
    }

    @Option(names = "--subject", paramLabel = "C", required = true, description = "The column that names who behaves.")
    String subject = "";

    @Option(
            names = "--order",
            paramLabel = "C",
            required = true,
            description = "The column of ids, numbers, or dates and times.")
    String order = "";

    @Option(
            names = "--behavior",
            paramLabel = "C",
            required = true,
            description = "The column that marks target behavior: true or false, 0 or 1, a count or a score.")
    String behavior = "";

    @Option(
            names = "--reinforcer",
            paramLabel = "C",
            required = true,
            description = "The column of what each row earned, such as likes.")
    String reinforcer = "";

    @Option(names = "--threshold", paramLabel = "X", description = "Target behavior is a value above this. Default: 0.")
    double threshold;

    @Option(names = "--block-size", paramLabel = "N", description = "The rows in a block. Default: 50.")
    int blockSize = MatchingLaw.BLOCK_SIZE;

    @Option(names = "--drop-last-block", description = "Leave out a subject's last block where it is shorter.")
    boolean dropsLastBlock;

    @Option(names = "--permutations", paramLabel = "N", description = "Of the baseline, or 0 for none. Default: 999.")
    int permutations = MatchingLaw.PERMUTATIONS;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Of the permutations, and of the order of tied rows. Default: 1.")
    long seed = MatchingLaw.SEED;

    @Option(names = "--confidence", paramLabel = "LEVEL", description = "Of the limits. Default: 0.95.")
    double confidence = 0.95;

    @Option(names = "--table", paramLabel = "NAME", description = "fits (the default), blocks or baseline.")
    Result result = Result.FITS;

    @Option(names = "--plot", paramLabel = "FILE", description = "Also write the plot here, as PNG.")
    @Nullable
    Path plot;

    @Parameters(paramLabel = "IN.csv", description = "One row for each post or response, or - for standard input.")
    String input = "";

    @Override
    public void run() {
        var options = new MatchingLaw.Options(
                subject,
                order,
                behavior,
                reinforcer,
                threshold,
                blockSize,
                !dropsLastBlock,
                permutations,
                seed,
                confidence);
        Table table = table(input, false, List.of(subject, order, behavior, reinforcer));
        MatchingLaw.Result tables = new MatchingLaw(table.columns(), options).run(table, main::warn);
        if (plot != null) {
            byte[] png = MatchingLawPlot.of(tables, main::warn).png();
            OutputFile.writeBytes(plot, main.out, bytes -> bytes.write(png));
        }
        write(csv -> csv.table(
                switch (result) {
                    case FITS -> tables.fits();
                    case BLOCKS -> tables.blocks();
                    case BASELINE -> tables.baseline();
                }));
    }
}
