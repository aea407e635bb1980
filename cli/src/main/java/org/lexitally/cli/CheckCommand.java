package org.lexitally.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.ops.dictionary.check.Checker;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Lists what is wrong with a dictionary, and how it fares on a corpus.")
final class CheckCommand extends DictionaryUser {
    enum Result {
        FINDINGS,
        COUNTS,
        UNMATCHED
    }

    @Mixin
    DictionaryOption dictionaries = new DictionaryOption();

    @Option(
            names = "--table",
            paramLabel = "T",
            description = "findings (the default), counts, or the corpus's unmatched words.")
    Result result = Result.FINDINGS;

    @Option(
            names = "--unmatched-words",
            paramLabel = "N",
            description = "How many to list for each language. Default: 100.")
    int unmatchedWords = 100;

    @Mixin
    TextOptions text = new TextOptions();

    @Parameters(paramLabel = "IN.csv", arity = "0..1", description = "A corpus, or - for standard input.")
    @Nullable
    String input;

    @Override
    public void run() {
        if (input == null && result == Result.UNMATCHED) {
            throw new InputException("Unmatched words come from a corpus. Name its file.");
        }
        Dictionary dictionary = flags.read(dictionaries.sources);
        Table corpus = input == null ? null : table(input, true, List.of(text.textColumn));
        var options = new Checker.Options(
                text.of(corpus == null ? Columns.of() : corpus.columns()), text.profile, unmatchedWords);
        Checker.Report report = Checker.check(dictionary, corpus, options, main::warn);
        write(csv -> csv.table(
                switch (result) {
                    case FINDINGS -> report.findings();
                    case COUNTS -> report.counts();
                    case UNMATCHED -> report.unmatched();
                }));
    }
}
