package org.lexitally.engine.internal.methods;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.lexitally.engine.api.Methods;

/** Puts a scorer's stored settings into words. One that has no wording here is given by its name and value. */
final class ScoringSentences {
    private static final String VADER = "Hutto, C. J., & Gilbert, E. (2014). VADER: A parsimonious rule-based model for"
            + " sentiment analysis of social media text. Proceedings of the International AAAI Conference on Web and"
            + " Social Media, 8(1), 216-225.";
    private static final String CDI = "Pennebaker, J. W., Chung, C. K., Frazee, J., Lavergne, G. M., & Beaver, D. I."
            + " (2014). When small words foretell academic success: The case of college admissions essays. PLoS ONE,"
            + " 9(12), e115844.";
    private static final String POSITIVITY = "Cohn, M. A., Mehl, M. R., & Pennebaker, J. W. (2004). Linguistic markers"
            + " of psychological change surrounding September 11, 2001. Psychological Science, 15(10), 687-693.";
    private static final String ARC = "Boyd, R. L., Blackburn, K. G., & Pennebaker, J. W. (2020). The narrative arc:"
            + " Revealing core narrative structures through text analysis. Science Advances, 6(32), eaba2196.";
    private static final String ARC_METHOD =
            "Following Boyd et al. (2020), each text was cut into five parts with equal"
                    + " numbers of words, and each curve's rates in them were scaled from 0 to 100. A curve's narrativity is"
                    + " 100 times its cosine with the norm for English stories, each taken as its first value and successive"
                    + " differences. Overall narrativity is the mean of the three, and a flat curve got no score.";

    private static final String THEMES = "Chung, C. K., & Pennebaker, J. W. (2008). Revealing dimensions of thinking in"
            + " open-ended self-descriptions: An automated meaning extraction method for natural language. Journal of"
            + " Research in Personality, 42(1), 96-132.";

    private static final String THEMES_METHOD = "Common content words were coded as present or absent in each text, and"
            + " the principal components of their correlations were rotated by varimax with Kaiser normalization. Theme"
            + " scores are the standardized component scores.";

    /** The first digits of a SHA-256 are enough to tell dictionaries apart in a paper. */
    private static final int HASH_DIGITS = 12;

    private ScoringSentences() {}

    static void write(Methods scoring, MethodsParagraph paragraph) {
        String texts = scoring.text().isEmpty() ? "The texts" : "The texts (" + scoring.text() + ")";
        Map<String, String> settings = scoring.bySetting();
        boolean themes = "meaning extraction".equals(settings.get("method"));
        paragraph.add(texts + " were scored with " + ("Lexitally " + scoring.version()).strip() + ", using "
                + (themes ? "the meaning extraction method (Chung & Pennebaker, 2008)" : dictionary(scoring)) + ".");
        if (themes) {
            paragraph.add(THEMES_METHOD).cite(THEMES);
        }
        settings(scoring.byPreparation(), settings, paragraph);
        if ("vader".equals(settings.get("method"))) {
            paragraph.cite(VADER);
        }
        if ("narrative arc".equals(settings.get("method"))) {
            paragraph.add(ARC_METHOD).cite(ARC);
        }
    }

    static void settings(Map<String, String> preparation, Map<String, String> settings, MethodsParagraph paragraph) {
        List<String> clauses = new ArrayList<>();
        preparation.forEach((name, value) -> clauses.add(clause(name, value)));
        settings.forEach((name, value) -> clauses.add(clause(name, value)));
        clauses.removeIf(String::isEmpty);
        if (!clauses.isEmpty()) {
            String all = String.join("; ", clauses);
            paragraph.add(Character.toUpperCase(all.charAt(0)) + all.substring(1) + ".");
        }
    }

