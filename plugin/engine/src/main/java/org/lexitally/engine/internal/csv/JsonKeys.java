package org.lexitally.engine.internal.csv;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.lexitally.engine.api.InputException;

/**
 * The keys of JSON objects that become columns.
 *
 * @param columns in order, with a nested key named as in {@code user.name}
 * @param opened the keys of the nested objects whose own keys are columns. Any other object stays JSON.
 */
record JsonKeys(List<String> columns, Set<String> opened) {
    /** The keys that the user named. */
    static JsonKeys named(List<String> keys) {
        Set<String> opened = new HashSet<>();
        for (String key : keys) {
            for (int point = key.indexOf('.'); point >= 0; point = key.indexOf('.', point + 1)) {
                String outer = key.substring(0, point);
                if (keys.contains(outer)) {
                    throw new InputException(
                            "\"" + key + "\" is a part of \"" + outer + "\". Name only one of them.",
                            JsonRecords.FIELDS);
                }
                opened.add(outer);
            }
        }
        return new JsonKeys(keys.stream().distinct().toList(), opened);
    }

    /** Collects the keys of all records, in order of appearance. */
    static final class Finder {
        /**
         * An object with so many more keys in all records than in any one has data as its keys, as Reddit's
         * {@code media_metadata} has the ids of pictures. It would give new columns for as long as the file goes on.
         */
        private static final int MOST_CHANGING_KEYS = 50;

        private final Set<String> columns = new LinkedHashSet<>();
        private final Map<String, Nested> opened = new HashMap<>();
        private final Set<String> whole = new HashSet<>();

        /** The keys that one nested object has had, and the most of them in one record. */
        private static final class Nested {
            final Set<String> names = new HashSet<>();
            int widest;
        }

        /** Reads the record that the parser has just opened. */
        void add(JsonParser tokens) throws IOException {
            for (String name = tokens.nextFieldName(); name != null; name = tokens.nextFieldName()) {
                addValue(tokens, name);
            }
        }

        private void addValue(JsonParser tokens, String key) throws IOException {
            if (tokens.nextToken() != JsonToken.START_OBJECT || whole.contains(key)) {
                columns.add(key);
                tokens.skipChildren();
                return;
            }
            Nested nested = opened.computeIfAbsent(key, first -> new Nested());
            int width = 0;
            for (String name = tokens.nextFieldName(); name != null; name = tokens.nextFieldName()) {
                nested.names.add(name);
                width++;
                addValue(tokens, key + "." + name);
            }
            nested.widest = Math.max(nested.widest, width);
            if (nested.names.size() - nested.widest > MOST_CHANGING_KEYS) {
                keepWhole(key);
            }
        }

        private void keepWhole(String key) {
            String prefix = key + ".";
            columns.removeIf(inner -> inner.startsWith(prefix));
            opened.keySet().removeIf(inner -> inner.equals(key) || inner.startsWith(prefix));
            whole.add(key);
            columns.add(key);
        }

        int size() {
            return Math.max(columns.size(), opened.size());
        }

        JsonKeys keys() {
            return new JsonKeys(List.copyOf(columns), Set.copyOf(opened.keySet()));
        }
    }
}
