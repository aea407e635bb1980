package org.lexitally.cli;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.io.DictionaryWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "dictionary",
        description = "Gives dictionaries as one table, with a row for each entry and category, or in another format.")
final class DictionaryCommand extends DictionaryUser {
    @Parameters(paramLabel = "SOURCE", arity = "1..*", description = Sources.HELP)
    List<String> sources = new ArrayList<>();

    @Option(
            names = "--to",
            paramLabel = "F",
            description = "dic, dicx, yaml or csv. Default: what the extension of --out asks for.")
    DictionaryWriter.@Nullable Target target;

    @Option(
            names = "--adopt-overlap",
            description = "Accept changed scores, where that format has another rule for entries that overlap, or"
                    + " cannot hold a condition.")
    boolean adoptOverlap;

    @Override
    public void run() {
        Dictionary dictionary = Sources.read(sources, this);
        Optional<DictionaryWriter.Target> format =
                Optional.ofNullable(target).or(() -> DictionaryWriter.Target.of(Objects.toString(out, "")));
        if (format.isEmpty()) {
            write(csv -> csv.table(DictionaryTable.of(dictionary)));
            return;
        }
        String text = DictionaryWriter.write(dictionary, format.get(), adoptOverlap, main::warn);
        OutputFile.writeBytes(out, main.out, bytes -> bytes.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
