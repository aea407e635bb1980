package org.lexitally.engine.ops.score.matches;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.match.MatchLister.Hit;
import org.lexitally.engine.internal.match.Scorer.CategoryColumn;
import org.lexitally.engine.internal.page.PageData;

/**
 * Some texts with their scores and matches, as the JSON that {@code matches.js} reads. A text's {@code counts} are pairs
 * of a column and a count other than 0. Each of its {@code spans} is a start, an end, and indexes into {@code credits}.
 */
final class TextBatch {
    private final StringWriter written = new StringWriter();
    private final JsonGenerator json;
    private final Map<Credit, Integer> credits = new LinkedHashMap<>();
    private int texts;

    /** What a match adds to a category. Many matches share one. */
    private record Credit(
            String entry,
            int column,
            double weight,
            @Nullable String negator) {}

    TextBatch() {
        try {
            json = new JsonFactory().createGenerator(written);
            json.writeStartArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    int texts() {
        return texts;
    }

    int characters() {
        return written.getBuffer().length() + json.getOutputBuffered();
    }

    /** The scores are the scorer's counts, after WC. */
    void add(
            List<String> ids,
            String language,
            String text,
            double[] scores,
            List<CategoryColumn> categories,
            List<Hit> hits) {
        texts++;
        try {
            json.writeStartObject();
            json.writeFieldName("ids");
            json.writeArray(ids.toArray(String[]::new), 0, ids.size());
            json.writeStringField("language", language);
            json.writeStringField("text", text);
            json.writeFieldName("words");
            number(scores[0]);
            json.writeArrayFieldStart("counts");
            for (CategoryColumn category : categories) {
                if (scores[category.column()] != 0) {
                    json.writeNumber(category.column());
                    number(scores[category.column()]);
                }
            }
            json.writeEndArray();
            spans(hits);
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Most are whole, and those are much quicker to write. */
    private void number(double value) throws IOException {
        if (value == (int) value) {
            json.writeNumber((int) value);
        } else {
            json.writeNumber(value);
        }
    }

    private void spans(List<Hit> hits) throws IOException {
        json.writeArrayFieldStart("spans");
        for (int at = 0; at < hits.size(); ) {
            Hit first = hits.get(at);
            json.writeStartArray();
            json.writeNumber(first.start());
            json.writeNumber(first.end());
            while (at < hits.size()
                    && hits.get(at).start() == first.start()
                    && hits.get(at).end() == first.end()) {
                Hit hit = hits.get(at++);
                String entry = Objects.requireNonNull(hit.entry().text());
                var credit = new Credit(entry, hit.column(), hit.weight(), hit.negator());
                json.writeNumber(credits.computeIfAbsent(credit, unseen -> credits.size()));
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    /** Ends the batch. */
    String json() {
        try {
            json.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "{\"credits\":" + PageData.json(credits.keySet()) + ",\"texts\":" + written + "}";
    }
}
