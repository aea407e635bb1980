package org.lexitally.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.BuiltinDictionary;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.formats.DictionaryFile;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.text.Language;

/** Reads the dictionaries that the command line names, as {@code [LANG=]FILE} or {@code [LANG=]builtin:NAME}. */
final class Sources {
    static final String HELP = "[LANG=]FILE (.dic, .dicx or a dictionary table as CSV), or [LANG=]builtin:lexitally.";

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

        String name() {
            return DictionaryFile.nameOf(new File(location).getName());
        }
    }

    static Dictionary read(List<String> arguments, CsvCommand command) {
        List<Source> sources = arguments.stream().map(Source::parse).distinct().toList();
        List<Entry> entries = new ArrayList<>();
        for (Source source : sources) {
            entries.addAll(read(source, sources, command).entries());
        }
        return new Dictionary(entries);
    }

    private static Dictionary read(Source source, List<Source> all, CsvCommand command) {
        if (source.location().startsWith("builtin:")) {
            return builtin(source);
        }
        // Two files of one name would merge into one dictionary, and their entries would compete.
        boolean shared = all.stream()
                .anyMatch(other -> other.name().equals(source.name())
                        && !other.location().equals(source.location())
                        && (other.language() == null
                                || source.language() == null
                                || other.language().equals(source.language())));
        var origin = new Origin(shared ? source.location() : source.name(), source.language());
        return DictionaryFile.read(command.dictionaryFile(source.location()), origin, command.main::warn);
    }

    private static Dictionary builtin(Source source) {
        Matcher name = BUILTIN.matcher(source.location());
        if (!name.matches()) {
            throw new InputException(
                    "There is no dictionary " + source.location() + ". Did you mean " + BuiltinDictionary.NAME + "?");
        }
        return BuiltinDictionary.load(
                name.group(1) == null ? BuiltinDictionary.NEWEST_EDITION : Integer.parseInt(name.group(1)),
                source.language() == null
                        ? BuiltinDictionary.tags()
                        : List.of(source.language().tag()));
    }
}
