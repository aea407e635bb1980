package org.lexitally.engine.ops.score.matches;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** A JSON array that is written an element at a time, with no objects in between. */
final class JsonArray {
    private static final JsonFactory FACTORY = new JsonFactory();

    private final StringWriter written = new StringWriter();
    private final JsonGenerator json;
    private int size;

    /** Writes one value. */
    interface Element {
        void writeTo(JsonGenerator json) throws IOException;
    }

    JsonArray() {
        try {
            json = FACTORY.createGenerator(written);
            json.writeStartArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns its index. */
    int add(Element element) {
        write(element);
        return size++;
    }

    int size() {
        return size;
    }

    int characters() {
        return written.getBuffer().length() + json.getOutputBuffered();
    }

    /** Ends the array. */
    String finish() {
        write(JsonGenerator::close);
        return written.toString();
    }

    private void write(Element element) {
        try {
            element.writeTo(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
