package org.lexitally.engine.ops.text.translate;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.ops.text.translate.Failure.Kind;
import org.lexitally.engine.text.Language;

/** LibreTranslate. */
final class LibreProtocol extends Protocol {
    /** As in "Slowdown: 20 per 1 minute". Each text of a batch counts as a request. */
    private static final Pattern RATE = Pattern.compile("(\\d{1,9}) per (?:(?:1 )?(minute)|(?:\\d+ )?(?:hour|day))");

    /** The words are the same for too many texts and for one that is too long. */
    private static final Pattern SIZE = Pattern.compile("exceeds (?:text|character) limit \\((\\d{1,9})\\)");

    private static final String BANNED = "Too many request limits violations";

    /** Its operator sets the limits, by default none. These keep a request short on a laptop's processor. */
    LibreProtocol() {
        super(new SizeLimits(2_000, 16, 2_000), "pt-BR");
    }

    /** Uses the codes of LibreTranslate's models, such as pb and zt, which it accepts as well as the tags that it lists. */
    @Override
    Direction direction(Language source, Language target) {
        return new Direction(code(source), target.tag().equals("pt-BR") ? "pb" : code(target));
    }

    private static String code(Language language) {
        return language.isTraditionalChinese()
                ? "zt"
                : language.code().equals("fil") ? "tl" : LanguageCodes.base(language);
    }

    /** It reads a key from no header. In the body, the key at least stays out of the addresses that servers log. */
    @Override
    Request request(List<String> texts, Direction direction, String key) {
        Map<String, Object> fields = new HashMap<>(
                Map.of("q", texts, "source", direction.source(), "target", direction.target(), "format", "text"));
        if (!key.isEmpty()) {
            fields.put("api_key", key);
        }
        return new Request("/translate", Map.of("Content-Type", Json.MEDIA_TYPE), Json.write(fields));
    }

    @Override
    List<@Nullable String> translations(Json reply) {
        return reply.get("translatedText").items().stream().map(Json::text).toList();
    }

    @Override
    @Nullable
    String explanation(Json reply) {
        return reply.get("error").text();
    }

    /** It sends no Retry-After, and forgives one refused request in ten minutes. */
    @Override
    @Nullable
    Failure failure(int status, String words, String said) {
        if (status == 403 && words.contains(BANNED)) {
            return new Failure(
                    Kind.BUSY,
                    "has banned this computer for a while, for passing its rate limit too often" + said,
                    Duration.ofMinutes(10));
        }
        Matcher rate = RATE.matcher(words);
        if (status == 429 && rate.find()) {
            String message = "limits the rate of requests, and counts each text as one" + said;
            return rate.group(2) == null
                    ? new Failure(Kind.BUSY, message, Duration.ofHours(1))
                    : new Failure(Kind.BUSY, message, Duration.ZERO, Integer.parseInt(rate.group(1)));
        }
        Matcher size = SIZE.matcher(words);
        return status == 400 && size.find()
                ? new Failure(
                        Kind.TOO_LARGE, "refused the request" + said, Duration.ZERO, Integer.parseInt(size.group(1)))
                : null;
    }
}
