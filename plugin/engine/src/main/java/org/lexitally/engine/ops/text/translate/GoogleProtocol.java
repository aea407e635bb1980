package org.lexitally.engine.ops.text.translate;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/** Cloud Translation Basic (v2), the edition that takes an API key. */
final class GoogleProtocol extends Protocol {

    /** It takes 128 texts, and recommends 5,000 characters for a request. */
    GoogleProtocol() {
        super(new SizeLimits(5_000, 128, 5_000), "fr-CA", "pt-PT");
    }

    @Override
    Direction direction(Language source, Language target) {
        boolean regional = targetVariants.contains(target.tag());
        return new Direction(code(source), regional ? target.tag() : code(target));
    }

    private static String code(Language language) {
        return switch (LanguageCodes.base(language)) {
            case "zh" -> language.isTraditionalChinese() ? "zh-TW" : "zh-CN";
            case "nb" -> "no";
            case "fil" -> "tl";
            case "kok" -> "gom";
            case "mni" -> "mni-Mtei";
            default -> language.code();
        };
    }

    /** Without the format, it reads the texts as HTML and writes an apostrophe as an entity. */
    @Override
    Request request(List<String> texts, Direction direction, String key) {
        return new Request(
                "/language/translate/v2",
                Map.of("Content-Type", Json.MEDIA_TYPE, "X-goog-api-key", key),
                Json.write(Map.of(
                        "q", texts, "source", direction.source(), "target", direction.target(), "format", "text")));
    }

    @Override
    List<@Nullable String> translations(Json reply) {
        return reply.get("data").get("translations").items().stream()
                .map(item -> item.get("translatedText").text())
                .toList();
    }

    @Override
    @Nullable
    String explanation(Json reply) {
        return reply.get("error").get("message").text();
    }
}
