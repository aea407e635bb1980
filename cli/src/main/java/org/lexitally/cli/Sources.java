package org.lexitally.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.dictionary.io.Reading;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.text.Language;

/** Reads the dictionaries that the command line names, as {@code [LANG=]FILE} or {@code [LANG=]builtin:NAME}. */
final class Sources {
    static final String HELP = "[LANG=]FILE in any dictionary format, or [LANG=]builtin:lexitally.";

    private static final Pattern WITH_LANGUAGE = Pattern.compile("([^=/\\\\.]+)=(.+)");
    private static final Pattern BUILTIN = Pattern.compile(Pattern.quote(BuiltinDictionary.NAME) + "(?:@(\\d{1,6}))?");

    private Sources() {}

    private record Source(@Nullable Language language, String location) {

        static Source parse(String argument) {
            Matcher parts = WITH_LANGUAGE.matcher(argument);
            if (!parts.matches() || new File(argument).exists()) {
                return new Source(null, argument);
            }
            Language language = Language.parse(parts.group(1))
                    .orElseThrow(() -> new InputException(argument + ": " + Language.unknown(parts.group(1))));
            return new Source(language, parts.group(2));
        }
    }

    static Dictionary read(List<String> arguments, DictionaryUser command) {
        return read(arguments, command::dictionaryFile, command.reading.reading(), command.main::warn);
    }

    static Dictionary read(
            List<String> arguments, Function<String, TextFile> open, Reading reading, Consumer<String> warnings) {
        List<Entry> entries = new ArrayList<>();
        List<Source> sources = arguments.stream().map(Source::parse).distinct().toList();
        Map<Source, DictionaryFile> files = new HashMap<>();
        sources.stream()
                .filter(source -> !source.location().startsWith("builtin:"))
                .forEach(source -> files.put(
                        source, new DictionaryFile(open.apply(source.location()), source.language(), reading)));
        for (Source source : sources) {
            DictionaryFile file = files.get(source);
            entries.addAll((file == null ? builtin(source) : file.readAmong(files.values(), warnings)).entries());
        }
        return new Dictionary(entries);
    }

    private static Dictionary builtin(Source source) {
        Matcher name = BUILTIN.matcher(source.location());
        if (!name.matches()) {
            throw new InputException(
                    "There is no dictionary " + source.location() + ". Did you mean " + BuiltinDictionary.NAME + "?");
        }
        int edition = name.group(1) == null ? BuiltinDictionary.NEWEST_EDITION : Integer.parseInt(name.group(1));
        return BuiltinDictionary.load(
                edition,
                source.language() == null
                        ? BuiltinDictionary.tags(edition)
                        : List.of(source.language().tag()));
    }
}
