package org.lexitally.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.match.ScorerMethods;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.text.StopWords;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that scores each row of a table of texts with a dictionary. */
abstract class TextCommand extends DictionaryUser {
    private static final int MOST_THREADS = 1024;

    @Mixin
    DictionaryOption dictionaries = new DictionaryOption();

    @Mixin
    TextOptions text = new TextOptions();

    @Option(
            names = "--stop-words",
            paramLabel = "LIST",
            description =
                    "Words that match only within a phrase: builtin, a text file with one on each line, or a CSV file with the columns Word and maybe Language. Repeat it for each.")
    List<String> stopLists = new ArrayList<>();

    @Option(
            names = "--cues",
            paramLabel = "FILE",
            description =
                    "Negators and other cues that replace the built-in ones of their languages: a CSV file with the columns Cue and maybe Role, Language, Before, After and Factor.")
    @Nullable
    String cueFile;

    @Option(names = "--prefix", paramLabel = "TEXT", description = "Goes before the name of each new column.")
    String prefix = "";

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each processor.")
    int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = "--methods",
            description = "Also report the version, the dictionary, and every setting that changes a number.")
    boolean methods;

    @Parameters(paramLabel = "IN.csv", description = "The texts, or - for standard input.")
    String input = "";

    /** Writes the result, gives the warnings, and returns what tells the methods. */
    abstract Supplier<Methods> score(Table table, Dictionary dictionary, Workers workers);

    @Override
    public final void run() {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new InputException("--threads is " + threads + ". Give a number from 1 to " + MOST_THREADS + ".");
        }
        Dictionary dictionary = Sources.read(dictionaries.sources, this);
        Table table = table(input, true, List.of(text.textColumn));
        ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, threads - 1));
        try {
            Supplier<Methods> used = score(table, dictionary, new Workers(threads, pool));
            if (methods) {
                main.note(ScorerMethods.line(used.get(), text.of(table.columns())));
            }
        } finally {
            pool.shutdownNow();
        }
    }

    final StopWords stopWords() {
        return stopLists.stream()
                .map(list -> list.equalsIgnoreCase("builtin")
                        ? StopWords.BUILT_IN
                        : StopWords.read(dictionaryFile(list), main::warn))
                .reduce(StopWords.NONE, StopWords::plus);
    }

    final Cues cues() {
        return cueFile == null ? Cues.BUILT_IN : Cues.read(dictionaryFile(cueFile), main::warn);
    }
}
