package org.lexitally.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary.Group;
import org.lexitally.engine.dictionary.builtin.BuiltinEmotions;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.text.Language;

/**
 * Reads the dictionaries that the command line names. It makes the calls that the readers' operations make, since their
 * table would be a second copy of the dictionary, which a scorer would have to parse again.
 */
public final class Sources {
    private static final Pattern WITH_LANGUAGE = Pattern.compile("([^=/\\\\.]+)=(.+)");
    private static final Pattern BUILTIN =
            Pattern.compile(Pattern.quote(BuiltinDictionary.NAME) + "(?:@(\\d{1,6}))?(?::(content|function))?");

    private static final Pattern EMOTIONS = Pattern.compile(Pattern.quote(BuiltinEmotions.NAME) + "(?:@(\\d{1,6}))?");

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

    public static Dictionary read(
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
        List<Dictionary> all = new ArrayList<>();
        for (Source source : sources) {
            DictionaryFile file = files.get(source);
            Dictionary dictionary = file == null
                    ? builtin(source)
                    : name == null ? file.readAmong(files.values(), warnings) : file.read(name, warnings);
            all.add(dictionary);
        }
        return Dictionary.concat(all);
    }

    static boolean isBuiltin(String location) {
        return location.startsWith("builtin:");
    }

    private static Dictionary builtin(Source source) {
        List<String> tags = source.languages().stream().map(Language::tag).toList();
        Matcher emotions = EMOTIONS.matcher(source.location());
        if (emotions.matches()) {
            int edition = edition(emotions, BuiltinEmotions.NEWEST_EDITION);
            return withHint(
                    BuiltinEmotions.NAME + "@" + BuiltinEmotions.NEWEST_EDITION,
                    () -> BuiltinEmotions.load(edition, tags.isEmpty() ? BuiltinEmotions.tags(edition) : tags));
        }
        Matcher name = BUILTIN.matcher(source.location());
        if (!name.matches()) {
            throw new InputException("There is no dictionary " + source.location() + ". Did you mean "
                    + BuiltinDictionary.NAME + " or " + BuiltinEmotions.NAME + "?");
        }
        int edition = edition(name, BuiltinDictionary.NEWEST_EDITION);
        Group group =
                name.group(2) == null ? Group.ALL : Group.valueOf(name.group(2).toUpperCase(Locale.ROOT));
        return withHint(
                BuiltinDictionary.NAME + "@" + BuiltinDictionary.NEWEST_EDITION,
                () -> BuiltinDictionary.load(edition, tags.isEmpty() ? BuiltinDictionary.tags(edition) : tags, group));
    }

    private static int edition(Matcher name, int newest) {
        return name.group(1) == null ? newest : Integer.parseInt(name.group(1));
    }

    /** The edition is part of the source's name, so a refusal of it cannot point to a flag. */
    private static Dictionary withHint(String newest, Supplier<Dictionary> load) {
        try {
            return load.get();
        } catch (InputException mistake) {
            if (mistake.argument().filter(BuiltinDictionary.LANGUAGES::equals).isPresent()) {
                throw mistake;
            }
            throw new InputException(mistake.getMessage() + " (Name the edition as in " + newest + ".)");
        }
    }
}
