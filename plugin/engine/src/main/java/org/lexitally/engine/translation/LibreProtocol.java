package org.lexitally.engine.translation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/** LibreTranslate. */
final class LibreProtocol implements Protocol {

    /** Its operator sets the limits, by default none. These keep a request short on a laptop's processor. */
    @Override
    public Limits limits() {
        return new Limits(2_000, 16, 2_000);
    }

    /** The names of its models, which it takes beside the tags that it lists for them. */
    @Override
    public Direction direction(Language source, Language target) {
        return new Direction(code(source), target.tag().equals("pt-BR") ? "pb" : code(target));
    }

    private static String code(Language language) {
        return Codes.isTraditionalChinese(language)
                ? "zt"
                : language.code().equals("fil") ? "tl" : Codes.base(language);
    }

    /** It reads a key from no header. In the body, the key at least stays out of the addresses that servers log. */
    @Override
    public Request request(List<String> texts, Direction direction, String key) {
        Map<String, Object> fields = new HashMap<>(
                Map.of("q", texts, "source", direction.source(), "target", direction.target(), "format", "text"));
        if (!key.isEmpty()) {
            fields.put("api_key", key);
        }
        return new Request("/translate", Map.of("Content-Type", Json.MEDIA_TYPE), Json.write(fields));
    }

    @Override
    public List<@Nullable String> translations(Json reply) {
        return reply.get("translatedText").items().stream().map(Json::text).toList();
    }

    @Override
    public @Nullable String explanation(Json reply) {
        return reply.get("error").text();
    }
}
