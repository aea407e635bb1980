package org.lexitally.engine.translation;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/**
 * Apertium's server, APy. Apertium marks a word that it does not know with {@code *}, cannot translate with {@code @}
 * and cannot inflect with {@code #}, which would score as mentions and hashtags. The server's own switch removes only
 * the stars, and the writer's with them. So the writer's signs travel as stand-ins, and all marks are removed here.
 */
final class ApertiumProtocol implements Protocol {
    private static final String SIGNS = "*#@";

    /** Noncharacters, which {@link Pieces} leaves in no text. */
    private static final String STAND_INS = "\ufdd0\ufdd1\ufdd2";

    /** Not the sign inside an e-mail address, which Apertium needs to leave the address alone. */
    private static final Pattern MARK = Pattern.compile("[*#]|(?<![\\p{L}\\p{N}])@");

    /** It takes one text. When busy, it cuts a text into parts of 1,000 characters and drops all but ten. */
    @Override
    public Limits limits() {
        return new Limits(1_000, 1, 1_000);
    }

    /** The server turns two-letter codes into its own three-letter ones. */
    @Override
    public Direction direction(Language source, Language target) {
        return new Direction(Codes.base(source), Codes.base(target));
    }

    /** Without the format, it reads the text as HTML. */
    @Override
    public Request request(List<String> texts, Direction direction, String key) {
        String text =
                MARK.matcher(texts.get(0)).replaceAll(sign -> StringUtils.replaceChars(sign.group(), SIGNS, STAND_INS));
        return new Request(
                "/translate",
                Map.of("Content-Type", "application/x-www-form-urlencoded"),
                "format=txt&langpair=" + direction.source() + "%7C" + direction.target() + "&q="
                        + URLEncoder.encode(text, StandardCharsets.UTF_8));
    }

    @Override
    public List<@Nullable String> translations(Json reply) {
        String text = reply.get("responseData").get("translatedText").text();
        return text == null
                ? List.of()
                : List.of(StringUtils.replaceChars(MARK.matcher(text).replaceAll(""), STAND_INS, SIGNS));
    }

    @Override
    public @Nullable String explanation(Json reply) {
        return reply.get("explanation").text();
    }
}
