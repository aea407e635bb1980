package org.lexitally.engine.api;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.lexitally.engine.Version;

/**
 * All that went into one run of a scorer. Score columns and standardizer tables store these strings.
 *
 * @param text the name of the text column
 * @param dictionary its names and then its hash, as {@code liwc #3fa9…}
 * @param settings as {@code profile: standard; links: keep}
 * @param version Lexitally's
 * @param preparation how the texts got their language and were pooled, as {@code language: detected; pooled by: speaker}
 */
public record Methods(String text, String dictionary, String settings, String version, String preparation) {
    /** The name under which an operation publishes its paragraph for a methods section. */
    public static final String PARAGRAPH = "paragraph";

    public static final Methods UNKNOWN = new Methods("", "", "");

    /** With no version and no preparation, which do not decide whether two tables' scores are alike. */
    public Methods(String text, String dictionary, String settings) {
        this(text, dictionary, settings, "", "");
    }

    /** Of a run of this version. */
    public static Methods of(String text, String dictionaryNames, String hash, Map<String, String> settings) {
        return new Methods(text, (dictionaryNames + " #" + hash).strip(), listed(settings), Version.CURRENT, "");
    }

    public Methods withText(String other) {
        return new Methods(other, dictionary, settings, version, preparation);
    }

    public Methods withSettings(String other) {
        return new Methods(text, dictionary, other, version, preparation);
    }

    public Methods withPreparation(Map<String, String> steps) {
        return new Methods(text, dictionary, settings, version, listed(steps));
    }

    private static String listed(Map<String, String> values) {
        return values.entrySet().stream()
                .map(setting -> setting.getKey() + ": " + setting.getValue().replace(';', ','))
                .collect(Collectors.joining("; "));
    }

    /** The dictionary's names, without its hash. */
    public String dictionaryNames() {
        int sign = dictionary.lastIndexOf('#');
        return sign < 0 ? dictionary : dictionary.substring(0, sign).strip();
    }

    /** The dictionary's hash, or an empty string. */
    public String hash() {
        int sign = dictionary.lastIndexOf('#');
        return sign < 0 ? "" : dictionary.substring(sign + 1);
    }

    /** The first setting that both know and that differs, as {@code links "keep", and these have "drop"}. */
    public Optional<String> settingUnlike(Methods other) {
        Map<String, String> others = other.bySetting();
        return bySetting().entrySet().stream()
                .filter(own -> !own.getValue().equals(others.getOrDefault(own.getKey(), own.getValue())))
                .map(own -> own.getKey() + " \"" + own.getValue() + "\", and these have \"" + others.get(own.getKey())
                        + '"')
                .findFirst();
    }

    public Map<String, String> bySetting() {
        return byName(settings);
    }

    public Map<String, String> byPreparation() {
        return byName(preparation);
    }

    private static Map<String, String> byName(String listed) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String setting : listed.split("; ", -1)) {
            String[] parts = setting.split(": ", 2);
            if (parts.length == 2) {
                values.put(parts[0], parts[1]);
            }
        }
        return values;
    }
}
