package org.lexitally.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.ops.StatisticsSettings;
import org.lexitally.engine.ops.compare.agreement.Agreement;
import org.lexitally.engine.ops.compare.standardize.Standardizer;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.text.TextSettings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "demo",
        description =
                "Scores a sample in four languages, and shows how well the languages agree, here and in a page with plots.",
        footer = "lexitally demo --out demo")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DemoCommand implements Runnable {
    private static final String PAGE = "demo.html";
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

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Write the page, the sample and all tables to this folder. Default: only the page, to a temporary file.")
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
        Run.Result scored = Run.of(CategoryScorer.OPERATION)
                .with(TextSettings.TEXTS, sample)
                .with(DictionaryTable.INPUT, DictionaryTable.of(dictionary))
                .execute();
        scored.warnings().forEach(main::warn);
        Table scores = scored.table(CategoryScorer.SCORES);
        Run.Result agreement = Run.of(Agreement.OPERATION)
                .with(Agreement.SCORES, scores)
                .with(StatisticsSettings.VARIABLES, CATEGORIES)
                .execute(Agreement.OPERATION.outputs().toArray(Output[]::new));
        agreement.warnings().forEach(main::warn);
        Run.Result before =
                standardize(scores).execute(Standardizer.OPERATION.outputs().toArray(Output[]::new));
        Table standardized = before.table(Standardizer.STANDARDIZED);
        Run.Result after = standardize(standardized).execute(Standardizer.TABLE);
        new DemoReport(new PrintWriter(main.out, true, StandardCharsets.UTF_8))
                .print(
                        agreement.table(Agreement.COEFFICIENTS),
                        before.table(Standardizer.TABLE),
                        after.table(Standardizer.TABLE));
        if (folder != null) {
            save(
                    folder,
                    Map.ofEntries(
                            Map.entry("sample", sample),
                            Map.entry("scores", scores),
                            Map.entry("icc", agreement.table(Agreement.COEFFICIENTS)),
                            Map.entry("pearson", agreement.table(Agreement.PAIRS)),
                            Map.entry("descriptives", agreement.table(Agreement.DESCRIPTIVES)),
                            Map.entry("summary", agreement.table(Agreement.SUMMARY)),
                            Map.entry("spearman", agreement.table(Agreement.SPEARMAN)),
                            Map.entry("leftout", agreement.table(Agreement.LEFT_OUT)),
                            Map.entry("standardized", standardized),
                            Map.entry("shares", before.table(Standardizer.SHARES))));
        }
        Set<String> warnings = new LinkedHashSet<>(before.warnings());
        byte[] html = DemoPage.of(agreement, before).getBytes(StandardCharsets.UTF_8);
        warnings.removeAll(agreement.warnings());
        warnings.forEach(main::warn);
        Path page = folder == null ? temporaryPage() : folder.resolve(PAGE);
        OutputFile.writeBytes(page, main.out, bytes -> bytes.write(html));
        main.note("The page with the tables and plots is " + page.toUri());
    }

    private static Path temporaryPage() {
        try {
            return Files.createTempFile("lexitally-demo-", ".html");
        } catch (IOException e) {
            throw new OutputFile.Failure("The page", e);
        }
    }

    private static Run standardize(Table scores) {
        return Run.of(Standardizer.OPERATION)
                .with(Standardizer.SCORES, scores)
                .with(Standardizer.GROUP, RATER)
                .with(StatisticsSettings.VARIABLES, CATEGORIES);
    }

    private void save(Path into, Map<String, Table> tables) {
        if (Files.isRegularFile(into)) {
            throw new InputException(into + " is a file. Name a folder for the tables.");
        }
        if (!Files.exists(into.resolve(PAGE))) {
            // With no page of an earlier demo beside them, files of these names are the user's own.
            for (String name : new TreeSet<>(tables.keySet())) {
                if (Files.exists(into.resolve(name + ".csv"))) {
                    throw new InputException(
                            "The demo would replace " + into.resolve(name + ".csv") + ". Name a new folder.");
                }
            }
        }
        try {
            Files.createDirectories(into);
        } catch (IOException e) {
            throw new OutputFile.Failure(into.toString(), e);
        }
        tables.forEach((name, table) -> OutputFile.write(into.resolve(name + ".csv"), main.out, table));
        main.note("The sample and the tables are in " + into + ".");
    }
}
