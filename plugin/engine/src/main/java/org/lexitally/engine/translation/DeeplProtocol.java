package org.lexitally.engine.translation;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/** DeepL's API v2, which reads plain text unless it is told otherwise. */
final class DeeplProtocol implements Protocol {
    /** Where the keys of free accounts, which end in {@code :fx}, are valid. */
    static final String FREE_ADDRESS = "https://api-free.deepl.com";

    /** A request may have 128 KiB. */
    @Override
    public Limits limits() {
        return new Limits(5_000, 50, 20_000);
    }

    /** A source has no variant, and some targets must have one. */
    @Override
    public Direction direction(Language source, Language target) {
        String variant =
                switch (target.code()) {
                    case "en" -> Codes.region(target).equals("GB") ? "-GB" : "-US";
                    case "pt" -> Codes.region(target).equals("PT") ? "-PT" : "-BR";
                    case "zh" -> Codes.isTraditionalChinese(target) ? "-HANT" : "-HANS";
                    case "es" -> Codes.region(target).equals("419") ? "-419" : "";
                    default -> "";
                };
        return new Direction(code(source), code(target) + variant);
    }

    private static String code(Language language) {
        return language.code().equals("fil") ? "TL" : Codes.base(language).toUpperCase(Locale.ROOT);
    }

    @Override
    public Request request(List<String> texts, Direction direction, String key) {
        return new Request(
                "/v2/translate",
                Map.of("Content-Type", Json.MEDIA_TYPE, "Authorization", "DeepL-Auth-Key " + key),
                Json.write(
                        Map.of("text", texts, "source_lang", direction.source(), "target_lang", direction.target())));
    }

    @Override
    public List<@Nullable String> translations(Json reply) {
        return reply.get("translations").items().stream()
                .map(item -> item.get("text").text())
                .toList();
    }

    @Override
    public @Nullable String explanation(Json reply) {
        return reply.get("message").text();
    }
}
