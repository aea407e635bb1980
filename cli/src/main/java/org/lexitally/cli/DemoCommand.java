package org.lexitally.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.BuiltinDictionary;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.file.CsvTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.scoring.Profile;
import org.lexitally.engine.scoring.Scorer;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.statistics.Agreement;
import org.lexitally.engine.statistics.IccForm;
import org.lexitally.engine.statistics.Scaling;
import org.lexitally.engine.statistics.Standardizer;
import org.lexitally.engine.table.Columns;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.MemoryTable;
import org.lexitally.engine.table.Pipeline;
import org.lexitally.engine.table.Row;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.TextInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "demo", description = "Scores a sample in four languages, and shows how well the languages agree.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DemoCommand implements Runnable {
    private static final String TARGET = "document";
    private static final String RATER = "language";
    private static final List<String> LANGUAGES = List.of("en", "nl", "pt", "ro");
    /** As many as fit on a screen, with good and poor agreement among them. */
    private static final List<String> CATEGORIES = List.of(
            "i",
            "we",
            "shehe",
            "article",
            "conjunction",
            "negation",
            "positive",
            "negative",
            "family",
            "risk",
            "time",
            "work");

    @ParentCommand
    Main main;

    @Option(names = "--out", paramLabel = "DIR", description = "Also write the sample and all tables to this folder.")
    @Nullable
    Path folder;

    @Override
    public void run() {
        var file = new TextFile(
                "sample.csv",
                () -> Objects.requireNonNull(DemoCommand.class.getResourceAsStream("sample.csv")),
                StandardCharsets.UTF_8);
        Table sample = CsvTable.open(file, columns -> false, CsvTable.ShortRows.ARE_REFUSED, main::warn);
        Dictionary dictionary = BuiltinDictionary.load(BuiltinDictionary.NEWEST_EDITION, LANGUAGES);
        Table scores = score(sample, dictionary);
        var options = new Agreement.Options(TARGET, RATER, CATEGORIES, Set.of(IccForm.ICC_3_1), 0.95);
        Agreement.Result agreement = new Agreement(scores.columns(), options).run(scores, main::warn);
        MemoryTable before = fit(scores);
        Table standardized = standardize(scores, before);
        new DemoReport(new PrintWriter(main.out, true, StandardCharsets.UTF_8))
                .print(agreement.icc(), before, fit(standardized));
        if (folder != null) {
            save(
                    folder,
                    Map.of(
                            "sample",
                            sample,
                            "scores",
                            scores,
                            "icc",
                            agreement.icc(),
                            "pearson",
                            agreement.pearson(),
                            "descriptives",
                            agreement.descriptives(),
                            "standardized",
                            standardized));
        }
    }

    private Table score(Table sample, Dictionary dictionary) {
        var scorer = new Scorer(
                sample.columns(),
                dictionary,
                new Scorer.Options(
                        new TextInput.Options("text", RATER, "", false),
                        Profile.STANDARD,
                        Unit.PERCENT,
                        Selection.ALL));
        var scores = new MemoryTable(sample.columns().plus(scorer.columns()));
        scorer.score(
                sample,
                Pipeline.Workers.CALLER_ONLY,
                (row, values) -> {
                    List<@Nullable Object> cells = cells(row, sample.columns());
                    Arrays.stream(values).forEach(cells::add);
                    return cells.toArray();
                },
                scores::add);
        scorer.report(main::warn);
        return scores;
    }

    private MemoryTable fit(Table scores) {
        var options = new Standardizer.Options(RATER, CATEGORIES, Standardizer.Method.Z_SCORE);
        return new Standardizer(scores.columns(), options).fit(scores, main::warn);
    }

    private static Table standardize(Table scores, Table norms) {
        Scaling.Binding scaling = Scaling.read(norms).bind(scores.columns(), null);
        var standardized = new MemoryTable(scores.columns());
        scores.read(row -> {
            List<@Nullable Object> cells = cells(row, scores.columns());
            double[] values = scaling.apply(row);
            for (int i = 0; i < values.length; i++) {
                cells.set(scaling.replaced()[i], values[i]);
            }
            standardized.add(cells.toArray());
        });
        return standardized;
    }

    private static List<@Nullable Object> cells(Row row, Columns columns) {
        List<@Nullable Object> cells = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            cells.add(columns.get(i).type().isNumeric() ? (Object) row.number(i) : row.text(i));
        }
        return cells;
    }

    private void save(Path into, Map<String, Table> tables) {
        if (Files.isRegularFile(into)) {
            throw new InputException(into + " is a file. Name a folder for the tables.");
        }
        try {
            Files.createDirectories(into);
        } catch (IOException e) {
            throw new Output.Failure(into.toString(), e);
        }
        tables.forEach((name, table) -> Output.write(into.resolve(name + ".csv"), main.out, csv -> csv.table(table)));
        main.note("The sample and the tables are in " + into + ".");
    }
}
