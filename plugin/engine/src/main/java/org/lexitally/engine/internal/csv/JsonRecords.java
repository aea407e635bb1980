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
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.CsvRecords.Fields;

/**
 * The objects of a file in JSON Lines, or of one JSON array, as records below a header. {@link JsonKeys} has the
 * columns, and an array stays JSON. It holds one object at a time.
 */
public final class JsonRecords implements Records {
    public static final Setting<List<String>> FIELDS = Setting.of(
            "fields",
            "Fields",
            List.of(),
            "The keys of JSON Lines to read, such as id,body,user.name. Default: all, which takes a further pass.");

    private static final int MOST_KEYS = 10_000;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final TextFile file;
    private final JsonKeys keys;
    private final Map<String, Integer> columns = new HashMap<>();
    private final Consumer<String> warnings;

    /** The columns that some object has had, or that a warning has named. */
    private final BitSet accounted = new BitSet();

    /** Reads the object that the parser has just opened. */
    private interface ObjectReader {
        void read(JsonParser tokens, long line) throws IOException;
    }

    /** @param fields the keys to read. With none, it finds them all, which takes a pass through the file. */
    public JsonRecords(TextFile file, List<String> fields, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
        keys = fields.isEmpty() ? findKeys() : JsonKeys.named(fields);
        keys.columns().forEach(key -> columns.put(key, columns.size()));
    }

    private JsonKeys findKeys() {
        var finder = new JsonKeys.Finder();
        objects((tokens, line) -> {
            finder.add(tokens);
            if (finder.size() > MOST_KEYS) {
                throw new InputException(
                        place(line) + ": the objects have more than " + Counted.of(MOST_KEYS, "different key")
                                + ", which is the limit. Give each text an object of its own, or name the keys to read.",
                        FIELDS);
            }
        });
        return finder.keys();
    }

    String name() {
        return file.name();
    }

    /** The columns' names. */
    List<String> keys() {
        return keys.columns();
    }

    @Override
    public void read(Consumer<Fields> action) {
        var filled = new BitSet();
        objects((tokens, line) -> {
            @Nullable String[] values = new String[columns.size()];
            filled.clear();
            fill(tokens, "", values, filled);
            accounted.or(filled);
            action.accept(new Fields(line, values, true));
        });
        List<String> absent = IntStream.range(0, columns.size())
                .filter(column -> !accounted.get(column))
                .mapToObj(keys.columns()::get)
                .toList();
        if (!absent.isEmpty()) {
            warnings.accept(file.name() + ": no object has " + Suggestion.list(absent)
                    + ". Check the spelling, in which case matters.");
            accounted.set(0, columns.size());
        }
    }

    @Override
    public String place(long number) {
        return file.name() + ", line " + number;
    }

    private void objects(ObjectReader action) {
        try (Reader text = file.reader();
                JsonParser tokens = JSON.createParser(text)) {
            for (JsonToken token = tokens.nextToken(); token != null; token = tokens.nextToken()) {
                long line = tokens.currentTokenLocation().getLineNr();
                if (token == JsonToken.START_OBJECT) {
                    action.read(tokens, line);
                } else if (token.isScalarValue()) {
                    throw new InputException(
                            place(line) + ": each row must be an object, such as {\"text\": \"Hello\"}.");
                }
            }
        } catch (JsonProcessingException e) {
            throw new InputException((e.getLocation() == null
                            ? file.name()
                            : place(e.getLocation().getLineNr()))
                    + ": this is not valid JSON. Mend or remove that line, or the one before it if that was cut short."
                    + file.damageHint());
        } catch (IOException e) {
            throw file.failure(e);
        }
    }

    private void fill(JsonParser tokens, String prefix, @Nullable String[] values, BitSet filled) throws IOException {
        for (String name = tokens.nextFieldName(); name != null; name = tokens.nextFieldName()) {
            String key = prefix.isEmpty() ? name : prefix + name;
            JsonToken value = tokens.nextToken();
            Integer column = columns.get(key);
            if (value == JsonToken.START_OBJECT && keys.opened().contains(key)) {
                fill(tokens, key + ".", values, filled);
            } else if (column == null) {
                tokens.skipChildren();
            } else if (filled.get(column)) {
                throw new InputException(place(tokens.currentTokenLocation().getLineNr()) + ": the key \"" + key
                        + "\" occurs twice. Rename one of them.");
            } else {
                filled.set(column);
                values[column] = value.isStructStart() ? json(tokens) : scalar(tokens);
            }
        }
    }

    private static @Nullable String scalar(JsonParser tokens) throws IOException {
        return tokens.hasToken(JsonToken.VALUE_NULL) || tokens.getTextLength() == 0 ? null : tokens.getText();
    }

    private static String json(JsonParser tokens) throws IOException {
        var text = new StringWriter();
        try (JsonGenerator copy = JSON.createGenerator(text)) {
            copy.copyCurrentStructure(tokens);
        }
        return text.toString();
    }
}
