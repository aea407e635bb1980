package org.lexitally.cli;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.statistics.Differences;
import org.lexitally.engine.statistics.EffectLabels;
import org.lexitally.engine.statistics.EffectSd;
import org.lexitally.engine.statistics.Progress;
import org.lexitally.engine.statistics.Roles;
import org.lexitally.engine.table.Content;
import org.lexitally.engine.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "differences", description = "Measures how far each rater moves each variable from a reference rater.")
final class DifferencesCommand extends DictionaryUser {
    enum Result {
        DIFFERENCES,
        SUMMARY
    }

    @Option(names = "--target", paramLabel = "C", required = true, description = "The column that names the document.")
    String target = "";

    @Option(
            names = "--rater",
            paramLabel = "C",
            required = true,
            description = "The column that names the translation, language or judge.")
    String rater = "";

    @Option(
            names = "--reference",
            paramLabel = "VALUE",
            required = true,
            description = "The rater that the others are compared with.")
    String reference = "";

    @Option(names = "--columns", paramLabel = "A,B", split = ",", description = AgreementCommand.COLUMNS_HELP)
    List<String> variables = new ArrayList<>();

    @Option(
            names = "--table",
            paramLabel = "NAME",
            description = "differences (the default), or summary: the mean r and overall d of groups of categories.")
    Result result = Result.DIFFERENCES;

    @Option(
            names = "--dictionary",
            paramLabel = "SOURCE",
            description = "Tells the summary which categories belong together. " + Sources.HELP)
    List<String> dictionaries = new ArrayList<>();

    @Option(names = "--bound", paramLabel = "D", description = "Of the equivalence test, in d. Default: 0.2.")
    double bound = 0.2;

    @Option(names = "--labels", paramLabel = "NAME", description = "The words for d: cohen (the default) or strict.")
    EffectLabels labels = EffectLabels.COHEN;

    @Option(names = "--sd", paramLabel = "NAME", description = "The SD of d: reference (the default), rater or both.")
    EffectSd sd = EffectSd.REFERENCE;

    @Option(names = "--confidence", paramLabel = "LEVEL", description = "Of the limits. Default: 0.95.")
    double confidence = 0.95;

    @Parameters(paramLabel = "IN.csv", description = "One row for each target and rater, or - for standard input.")
    String input = "";

    @Override
    public void run() {
        var options =
                new Differences.Options(new Roles(target, rater), reference, variables, sd, labels, bound, confidence);
        Dictionary dictionary = dictionaries.isEmpty() ? null : Sources.read(dictionaries, this);
        Table table = table(input, Input.Passes.SEVERAL, List.of(target, rater)).withNumbers();
        var differences = new Differences(Content.of(table), options);
        differences.note().ifPresent(main::note);
        Differences.Result tables = differences.run(table, dictionary, Progress.NONE, main::warn);
        write(csv -> csv.table(result == Result.SUMMARY ? tables.summary() : tables.table()));
    }
}
