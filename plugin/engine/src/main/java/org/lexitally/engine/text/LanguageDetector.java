package org.lexitally.engine.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.detect.NgramModel;
import org.lexitally.engine.internal.text.CommonWords;
import org.lexitally.engine.internal.text.Excerpt;

/**
 * Tells the language of a text, or that it cannot. The answer depends on that text alone, and threads may share a
 * detector. Making one is cheap: the model is read when the first text needs it.
 *
 * <p>A language's log odds are the sum of three parts: the model's evidence from the text's letters, how widely the
 * language is written, and how many of the text's words are among its commonest. The numbers that weigh these were
 * chosen on the develop split of WMT24++.
 */
public final class LanguageDetector {
    /** Below this confidence there is no answer. */
    public static final double LEAST_CONFIDENCE = 0.7;

    /** The model's languages, by how widely they are written. The grouping is model-written. */
    private static final List<Set<String>> CODES = List.of(
            codes("ar de en es fa fr hi id it ja ko ms nl pl pt ro ru tr uk vi zh"),
            codes(
                    "af az be bg bn bs ca cs cy da el et eu fi fil ga gl gu he hr hu hy is ka kk kn ky lt lv mk ml mn mr mt"
                            + " ne no pa ps si sk sl so sq sr sv sw ta te tg th ur uz zu"),
            codes("ast ba br ce ceb eo fo fy gsw jv la lah lb li mg mi min nds oc sa su tt vo war"));

    /** Bokmål and Nynorsk count as one language, since dictionaries are mostly tagged as Norwegian. */
    private static final Map<String, String> WIDER = Map.of("nb", "no", "nn", "no");

    /** The log odds that each of those groups has less than the one before. */
    private static final double RARER = 1.5;

    /** The log odds that a language loses for not being a candidate. It can still win, and then there is no answer. */
    private static final double NO_CANDIDATE = 1;

    /** A language that is so many log odds behind the best is out of the running. */
    private static final double FAR_BEHIND = 10;

    /** A language with no list of common words is taken to have at most so many fewer than the best. */
    private static final int UNLISTED_LAG = 1;

    /**
     * The model has seen Arabic words in Persian texts, and Latin letters in Chinese ones. A text with none of these
     * letters costs the language {@link #NO_OWN_LETTER} log odds.
     */
    private static final Map<String, Pattern> OWN_LETTERS =
            Map.of("fa", Pattern.compile("[پچژگکی]"), "zh", Pattern.compile("\\p{IsHan}"));

    private static final double NO_OWN_LETTER = 5;

    private static final List<Language> LANGUAGES =
            CODES.stream().flatMap(Set::stream).sorted().map(Language::new).toList();

    private final double[] priors = new double[LANGUAGES.size()];

    /** What is answered for each language: a candidate as it was given, or none. */
    private final List<Optional<Language>> answers = new ArrayList<>();

    /**
     * A text's language.
     *
     * @param confidence the estimated probability that it is right, from {@link #LEAST_CONFIDENCE} to 1
     */
    public record Detection(Language language, double confidence) {}

    /** The candidates that a list offers, by their English names: the model's languages, and their common variants. */
    public static List<Language> listed() {
        return Stream.concat(LANGUAGES.stream(), Language.listed().stream())
                .filter(language -> LANGUAGES.contains(known(language)))
                .distinct()
                .sorted(Comparator.comparing(Language::englishName))
                .toList();
    }

    /**
     * A detector that answers only with the candidates, or with any language if there are none. A candidate such as
     * {@code pt-BR} stands for all Portuguese.
     *
     * @param option the setting that an error points to
     * @throws InputException if the model lacks a candidate, or cannot tell two of them apart
     */
    public LanguageDetector(Collection<Language> candidates, Argument option) {
        for (Language candidate : candidates) {
            if (!LANGUAGES.contains(known(candidate))) {
                throw new InputException(
                        "The language \"" + candidate + "\" cannot be detected. Leave it out, or choose from "
                                + String.join(
                                        ", ",
                                        LANGUAGES.stream().map(Language::tag).toList()) + ".",
                        option);
            }
        }
        for (Language language : LANGUAGES) {
            List<Language> given = candidates.stream()
                    .filter(candidate -> known(candidate).equals(language))
                    .distinct()
                    .toList();
            if (given.size() > 1) {
                throw new InputException(
                        "\"" + given.get(0) + "\" and \"" + given.get(1) + "\" cannot be told apart. Give only one of"
                                + " them, or \"" + language + "\".",
                        option);
            }
            priors[answers.size()] = given.isEmpty() ? prior(language) - (candidates.isEmpty() ? 0 : NO_CANDIDATE) : 0;
            answers.add(
                    candidates.isEmpty()
                            ? Optional.of(language)
                            : given.stream().findFirst());
        }
    }

