package org.lexitally.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary.Group;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.text.Language;

/**
 * Reads the dictionaries that the command line names. It makes the calls that the readers' operations make, since their
 * table would be a second copy of the dictionary, which a scorer would have to parse again.
 */
final class Sources {
    static final String HELP =
            "[LANG=]FILE in any dictionary format, or [LANG,LANG=]builtin:lexitally[@EDITION][:content|:function].";

    private static final Pattern WITH_LANGUAGE = Pattern.compile("([^=/\\\\.]+)=(.+)");
    private static final Pattern BUILTIN =
            Pattern.compile(Pattern.quote(BuiltinDictionary.NAME) + "(?:@(\\d{1,6}))?(?::(content|function))?");

    private Sources() {}

    /** Only the built-in dictionary can have several languages. */
    record Source(List<Language> languages, String location) {
        static Source parse(String argument) {
            Matcher parts = WITH_LANGUAGE.matcher(argument);
            if (!parts.matches() || new File(argument).exists()) {
                return new Source(List.of(), argument);
            }
            Stream<String> labels =
                    isBuiltin(parts.group(2)) ? Stream.of(parts.group(1).split(",", -1)) : Stream.of(parts.group(1));
            List<Language> languages = labels.map(label -> Language.parse(label)
                            .orElseThrow(() -> new InputException(argument + ": " + Language.unknown(label))))
                    .toList();
            return new Source(languages, parts.group(2));
        }
    }

    static Dictionary read(
            List<String> arguments,
            Function<String, TextFile> open,
            Settings reading,
            @Nullable String name,
            Consumer<String> warnings) {
        List<Source> sources = arguments.stream().map(Source::parse).distinct().toList();
        Map<Source, DictionaryFile> files = new HashMap<>();
        for (Source source : sources) {
            if (!isBuiltin(source.location())) {
                Language language =
                        source.languages().isEmpty() ? null : source.languages().get(0);
                files.put(source, new DictionaryFile(open.apply(source.location()), language, reading));
            }
        }
        List<Entry> entries = new ArrayList<>();
        for (Source source : sources) {
            DictionaryFile file = files.get(source);
            Dictionary dictionary = file == null
                    ? builtin(source)
                    : name == null ? file.readAmong(files.values(), warnings) : file.read(name, warnings);
            entries.addAll(dictionary.entries());
        }
        return new Dictionary(entries);
    }

    static boolean isBuiltin(String location) {
        return location.startsWith("builtin:");
    }

    private static Dictionary builtin(Source source) {
        Matcher name = BUILTIN.matcher(source.location());
        if (!name.matches()) {
            throw new InputException(
                    "There is no dictionary " + source.location() + ". Did you mean " + BuiltinDictionary.NAME + "?");
        }
        int edition = name.group(1) == null ? BuiltinDictionary.NEWEST_EDITION : Integer.parseInt(name.group(1));
        Group group =
                name.group(2) == null ? Group.ALL : Group.valueOf(name.group(2).toUpperCase(Locale.ROOT));
        List<String> tags = source.languages().stream().map(Language::tag).toList();
        try {
            return BuiltinDictionary.load(edition, tags.isEmpty() ? BuiltinDictionary.tags(edition) : tags, group);
        } catch (InputException mistake) {
            if (mistake.argument().filter(BuiltinDictionary.EDITION::equals).isEmpty()) {
                throw mistake;
            }
            throw new InputException(mistake.getMessage() + " (Name the edition as in " + BuiltinDictionary.NAME + "@"
                    + BuiltinDictionary.NEWEST_EDITION + ".)");
        }
    }
}
