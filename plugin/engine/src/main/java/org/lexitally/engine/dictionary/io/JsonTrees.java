package org.lexitally.engine.dictionary.io;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.api.InputException;

/** Reads JSON as a {@link Tree}. It keeps repeated keys, and allows the comments and last commas that people type. */
final class JsonTrees {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private final String file;
    private final JsonParser tokens;

    private JsonTrees(String file, JsonParser tokens) {
        this.file = file;
        this.tokens = tokens;
    }

    /** Several values in a row, as in JSON Lines, are a list. */
    static Tree parse(String file, String text) {
        try (var tokens = JSON.createParser(text)) {
            List<Tree> values = new JsonTrees(file, tokens).values(0);
            return values.size() == 1 ? values.get(0) : new Tree(Tree.Kind.LIST, 1, "", null, values);
        } catch (JsonProcessingException e) {
            String place = file
                    + (e.getLocation() == null
                            ? ""
                            : ", line " + e.getLocation().getLineNr());
            String problem = e.getOriginalMessage()
                    .replaceFirst("(?: \\((?:start marker|for \\w+ starting) at |: enable `).*", "");
            throw new InputException(place + ": this is not valid JSON. " + problem + ".", ReadingSettings.FORMAT);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Tree> values(int depth) throws IOException {
        List<Tree> values = new ArrayList<>();
        String key = "";
        for (JsonToken token = tokens.nextToken(); token != null && !token.isStructEnd(); token = tokens.nextToken()) {
            long line = tokens.currentTokenLocation().getLineNr();
            Tree.checkDepth(file, line, depth);
            switch (token) {
                case FIELD_NAME -> key = tokens.getText();
                case START_OBJECT -> values.add(new Tree(Tree.Kind.MAPPING, line, key, null, values(depth + 1)));
                case START_ARRAY -> values.add(new Tree(Tree.Kind.LIST, line, key, null, values(depth + 1)));
                default -> values.add(Tree.scalar(line, key, token == JsonToken.VALUE_NULL ? null : tokens.getText()));
            }
        }
        return values;
    }
}