    /** The languages that can be detected, in the order of their tags. */
    public static List<Language> languages() {
        return LANGUAGES;
    }

    /** None for a single word, a name, a text that fits several languages, or one in none of the candidates. */
    public Optional<Detection> detect(String text) {
        var excerpt = new Excerpt(text);
        if (excerpt.isTooShort()) {
            return Optional.empty();
        }
        String words = excerpt.lowerCase();
        if (!hasKnownScript(words)) {
            return Optional.empty();
        }
        double[] odds = new double[priors.length];
        Arrays.fill(odds, Double.NEGATIVE_INFINITY);
        double[] evidence = NgramModel.get().logOdds(words);
        for (int i = 0; i < evidence.length; i++) {
            int language = ModelOrder.LANGUAGE_OF[i];
            if (language >= 0) {
                odds[language] = Math.max(odds[language], evidence[i] + priors[language]);
            }
        }
        for (int language : closeToBest(odds)) {
            Pattern own = OWN_LETTERS.get(LANGUAGES.get(language).tag());
            odds[language] -= own == null || own.matcher(words).find() ? 0 : NO_OWN_LETTER;
        }
        int[] close = closeToBest(odds);
        if (close.length > 1) {
            addCommonWords(new CommonWords(words), close, odds);
        }
        int best = close[0];
        for (int language : close) {
            best = odds[language] > odds[best] ? language : best;
        }
        double total = 0;
        for (int language : close) {
            total += StrictMath.exp(odds[language] - odds[best]);
        }
        double confidence = 1 / total;
        return answers.get(best)
                .filter(language -> confidence >= LEAST_CONFIDENCE)
                .map(language -> new Detection(language, confidence));
    }

    /** False for Amharic or Khmer, which the model lacks. Of the Chinese characters it has only the commonest. */
    private static boolean hasKnownScript(String words) {
        int surplus = 0;
        for (int at = 0; at < words.length(); at++) {
            char c = words.charAt(at);
            surplus += c < 'a'
                    ? 0
                    : c <= 'z'
                                    || (c >= '\u4e00' && c <= '\u9fff')
                                    || NgramModel.get().knows(c)
                            ? 1
                            : -1;
        }
        return surplus > 0;
    }

    private static int[] closeToBest(double[] odds) {
        double best = Double.NEGATIVE_INFINITY;
        for (double each : odds) {
            best = Math.max(best, each);
        }
        int[] close = new int[odds.length];
        int count = 0;
        for (int language = 0; language < odds.length; language++) {
            if (odds[language] > best - FAR_BEHIND) {
                close[count++] = language;
            }
        }
        return Arrays.copyOf(close, count);
    }

    /** Each common word adds 1 to its language's log odds. */
    private static void addCommonWords(CommonWords words, int[] close, double[] odds) {
        int most = 0;
        for (int language : close) {
            int count = words.in(LANGUAGES.get(language));
            odds[language] += count;
            most = Math.max(most, count);
        }
        for (int language : close) {
            odds[language] += CommonWords.knows(LANGUAGES.get(language)) ? 0 : Math.max(0, most - UNLISTED_LAG);
        }
    }

    private static Set<String> codes(String spaced) {
        return Set.of(spaced.split(" "));
    }

    private static double prior(Language language) {
        int group = 0;
        while (!CODES.get(group).contains(language.tag())) {
            group++;
        }
        return -RARER * group;
    }

    private static Language known(Language language) {
        return new Language(WIDER.getOrDefault(language.code(), language.code()));
    }

    /**
     * Which language each of the model's codes is. Estonian, Latvian, Norwegian and Persian have two codes each. Min Nan
     * gets -1, since the scorers do not take its tag.
     */
    private static final class ModelOrder {
        static final int[] LANGUAGE_OF = NgramModel.get().languages().stream()
                .mapToInt(code -> Language.ofTag(code)
                        .map(language -> LANGUAGES.indexOf(known(language)))
                        .orElse(-1))
                .toArray();

        private ModelOrder() {}
    }
}
