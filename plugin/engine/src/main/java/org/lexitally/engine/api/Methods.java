package org.lexitally.engine.api;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * All that went into one run of a scorer. Score columns and standardizer tables store these strings.
 *
 * @param text the name of the text column
 * @param dictionary its names and then its hash, as {@code liwc #3fa9…}
 * @param settings as {@code profile: standard; links: keep}
 */
public record Methods(String text, String dictionary, String settings) {
    public static final Methods UNKNOWN = new Methods("", "", "");

    public static Methods of(String text, String dictionaryNames, String hash, Map<String, String> settings) {
        String listed = settings.entrySet().stream()
                .map(setting -> setting.getKey() + ": " + setting.getValue().replace(';', ','))
                .collect(Collectors.joining("; "));
        return new Methods(text, (dictionaryNames + " #" + hash).strip(), listed);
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

    private Map<String, String> bySetting() {
        Map<String, String> values = new LinkedHashMap<>();
        for (String setting : settings.split("; ", -1)) {
            String[] parts = setting.split(": ", 2);
            if (parts.length == 2) {
                values.put(parts[0], parts[1]);
            }
        }
        return values;
    }
}