    static void index(String score, MethodsParagraph paragraph) {
        switch (score) {
            case "CDI" ->
                paragraph
                        .add("CDI is the categorical-dynamic index (Pennebaker et al., 2014).")
                        .cite(CDI);
            case "Emotional Positivity" ->
                paragraph
                        .add(
                                "Emotional positivity is the percentage of positive minus that of negative words (Cohn et al., 2004).")
                        .cite(POSITIVITY);
            default -> {}
        }
    }

    private static String dictionary(Methods scoring) {
        List<String> names = Stream.of(scoring.dictionaryNames().split(", "))
                .map(ScoringSentences::source)
                .toList();
        String hash = scoring.hash();
        return String.join(" and ", names) + " (SHA-256 " + hash.substring(0, Math.min(HASH_DIGITS, hash.length()))
                + ")";
    }

    /** The first edition's name has no number. */
    private static String source(String name) {
        if (!name.startsWith("builtin:")) {
            return name.isEmpty() ? "a dictionary" : "the dictionary " + name;
        }
        String[] parts = name.split("@", 2);
        return "edition " + (parts.length == 1 ? "1" : parts[1]) + " of its model-written dictionary " + parts[0];
    }

    private static String clause(String name, String value) {
        return switch (name + ": " + value) {
            case "language: detected" -> "each text's language was detected automatically";
            case "language: as the dictionary's" -> "the texts were taken to be in the dictionary's language";
            case "profile: standard" -> "words were split by the standard rules";
            case "profile: liwc2015" -> "words were split as LIWC2015 splits them";
            case "accents: keep" -> "accents were respected";
            case "accents: ignore" -> "accents were ignored";
            case "links: keep", "mentions: keep", "hashtags: keep" -> name + " were kept";
            case "links: drop", "mentions: drop", "hashtags: drop" -> name + " were removed";
            case "hashtags: words" -> "hashtags were split into words";
            case "stop words: none" -> "no stop words were removed";
            case "stop words: built in" -> "the built-in stop words were removed";
            case "unit: percent" -> "category scores are percentages of the words";
            case "unit: count" -> "category scores are weighted counts of matches";
            case "unit: mean" -> "category scores are the mean weights of the matches";
            case "unit: any" -> "category scores say whether any word matched";
            case "negated: count" -> "negated words counted like others";
            case "negated: drop" -> "negated words were not counted";
            case "negated: separate" -> "negated words were counted separately";
            case "cues: built in" -> "negation was found with the built-in cues";
            case "method: sum" -> "sentiment is based on the weights of the matches";
            case "method: negation" -> "sentiment is based on the weights of the matches, adjusted for negation";
            case "method: vader" -> "sentiment follows VADER's rules (Hutto & Gilbert, 2014)";
            case "score: sum" -> "the score is their sum";
            case "score: per-match" -> "the score is their sum per match";
            case "score: per-word" -> "the score is their sum per word";
            case "score: bounded" -> "the score is their sum x, bounded as x / sqrt(x^2 + alpha)";
            case "by sentence: yes" -> "scores were averaged over sentences";
            case "by sentence: no",
                    "method: narrative arc",
                    "method: meaning extraction",
                    "positive category: by name",
                    "negative category: by name",
                    "neutral point: 0.0",
                    "neutral band: 0.0" -> "";
            default -> withValue(name, value);
        };
    }

    private static String withValue(String name, String value) {
        return switch (name) {
            case "language" -> "the language was " + (value.startsWith("from ") ? "taken " : "set to ") + value;
            case "pooled by" -> "texts were pooled by " + value + " before scoring";
            case "minimum of words" -> "texts of fewer than " + value + " words got no score";
            case "stop words" -> "stop words were removed (" + value + ")";
            case "cues" -> "negation was found with the authors' cues (" + value + ")";
            case "negated positive", "negated negative" -> name + " weights were multiplied by " + value;
            case "staging", "progression", "tension" -> name + " counted " + value;
            case "alpha" -> "alpha was " + value;
            default -> "the " + name + " was " + value;
        };
    }
}
