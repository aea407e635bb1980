package org.lexitally.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.lexitally.engine.Version;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Pipeline;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.StopWords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "score", description = "Adds word counts and category scores to each row of a table.")
final class ScoreCommand extends DictionaryUser {
    private static final int MOST_THREADS = 1024;

    @Mixin
    DictionaryOption dictionaries = new DictionaryOption();

    @Mixin
    TextOptions text = new TextOptions();

    @Option(names = "--unit", paramLabel = "UNIT", description = "percent (the default), count, mean or any.")
    Unit unit = Unit.PERCENT;

    @Option(names = "--categories", paramLabel = "A,B", split = ",", description = "Give only these categories.")
    List<String> categories = new ArrayList<>();

    @Option(names = "--leaves", description = "Give only the categories that have no subcategories.")
    boolean leaves;

    @Option(
            names = "--stop-words",
            paramLabel = "LIST",
            description =
                    "Words that match only within a phrase: builtin, a text file with one on each line, or a CSV file with the columns Word and maybe Language. Repeat it for each.")
    List<String> stopLists = new ArrayList<>();

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--methods", description = "Also report the version, the profile and the dictionary's hash.")
    boolean methods;

    @Parameters(paramLabel = "IN.csv", description = "The texts, or - for standard input.")
    String input = "";

    @Override
    public void run() {
        check();
        Dictionary dictionary = Sources.read(dictionaries.sources, this);
        Table table = table(input, Input.Passes.ONE, List.of(text.textColumn));
        Columns columns = table.columns();
        Selection selection =
                leaves ? Selection.LEAVES : categories.isEmpty() ? Selection.ALL : Selection.of(categories);
        StopWords stopWords = stopLists.stream().map(this::stopWords).reduce(StopWords.NONE, StopWords::plus);
        var scorer = new Scorer(
                columns, dictionary, new Scorer.Options(text.of(columns), text.profile, unit, selection, stopWords));
        ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, threads - 1));
        try {
            write(csv -> {
                csv.header(columns.plus(scorer.columns()));
                scorer.score(
                        table,
                        new Pipeline.Workers(threads, pool),
                        (row, scores) -> appended(row, columns, scores),
                        csv::line);
            });
        } finally {
            pool.shutdownNow();
        }
        scorer.report(main::warn);
        if (methods) {
            main.note(
                    "Lexitally " + Version.CURRENT + ", profile " + text.profile + ", dictionary " + dictionary.hash());
        }
    }

    private StopWords stopWords(String list) {
        return list.equalsIgnoreCase("builtin") ? StopWords.BUILT_IN : StopWords.read(dictionaryFile(list), main::warn);
    }

    private void check() {
        if (leaves && !categories.isEmpty()) {
            throw new InputException("Give --leaves or --categories, and not both.");
        }
        if (threads < 1 || threads > MOST_THREADS) {
            throw new InputException("--threads is " + threads + ". Give a number from 1 to " + MOST_THREADS + ".");
        }
    }
}
