package org.lexitally.engine.text;

import com.ibm.icu.util.ULocale;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.text.Folding;

/** The names of languages in English, their own language and a few others. Loaded on first use, since most tables hold tags. */
final class LanguageNames {
    private static final List<String> VARIANTS = List.of(
            "pt-BR", "pt-PT", "en-US", "en-GB", "en-AU", "en-CA", "nl-NL", "nl-BE", "ro-RO", "ro-MD", "de-DE", "de-AT",
            "de-CH", "fr-FR", "fr-CA", "es-ES", "es-MX", "zh-Hans", "zh-Hant");

    /** Common names that ICU lacks, and the two codes of Qualtrics that are no tags. */
    private static final Map<String, String> OTHER_NAMES =
            Map.of("mandarin", "zh", "farsi", "fa", "castellano", "es", "zh-s", "zh-Hans", "zh-t", "zh-Hant");

    /** The languages, other than its own, in which a language's name is known. */
    private static final List<String> READERS = List.of("en", "de", "nl", "pt", "ro", "fr", "es");

    /** As in "English (US)", "English - United States" and "Chinese (Simplified, China)". */
    private static final Pattern QUALIFIED =
            Pattern.compile("([^(\\[,]{2,40}?) ?(?:[(\\[,]| [-–] ) ?([^)\\]]{2,60})[)\\]]?");

    /** As in "US English" and "English_US". */
    private static final Pattern TWO_WORDS = Pattern.compile("([^ _-]{2,20})[ _-]([^ _-]{2,20})");

    private static final Map<String, Language> ALL = load();

    private LanguageNames() {}

    static List<String> all() {
        return ALL.keySet().stream().sorted().toList();
    }

    static String key(String name) {
        return Folding.withoutAccents(name).toLowerCase(Locale.ROOT);
    }

    static Optional<Language> find(String name) {
        String key = key(name);
        if (ALL.containsKey(key)) {
            return Optional.of(ALL.get(key));
        }
        Matcher qualified = QUALIFIED.matcher(key);
        if (qualified.matches()) {
            return qualified(qualified.group(1), qualified.group(2));
        }
        // Two bare words are more often something else, such as the header "English ID".
        Matcher words = TWO_WORDS.matcher(key);
        return words.matches()
                ? qualified(words.group(1), words.group(2))
                        .or(() -> qualified(words.group(2), words.group(1)))
                        .filter(language -> VARIANTS.contains(language.tag()))
                : Optional.empty();
    }

    private static Optional<Language> qualified(String name, String qualifiers) {
        Language language = ALL.get(name);
        for (String qualifier : qualifiers.split(",", -1)) {
            language = language == null ? null : narrowed(language, name, qualifier.strip());
        }
        return Optional.ofNullable(language);
    }

    /** The variant that a script, a region, an adjective or a tag names, or null if it is none of these. */
    private static @Nullable Language narrowed(Language language, String name, String qualifier) {
        String script = Qualifiers.SCRIPTS.get(qualifier);
        if (script != null) {
            return Language.of(language.code(), script, "");
        }
        String region = Qualifiers.REGIONS.get(qualifier.replace(".", ""));
        Language regional = region == null ? null : Language.of(language.code(), language.script(), region);
        if (regional != null && VARIANTS.contains(regional.tag())) {
            return regional;
        }
        // "Swedish (sv)" repeats the language, and is not the Swedish of El Salvador.
        return Stream.of(
                        ALL.get(qualifier + " " + name),
                        Language.ofTag(qualifier).orElse(null),
                        ALL.get(qualifier),
                        regional)
                .filter(variant -> variant != null && variant.code().equals(language.code()))
                .findFirst()
                .orElse(null);
    }

    /** The languages of ISO 639-1, and the common variants. */
    static List<String> tags() {
        return Stream.concat(
                        Stream.of(ULocale.getISOLanguages())
                                .filter(code -> code.length() == 2)
                                .map(code -> ULocale.createCanonical(new ULocale(code))
                                        .getLanguage()),
                        VARIANTS.stream())
                .distinct()
                .toList();
    }

    private static Map<String, Language> load() {
        List<String> tags = tags();
        Map<String, Language> names = new HashMap<>();
        for (String tag : tags) {
            add(names, tag, "en");
            add(names, tag, new Language(tag).code());
        }
        READERS.stream().skip(1).forEach(reader -> tags.forEach(tag -> add(names, tag, reader)));
        OTHER_NAMES.forEach((name, tag) -> names.putIfAbsent(name, new Language(tag)));
        return Map.copyOf(names);
    }

    private static void add(Map<String, Language> names, String tag, String reader) {
        ULocale locale = ULocale.forLanguageTag(tag);
        names.putIfAbsent(key(locale.getDisplayName(new ULocale(reader))), new Language(tag));
        names.putIfAbsent(key(locale.getDisplayNameWithDialect(new ULocale(reader))), new Language(tag));
    }

    /** The codes of scripts and regions by their names. Loaded only once a name has a qualifier. */
    private static final class Qualifiers {
        static final Map<String, String> SCRIPTS = new HashMap<>();
        static final Map<String, String> REGIONS =
                new HashMap<>(Map.of("uk", "GB", "great britain", "GB", "usa", "US"));

        static {
            for (String reader : READERS) {
                var locale = new ULocale(reader);
                for (String script : List.of("Hans", "Hant", "Latn", "Cyrl", "Arab")) {
                    SCRIPTS.put(key(ULocale.getDisplayScript("und_" + script, locale)), script);
                }
                // 419 is Latin America.
                Stream.concat(Stream.of(ULocale.getISOCountries()), Stream.of("419"))
                        .forEach(region -> {
                            REGIONS.put(key(region), region);
                            REGIONS.putIfAbsent(key(ULocale.getDisplayCountry("und_" + region, locale)), region);
                        });
            }
        }

        private Qualifiers() {}
    }
}
