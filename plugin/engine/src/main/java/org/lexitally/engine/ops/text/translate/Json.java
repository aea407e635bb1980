package org.lexitally.engine.ops.text.translate;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value in a reply. Whatever a reply lacks, or has in another form, reads as absent. */
record Json(@Nullable Object value) {
    static final String MEDIA_TYPE = "application/json; charset=utf-8";

    static Json parse(byte[] reply) {
        try {
            return new Json(JSON.std.anyFrom(reply));
        } catch (IOException notJson) {
            return new Json(null);
        }
    }

    static String write(Map<String, ?> fields) {
        try {
            return JSON.std.asString(fields);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Json get(String field) {
        return new Json(value instanceof Map<?, ?> fields ? fields.get(field) : null);
    }

    List<Json> items() {
        return value instanceof List<?> items ? items.stream().map(Json::new).toList() : List.of();
    }

    @Nullable
    String text() {
        return value instanceof String text ? text : null;
    }
}
