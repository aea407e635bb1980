package org.lexitally.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.scoring.Negation;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "score", description = "Adds word counts and category scores to each row of a table.")
final class ScoreCommand extends TextCommand {
    @Option(names = "--unit", paramLabel = "UNIT", description = "percent (the default), count, mean or any.")
    Unit unit = Unit.PERCENT;

    @Option(names = "--categories", paramLabel = "A,B", split = ",", description = "Give only these categories.")
    List<String> categories = new ArrayList<>();

    @Option(names = "--leaves", description = "Give only the categories that have no subcategories.")
    boolean leaves;

    @Option(
            names = "--negated",
            paramLabel = "USE",
            description =
                    "Negated matches: count (the default), drop, or separate, which gives them columns of their own.")
    Negation negated = Negation.COUNT;

    @Override
    Supplier<Methods> score(Table table, Dictionary dictionary, Workers workers) {
        if (leaves && !categories.isEmpty()) {
            throw new InputException("Give --leaves or --categories, and not both.");
        }
        Columns columns = table.columns();
        Selection selection =
                leaves ? Selection.LEAVES : categories.isEmpty() ? Selection.ALL : Selection.of(categories);
        var scorer = new Scorer(
                columns,
                dictionary,
                new Scorer.Options(
                        text.of(columns), text.profile, unit, selection, stopWords(), negated, cues(), prefix));
        write(csv -> {
            csv.header(columns.plus(scorer.columns()));
            scorer.score(table, workers, (row, scores) -> appended(row, columns, scores), csv::line);
        });
        scorer.report(main::warn);
        return scorer::methods;
    }
}
