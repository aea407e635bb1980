package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.negation.Cues;
import org.lexitally.engine.internal.text.TextInput;

/** Describes the dictionary and the settings of a scorer's run. Standardizer tables store the settings, so their names and values never change. */
public final class ScorerMethods {
    private static final int MOST_NAMES = 3;

    private final Map<String, String> settings = new LinkedHashMap<>();

    /** Starts with the settings that both scorers have. */
    public ScorerMethods(Scorer.Options options) {
        TextInput.Options text = options.text();
        add("profile", options.profile());
        add("accents", text.ignoreAccents() ? "ignore" : "keep");
        add("links", text.social().links());
        add("mentions", text.social().mentions());
        add("hashtags", text.social().hashtags());
        add("stop words", options.stopWords().description());
    }

    public ScorerMethods add(String setting, Object value) {
        settings.put(setting, value.toString().toLowerCase(Locale.ROOT));
        return this;
    }

    public ScorerMethods add(Cues cues) {
        if (cues.equals(Cues.BUILT_IN)) {
            return add("cues", "built in");
        }
        Table table = cues.table();
        List<String> cells = new ArrayList<>();
        table.read(row -> IntStream.range(0, table.columns().size()).forEach(i -> cells.add(row.trimmed(i))));
        return add("cues", "own #" + Integer.toHexString(cells.hashCode()));
    }

    /** By name, for an operation that has no dictionary. */
    public Map<String, String> settings() {
        return new LinkedHashMap<>(settings);
    }

    /** It hashes the dictionary, which takes a while for a large one. */
    public Methods of(String textColumn, Dictionary dictionary) {
        String names = dictionary.entries().stream()
                .map(Entry::dictionary)
                .distinct()
                .limit(MOST_NAMES)
                .collect(Collectors.joining(", "));
        return Methods.of(textColumn, names, dictionary.hash(), settings);
    }

    /** The columns, each with these methods in its properties. */
    public static Columns stamp(Columns scores, Methods methods) {
        return new Columns(scores.list().stream()
                .map(column -> column.with(
                        ScoreInfo.of(column).orElseThrow().with(methods).properties()))
                .toList());
    }
}
