package org.lexitally.engine.dictionary;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.text.Language;

/**
 * The model-written dictionary that ships with the product. A released edition never changes, so that a saved
 * workflow keeps its numbers. Its files have a {@code [category]} line, and under it entries separated by commas.
 */
public final class BuiltinDictionary {
    public static final String NAME = "builtin:lexitally";
    public static final int NEWEST_EDITION = 1;
    public static final List<Language> LANGUAGES =
            List.of(new Language("en"), new Language("nl"), new Language("pt"), new Language("ro"));

    private static final Pattern COMMA = Pattern.compile(",");

    private BuiltinDictionary() {}

    /** The dictionary's own languages for those that the user named, each once. */
    public static List<Language> check(int edition, List<String> languages) {
        checkEdition(edition);
        if (languages.isEmpty()) {
            throw new InputException("No language is chosen.", Option.LANGUAGE);
        }
        return languages.stream().map(BuiltinDictionary::own).distinct().toList();
    }

    private static void checkEdition(int edition) {
        if (edition < 1 || edition > NEWEST_EDITION) {
            throw new InputException("This version of Lexitally has no edition " + edition + " of " + NAME
                    + ". Its newest is " + NEWEST_EDITION + ".");
        }
    }

    private static Language own(String label) {
        return Language.require(label, Option.LANGUAGE).servedBy(LANGUAGES).stream()
                .findFirst()
                .orElseThrow(() -> new InputException(
                        NAME + " has no entries for " + label + ". Its languages are " + Suggestion.list(tags()) + ".",
                        Option.LANGUAGE));
    }

    public static List<String> tags() {
        return LANGUAGES.stream().map(Language::tag).toList();
    }

    /** The languages that this edition has. */
    public static List<String> tags(int edition) {
        checkEdition(edition);
        return tags();
    }

    public static Dictionary load(int edition, List<String> languages) {
        List<Entry> entries = new ArrayList<>();
        for (Language language : check(edition, languages)) {
            String path = "builtin/lexitally/" + edition + "/" + language + ".txt";
            var file = new TextFile(
                    path,
                    () -> Objects.requireNonNull(BuiltinDictionary.class.getResourceAsStream(path), path),
                    StandardCharsets.UTF_8);
            read(file.start(Integer.MAX_VALUE), new Origin(NAME, language), entries);
        }
        return new Dictionary(entries);
    }

    private static void read(String text, Origin origin, List<Entry> entries) {
        Category category = null;
        for (String line : text.lines().map(String::strip).toList()) {
            if (line.startsWith("[")) {
                category = Category.parse(line.substring(1, line.length() - 1));
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                for (String entry : COMMA.splitAsStream(line).map(String::strip).toList()) {
                    entries.add(origin.liwcEntry(Objects.requireNonNull(category, line), entry, 1, null));
                }
            }
        }
    }
}
