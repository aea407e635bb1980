package org.lexitally.cli;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Content;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.internal.ratings.Roles;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.agreement.IccForm;
import org.lexitally.engine.ops.compare.agreement.Kappas;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "agreement", description = "Tells for each variable how well languages, translations or judges agree.")
final class AgreementCommand extends CsvCommand {
    static final String COLUMNS_HELP = "The variables. Default: the scores, or else all numbers but ids.";

    enum Scale {
        NUMERIC,
        NOMINAL,
        ORDINAL
    }

    /** Each table, as what it is on a numeric scale and on the others, where it exists there. */
    enum Result {
        ICC(Agreement.Part.ICC, null),
        PEARSON(Agreement.Part.PEARSON, null),
        DESCRIPTIVES(Agreement.Part.DESCRIPTIVES, Kappas.Part.COUNTS),
        SUMMARY(Agreement.Part.SUMMARY, Kappas.Part.EACH_RATING),
        SPEARMAN(Agreement.Part.SPEARMAN, Kappas.Part.SPEARMAN),
        LEFTOUT(Agreement.Part.LEFT_OUT, Kappas.Part.LEFT_OUT),
        KAPPA(null, Kappas.Part.KAPPA),
        CROSSTAB(null, Kappas.Part.CROSSTAB);

        private final Agreement.@Nullable Part ofScores;
        private final Kappas.@Nullable Part ofRatings;

        Result(Agreement.@Nullable Part ofScores, Kappas.@Nullable Part ofRatings) {
            this.ofScores = ofScores;
            this.ofRatings = ofRatings;
        }
    }

    @Option(names = "--target", paramLabel = "C", description = "The column that names the document.")
    String target = "";

    @Option(names = "--rater", paramLabel = "C", description = "The column that names the language or judge.")
    String rater = "";

    @Option(
            names = "--rater-columns",
            paramLabel = "A,B",
            split = ",",
            description = "In place of --rater, where each row is a target and each rater has a column.")
    List<String> raterColumns = new ArrayList<>();

    @Option(
            names = "--columns",
            paramLabel = "A,B",
            split = ",",
            description = COLUMNS_HELP + " For ratings, all but text.")
    List<String> variables = new ArrayList<>();

    @Option(
            names = "--table",
            paramLabel = "NAME",
            description =
                    "icc (the default) or pearson for scores; kappa or crosstab for ratings; descriptives, summary,"
                            + " spearman or leftout (without each rater) for both.")
    @Nullable
    Result result;

    @Option(
            names = "--scale",
            paramLabel = "NAME",
            description =
                    "numeric, nominal or ordinal. Default: nominal for kappa and crosstab, and otherwise numeric.")
    @Nullable
    Scale scale;

    @Option(
            names = "--levels",
            paramLabel = "A,B",
            description = "All ratings from lowest to highest. An ordinal scale needs it unless they are numbers.")
    String levels = "";

    @Option(
            names = "--form",
            paramLabel = "FORM",
            description =
                    "ICC(1,1) to ICC(3,k), also written ICC1 to ICC3k, or all. Repeat it for several. Default: ICC(3,1).")
    List<String> forms = new ArrayList<>();

    @Option(names = "--confidence", paramLabel = "LEVEL", description = "Of the limits. Default: 0.95.")
    double confidence = 0.95;

    @Parameters(paramLabel = "IN.csv", description = "The scores or ratings, or - for standard input.")
    String input = "";

    @Override
    public void run() {
        Scale chosen =
                scale != null ? scale : result == null || result.ofScores != null ? Scale.NUMERIC : Scale.NOMINAL;
        Result wanted = result != null ? result : chosen == Scale.NUMERIC ? Result.ICC : Result.KAPPA;
        Table table;
        if (chosen == Scale.NUMERIC && wanted.ofScores != null) {
            refuseIf(!levels.isEmpty(), "--levels needs --scale nominal or --scale ordinal.");
            table = ofScores(wanted.ofScores);
        } else if (chosen != Scale.NUMERIC
                && wanted.ofRatings != null
                && (wanted != Result.SPEARMAN || chosen == Scale.ORDINAL)) {
            refuseIf(!forms.isEmpty(), "--form chooses the ICC, which needs a numeric scale.");
            table = ofRatings(wanted.ofRatings, chosen == Scale.ORDINAL);
        } else {
            throw new InputException(
                    ("--table " + wanted + " does not go with --scale " + chosen + ".").toLowerCase(Locale.ROOT));
        }
        write(csv -> csv.table(table));
    }

    private Table ofScores(Agreement.Part part) {
        var options = new Agreement.Options(roles(), variables, chosenForms(), confidence);
        Table table = input().withNumbers();
        var agreement = new Agreement(Content.of(table), options);
        agreement.note().ifPresent(main::note);
        return agreement.run(table, Set.of(part), Progress.NONE, main::warn).table(part);
    }

    private Table ofRatings(Kappas.Part part, boolean ordinal) {
        var options = new Kappas.Options(roles(), variables, ordinal, levels, confidence);
        Table table = input();
        var kappas = new Kappas(Content.of(table), options);
        kappas.note().ifPresent(main::note);
        return kappas.run(table, Set.of(part), Progress.NONE, main::warn).table(part);
    }

    private Roles roles() {
        if (raterColumns.isEmpty()) {
            refuseIf(
                    target.isEmpty() || rater.isEmpty(),
                    "Name the columns with --target and --rater, or one for each rater with --rater-columns.");
        } else {
            refuseIf(
                    !rater.isEmpty() || !variables.isEmpty(),
                    "--rater-columns takes the place of --rater and --columns.");
        }
        return new Roles(target, rater, raterColumns);
    }

    private CsvTable input() {
        return table(input, false, raterColumns.isEmpty() ? List.of(target, rater) : raterColumns);
    }

    private static void refuseIf(boolean mistaken, String message) {
        if (mistaken) {
            throw new InputException(message);
        }
    }

    private Set<IccForm> chosenForms() {
        Set<IccForm> chosen = forms.isEmpty() ? EnumSet.of(IccForm.ICC_3_1) : EnumSet.noneOf(IccForm.class);
        for (String form : forms) {
            chosen.addAll(form.equalsIgnoreCase("all") ? EnumSet.allOf(IccForm.class) : Set.of(IccForm.parse(form)));
        }
        return chosen;
    }
}
