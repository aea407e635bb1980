package org.lexitally.engine.ops.score.matches;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.lexitally.engine.internal.match.MatchLister.Hit;
import org.lexitally.engine.internal.match.Scorer.CategoryColumn;

/**
 * Some texts with their scores and matches, as the JSON that {@code matches.js} reads. It has two parts, since a search
 * needs only the first.
 */
final class TextBatch {
    private final JsonArray texts = new JsonArray();
    private final JsonArray spans = new JsonArray();
    private final JsonArray credits = new JsonArray();

    /** By their first entry. */
    private final Map<String, List<Credit>> known = new HashMap<>();

    /** What a stretch of text adds to the categories. All occurrences of a word usually share one. */
    private record Credit(int index, List<Hit> hits) {
        boolean isOf(List<Hit> others, int from, int to) {
            boolean same = hits.size() == to - from;
            for (int at = from; same && at < to; at++) {
                Hit own = hits.get(at - from);
                same = own.column() == others.get(at).column() && haveSameCause(own, others.get(at));
            }
            return same;
        }
    }

    int size() {
        return texts.size();
    }

    int characters() {
        return texts.characters() + spans.characters();
    }

    /** The scores are the scorer's counts, after WC. */
    void add(
            List<String> ids,
            String language,
            String text,
            double[] scores,
            List<CategoryColumn> categories,
            List<Hit> hits) {
        texts.add(json -> {
            json.writeStartObject();
            json.writeFieldName("ids");
            json.writeArray(ids.toArray(String[]::new), 0, ids.size());
            json.writeStringField("language", language);
            json.writeStringField("text", text);
            json.writeFieldName("words");
            writeNumber(json, scores[0]);
            json.writeArrayFieldStart("counts");
            for (CategoryColumn category : categories) {
                if (scores[category.column()] != 0) {
                    json.writeNumber(category.column());
                    writeNumber(json, scores[category.column()]);
                }
            }
            json.writeEndArray();
            json.writeEndObject();
        });
        spans.add(json -> writeSpans(json, hits));
    }

    /** Ends the first part. A text's {@code counts} are pairs of a column and a count other than 0. */
    String texts() {
        return texts.finish();
    }

    /**
     * Ends the second part. Each text's {@code spans} are triples of a start, an end and an index into {@code credits}.
     * A credit has an array for each cause: the entry, its weight, its negator or null, and then the columns.
     */
    String matches() {
        return "{\"credits\":" + credits.finish() + ",\"spans\":" + spans.finish() + "}";
    }

    private void writeSpans(JsonGenerator json, List<Hit> hits) throws IOException {
        json.writeStartArray();
        for (int from = 0, to = 0; from < hits.size(); from = to) {
            Hit first = hits.get(from);
            while (to < hits.size()
                    && hits.get(to).start() == first.start()
                    && hits.get(to).end() == first.end()) {
                to++;
            }
            json.writeNumber(first.start());
            json.writeNumber(first.end());
            json.writeNumber(credit(hits, from, to));
        }
        json.writeEndArray();
    }

    private int credit(List<Hit> hits, int from, int to) {
        List<Credit> alike = known.computeIfAbsent(entry(hits.get(from)), unseen -> new ArrayList<>(2));
        for (Credit credit : alike) {
            if (credit.isOf(hits, from, to)) {
                return credit.index;
            }
        }
        List<Hit> own = List.copyOf(hits.subList(from, to));
        int index = credits.add(json -> writeCredit(json, own));
        alike.add(new Credit(index, own));
        return index;
    }

    private static void writeCredit(JsonGenerator json, List<Hit> hits) throws IOException {
        json.writeStartArray();
        for (int at = 0; at < hits.size(); ) {
            Hit first = hits.get(at);
            json.writeStartArray();
            json.writeString(entry(first));
            writeNumber(json, first.weight());
            json.writeString(first.negator());
            while (at < hits.size() && haveSameCause(first, hits.get(at))) {
                json.writeNumber(hits.get(at++).column());
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }

    private static boolean haveSameCause(Hit one, Hit other) {
        return Double.compare(one.weight(), other.weight()) == 0
                && entry(one).equals(entry(other))
                && Objects.equals(one.negator(), other.negator());
    }

    private static String entry(Hit hit) {
        return Objects.requireNonNull(hit.entry().text());
    }

    /** Most are whole, and those are much quicker to write. */
    private static void writeNumber(JsonGenerator json, double value) throws IOException {
        if (value == (int) value) {
            json.writeNumber((int) value);
        } else {
            json.writeNumber(value);
        }
    }
}
