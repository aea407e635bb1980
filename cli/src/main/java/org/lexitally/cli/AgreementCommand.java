package org.lexitally.cli;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.lexitally.engine.statistics.Agreement;
import org.lexitally.engine.statistics.IccForm;
import org.lexitally.engine.statistics.Progress;
import org.lexitally.engine.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "agreement", description = "Tells for each variable how well languages, translations or judges agree.")
final class AgreementCommand extends CsvCommand {
    static final String COLUMNS_HELP = "The variables. Default: WC and the numbers after it, or else all numbers.";

    enum Result {
        ICC,
        PEARSON,
        DESCRIPTIVES,
        SUMMARY,
        SPEARMAN,
        LEFTOUT
    }

    @Option(names = "--target", paramLabel = "C", required = true, description = "The column that names the document.")
    String target = "";

    @Option(
            names = "--rater",
            paramLabel = "C",
            required = true,
            description = "The column that names the language or judge.")
    String rater = "";

    @Option(names = "--columns", paramLabel = "A,B", split = ",", description = COLUMNS_HELP)
    List<String> variables = new ArrayList<>();

    @Option(
            names = "--table",
            paramLabel = "NAME",
            description =
                    "icc (the default), pearson, descriptives, summary, spearman or leftout (the ICC without each rater).")
    Result result = Result.ICC;

    @Option(
            names = "--form",
            paramLabel = "FORM",
            description =
                    "ICC(1,1) to ICC(3,k), also written ICC1 to ICC3k, or all. Repeat it for several. Default: ICC(3,1).")
    List<String> forms = new ArrayList<>();

    @Option(names = "--confidence", paramLabel = "LEVEL", description = "Of the limits. Default: 0.95.")
    double confidence = 0.95;

    @Parameters(paramLabel = "IN.csv", description = "One row for each target and rater, or - for standard input.")
    String input = "";

    @Override
    public void run() {
        var options = new Agreement.Options(target, rater, variables, chosenForms(), confidence);
        Table table = table(input, Input.Passes.SEVERAL, List.of(target, rater)).withNumbers();
        var part = result == Result.LEFTOUT ? Agreement.Part.LEFT_OUT : Agreement.Part.valueOf(result.name());
        Agreement.Result tables =
                new Agreement(table.columns(), options).run(table, Set.of(part), Progress.NONE, main::warn);
        write(csv -> csv.table(tables.table(part)));
    }

    private Set<IccForm> chosenForms() {
        Set<IccForm> chosen = forms.isEmpty() ? EnumSet.of(IccForm.ICC_3_1) : EnumSet.noneOf(IccForm.class);
        for (String form : forms) {
            chosen.addAll(form.equalsIgnoreCase("all") ? EnumSet.allOf(IccForm.class) : Set.of(IccForm.parse(form)));
        }
        return chosen;
    }
}
