package org.lexitally.engine.ops.text.translate;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/** DeepL's API v2, which reads plain text unless it is told otherwise. */
final class DeeplProtocol extends Protocol {
    /** Where the keys of free accounts, which end in {@code :fx}, are valid. */
    static final String FREE_ADDRESS = "https://api-free.deepl.com";

    /** A request may have 128 KiB. */
    DeeplProtocol() {
        super(
                new SizeLimits(5_000, 50, 20_000),
                "de-CH",
                "en-GB",
                "en-US",
                "es-419",
                "fa-AF",
                "fr-CA",
                "pt-BR",
                "pt-PT");
    }

    /** A source has no variant, and some targets must have one. */
    @Override
    Direction direction(Language source, Language target) {
        String code =
                switch (target.tag()) {
                    case "en" -> "EN-US";
                    case "pt" -> "PT-BR";
                    case "fa-AF" -> code(target);
                    default ->
                        targetVariants.contains(target.tag()) ? target.tag().toUpperCase(Locale.ROOT) : code(target);
                };
        String script = !code.equals("ZH") ? "" : target.isTraditionalChinese() ? "-HANT" : "-HANS";
        return new Direction(code(source), code + script);
    }

    /** For a few languages DeepL wants a narrower code than {@link Language} keeps, such as KMR for Kurdish. */
    private static String code(Language language) {
        return switch (language.code()) {
            case "fil" -> "TL";
            case "ku" -> "KMR";
            case "kok" -> "GOM";
            case "fa" -> LanguageCodes.region(language).equals("AF") ? "PRS" : "FA";
            default -> LanguageCodes.base(language).toUpperCase(Locale.ROOT);
        };
    }

    /** By default it ends a sentence at each line break, and so translates wrapped text line by line. */
    @Override
    Request request(List<String> texts, Direction direction, String key) {
        Map<String, Object> fields = new HashMap<>(Map.of("text", texts, "split_sentences", "nonewlines"));
        fields.put("source_lang", direction.source());
        fields.put("target_lang", direction.target());
        return new Request(
                "/v2/translate",
                Map.of("Content-Type", Json.MEDIA_TYPE, "Authorization", "DeepL-Auth-Key " + key),
                Json.write(fields));
    }

    @Override
    List<@Nullable String> translations(Json reply) {
        return reply.get("translations").items().stream()
                .map(item -> item.get("text").text())
                .toList();
    }

    @Override
    @Nullable
    String explanation(Json reply) {
        return reply.get("message").text();
    }
}
