package org.lexitally.engine.internal.csv;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.csv.CsvRecords.Fields;

/**
 * The objects of a file in JSON Lines, or of one JSON array, as records below a header. Each key that occurs is a column.
 * That of a nested object is named as in {@code user.name}, and an array stays JSON.
 */
public final class JsonRecords implements Records {
    private static final int MOST_KEYS = 10_000;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final TextFile file;
    private final Map<String, Integer> columns = new LinkedHashMap<>();

    /** Finds the keys, which takes a pass through the file. */
    public JsonRecords(TextFile file) {
        this.file = file;
        objects((line, object) -> {
            object.keySet().forEach(key -> columns.putIfAbsent(key, columns.size()));
            if (columns.size() > MOST_KEYS) {
                throw new InputException(
                        place(line) + ": the objects have more than " + Counted.of(MOST_KEYS, "different key")
                                + ", which is the limit. Give each text an object of its own, with the same keys.");
            }
        });
    }

    String name() {
        return file.name();
    }

    /** The columns' names, in order of appearance. */
    List<String> keys() {
        return List.copyOf(columns.keySet());
    }

    @Override
    public void read(Consumer<Fields> action) {
        objects((line, object) -> action.accept(
                new Fields(line, columns.keySet().stream().map(object::get).toArray(String[]::new), true)));
    }

    @Override
    public String place(long number) {
        return file.name() + ", line " + number;
    }

    private void objects(BiConsumer<Long, Map<String, @Nullable String>> action) {
        try (Reader text = file.reader();
                JsonParser tokens = JSON.createParser(text)) {
            for (JsonToken token = tokens.nextToken(); token != null; token = tokens.nextToken()) {
                long line = tokens.currentTokenLocation().getLineNr();
                if (token == JsonToken.START_OBJECT) {
                    Map<String, @Nullable String> object = new LinkedHashMap<>();
                    flatten(tokens, "", object);
                    action.accept(line, object);
                } else if (token.isScalarValue()) {
                    throw new InputException(
                            place(line) + ": each row must be an object, such as {\"text\": \"Hello\"}.");
                }
            }
        } catch (JsonProcessingException e) {
            throw new InputException(
                    (e.getLocation() == null
                                    ? file.name()
                                    : place(e.getLocation().getLineNr()))
                            + ": this is not valid JSON. Mend or remove that line, or the one before it if that was cut short.");
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    private void flatten(JsonParser tokens, String prefix, Map<String, @Nullable String> object) throws IOException {
        for (String name = tokens.nextFieldName(); name != null; name = tokens.nextFieldName()) {
            String key = prefix + name;
            JsonToken value = tokens.nextToken();
            if (object.containsKey(key)) {
                throw new InputException(place(tokens.currentTokenLocation().getLineNr()) + ": the key \"" + key
                        + "\" occurs twice. Rename one of them.");
            }
            switch (value) {
                case START_OBJECT -> flatten(tokens, key + ".", object);
                case START_ARRAY -> object.put(key, json(tokens));
                default ->
                    object.put(
                            key,
                            value == JsonToken.VALUE_NULL || tokens.getTextLength() == 0 ? null : tokens.getText());
            }
        }
    }

    private static String json(JsonParser tokens) throws IOException {
        var text = new StringWriter();
        try (JsonGenerator copy = JSON.createGenerator(text)) {
            copy.copyCurrentStructure(tokens);
        }
        return text.toString();
    }
}
