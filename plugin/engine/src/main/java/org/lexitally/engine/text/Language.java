package org.lexitally.engine.text;

import com.ibm.icu.util.ULocale;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.Folding;

/** A language, as a canonical BCP 47 tag of at most a language, a script and a region. */
public record Language(String tag) {
    private static final Pattern TAG = Pattern.compile("[a-zA-Z]{2,3}([-_][a-zA-Z0-9]{2,8})*");
    private static final Set<String> CODES = Set.of(ULocale.getISOLanguages());
    private static final Set<String> NO_LANGUAGE = Set.of("und", "mul", "mis", "zxx");

    /** Reads a tag in any case ({@code pt-BR}, {@code pt_br}, {@code por}), or a name such as {@code English (US)}. */
    public static Optional<Language> parse(String text) {
        // In capitals this is how R writes a missing value, and not Nauruan.
        String value = text.strip().equals("NA") ? "" : Folding.caseless(text).strip();
        return value.isEmpty() ? Optional.empty() : ofTag(value).or(() -> LanguageNames.find(value));
    }

    static Optional<Language> ofTag(String value) {
        if (TAG.matcher(value).matches()) {
            ULocale locale = ULocale.createCanonical(ULocale.forLanguageTag(value.replace('_', '-')));
            if (CODES.contains(locale.getLanguage()) && !NO_LANGUAGE.contains(locale.getLanguage())) {
                return Optional.of(of(locale.getLanguage(), locale.getScript(), locale.getCountry()));
            }
        }
        return Optional.empty();
    }

    /** Those that a list offers, by their English names. {@link #parse} knows more. */
    public static List<Language> listed() {
        return LanguageNames.tags().stream()
                .map(Language::new)
                .sorted(Comparator.comparing(Language::englishName))
                .toList();
    }

    /** Such as {@code Portuguese (Brazil)}. */
    public String englishName() {
        return ULocale.forLanguageTag(tag).getDisplayName(ULocale.ENGLISH);
    }

    /** Like {@link #parse}, for a language that the user gave with {@code option}. */
    public static Language require(String text, Argument option) {
        return parse(text).orElseThrow(() -> new InputException(unknown(text), option));
    }

    /** The error message for a value that {@link #parse} does not know. */
    public static String unknown(String text) {
        String near = Suggestion.among(LanguageNames.all(), LanguageNames.key(text));
        return "\"" + text + "\" is not a language. "
                + (text.length() > 3 && near.endsWith("?")
                        ? near
                        : "Give a tag such as pt-BR, or a name such as Dutch.");
    }

    static Language of(String code, String script, String region) {
        return new Language(code + (script.isEmpty() ? "" : "-" + script) + (region.isEmpty() ? "" : "-" + region));
    }

    /** The languages that these items have, each once and in their order. */
    public static <T> List<Language> among(List<T> items, Function<T, @Nullable Language> language) {
        return items.stream().map(language).filter(Objects::nonNull).distinct().toList();
    }

    /** The tag without its script and region. */
    public String code() {
        int end = tag.indexOf('-');
        return end < 0 ? tag : tag.substring(0, end);
    }

    /**
     * Which of the offered languages serve a text in this one: the same tag, else the nearest wider tag, else the
     * other variants of the language, unless they name another script. More than one means that it is ambiguous.
     */
    public List<Language> servedBy(Collection<Language> offered) {
        for (String wider = tag; !wider.isEmpty(); wider = wider.substring(0, Math.max(0, wider.lastIndexOf('-')))) {
            if (offered.contains(new Language(wider))) {
                return List.of(new Language(wider));
            }
        }
        return offered.stream()
                .filter(other -> other.code().equals(code()))
                .filter(other -> script().isEmpty()
                        || other.script().isEmpty()
                        || other.script().equals(script()))
                .toList();
    }

    /** Whether this tag is the other with less detail, as {@code pt} is for {@code pt-BR}. */
    public boolean isWiderThan(Language other) {
        return other.tag.startsWith(tag + "-");
    }

    /** Whether entries of the first language apply to texts in the second. Null stands for none given. */
    public static boolean serves(@Nullable Language entries, @Nullable Language texts) {
        return entries == null || (texts != null && (entries.equals(texts) || entries.isWiderThan(texts)));
    }

    /** As {@code zh-Hant}, {@code zh-TW} and {@code zh-HK} are. */
    public boolean isTraditionalChinese() {
        return code().equals("zh") && script().equals("Hant");
    }

    /** People name the traditional script of Chinese by a region that uses it. */
    String script() {
        return tag.matches("zh-(TW|HK|MO)")
                ? "Hant"
                : ULocale.forLanguageTag(tag).getScript();
    }

    @Override
    public String toString() {
        return tag;
    }
}
