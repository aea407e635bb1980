package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.text.CommonWords;
import org.lexitally.engine.internal.text.TextSample;
import org.lexitally.engine.text.Language;

/** Warns where the sampled texts of one language label seem to be in another language, or its entries do. */
public final class LanguageCheck {
    private static final Language ENGLISH = new Language("en");
    private static final int MOST_TEXTS = 200;
    private static final int FEWEST_WORDS = 3;

    /** Any corpus has a few foreign texts, and a short one may be misjudged. */
    private static final double NOTABLE_SHARE = 0.15;

    /** In prose of at least this many words, more than one in twenty-five is a common word of its language. */
    private static final int WORDS_TO_POOL = 200;

    private final TextSample sample;
    private final List<String> texts;
    private final @Nullable Language given;
    private final EntrySample entries;

    /** The language is null where none is given. */
    public LanguageCheck(TextSample sample, List<String> texts, @Nullable Language given, EntrySample entries) {
        this.sample = sample;
        this.texts = IntStream.range(0, Math.min(texts.size(), MOST_TEXTS))
                .mapToObj(i -> texts.get(texts.size() <= MOST_TEXTS ? i : i * texts.size() / MOST_TEXTS))
                .toList();
        this.given = given;
        this.entries = entries;
    }

    /** Returns whether there was a warning. */
    public boolean report(Consumer<String> warnings) {
        Optional<String> warning = otherScript().or(this::otherLanguage).or(this::englishEntries);
        warning.ifPresent(warnings);
        return warning.isPresent();
    }

    private Optional<String> otherScript() {
        Set<Character.UnicodeScript> known = entries.scripts();
        List<String> foreign = texts.stream()
                .filter(text -> {
                    Character.UnicodeScript script = EntrySample.script(text);
                    return script != Character.UnicodeScript.COMMON && !known.contains(script);
                })
                .toList();
        return known.isEmpty() || !isNotable(foreign.size())
                ? Optional.empty()
                : Optional.of(seem(foreign) + ", and no entry for them is in that script." + remedy());
    }

    private Optional<String> otherLanguage() {
        Language expected = given == null && entries.looksEnglish() ? ENGLISH : given;
        if (expected == null) {
            return Optional.empty();
        }
        List<String> doubtful = new ArrayList<>();
        int words = 0;
        int common = 0;
        for (String text : texts) {
            var evidence = new CommonWords(text);
            int own = evidence.in(expected);
            words += evidence.size();
            common += own;
            if (evidence.size() >= FEWEST_WORDS && 3 * own < evidence.size()) {
                doubtful.add(text);
            }
        }
        // The other languages' lists are read only where they can matter.
        List<String> foreign = !isNotable(doubtful.size())
                ? List.of()
                : doubtful.stream()
                        .filter(text -> new CommonWords(text).speakAgainst(expected))
                        .toList();
        String unlike = given == null ? ", and the dictionary in English." : ".";
        if (isNotable(foreign.size())) {
            return Optional.of(seem(foreign) + unlike + remedy());
        }
        return words >= WORDS_TO_POOL && 25 * common < words && isNotable(doubtful.size()) && isSpacedAndKnown(expected)
                ? Optional.of("The texts" + scoredAs() + " hold hardly any common words of " + nameOf(expected)
                        + ", so they seem to be in another language, or not to be prose." + remedy())
                : Optional.empty();
    }

    private static boolean isSpacedAndKnown(Language language) {
        return CommonWords.knows(language) && !language.code().equals("th");
    }

    private Optional<String> englishEntries() {
        return given != null && !given.code().equals(ENGLISH.code()) && entries.looksEnglish()
                ? Optional.of("The texts are scored as " + nameOf(given) + ", and the entries for them seem to be in"
                        + " English. Check that the dictionary is in the language of the texts.")
                : Optional.empty();
    }

    private boolean isNotable(int count) {
        return count > 0 && count >= NOTABLE_SHARE * texts.size();
    }

    private String seem(List<String> foreign) {
        return sample.share(foreign.size(), texts.size(), texts.size() == MOST_TEXTS) + scoredAs()
                + (foreign.size() == 1 ? " seems" : " seem") + " to be in " + nameOf(foreign);
    }

    private String scoredAs() {
        return given == null ? "" : " with the language \"" + given + '"';
    }

    private String remedy() {
        return " Give each text its own language, and use a dictionary in that language.";
    }

    private static String nameOf(List<String> texts) {
        String start = String.join(" ", texts.subList(0, Math.min(texts.size(), 5)));
        return switch (EntrySample.script(texts.get(0))) {
            case HAN -> start.chars().anyMatch(c -> c >= '\u3041' && c <= '\u30fa') ? "Japanese" : "Chinese";
            case HANGUL -> "Korean";
            case HEBREW -> "Hebrew";
            case THAI -> "Thai";
            default -> byCommonWords(texts.stream().map(CommonWords::new).toList());
        };
    }

    /** The likeliest language, and a second one where a quarter of the texts speak against that. */
    private static String byCommonWords(List<CommonWords> texts) {
        Optional<Language> first = CommonWords.likeliest(texts);
        if (first.isEmpty()) {
            return "another language";
        }
        List<CommonWords> rest =
                texts.stream().filter(text -> text.speakAgainst(first.get())).toList();
        Optional<Language> second = 4 * rest.size() >= texts.size() ? CommonWords.likeliest(rest) : Optional.empty();
        return nameOf(first.get()) + second.map(other -> " or " + nameOf(other)).orElse("");
    }

    private static String nameOf(Language language) {
        return Locale.forLanguageTag(language.code()).getDisplayLanguage(Locale.ENGLISH);
    }
}
