package org.lexitally.engine.ops.text.translate;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/**
 * Apertium's server, APy. Apertium marks a word that it does not know with {@code *}, cannot translate with {@code @}
 * and cannot inflect with {@code #}, which would score as mentions and hashtags. The server's own switch removes only
 * stars, including those of the original text. So the original's signs are sent as stand-ins, and marks are removed here.
 */
final class ApertiumProtocol extends Protocol {
    private static final String SIGNS = "*#@";

    /** Noncharacters, which {@link PieceSplitter} leaves in no text. */
    private static final String STAND_INS = "\ufdd0\ufdd1\ufdd2";

    /** Not the sign inside an e-mail address, which Apertium needs to leave the address alone. */
    private static final Pattern MARK = Pattern.compile("[*#]|(?<![\\p{L}\\p{N}])@");

    /** Serbian's two alphabets, letter by letter. Apertium reads only the Latin one. */
    private static final String[] CYRILLIC = "абвгдђежзијклљмнњопрстћуфхцчџшАБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ".split("");

    private static final String[] LATIN = ("a b v g d đ e ž z i j k l lj m n nj o p r s t ć u f h c č dž š"
                    + " A B V G D Đ E Ž Z I J K L Lj M N Nj O P R S T Ć U F H C Č Dž Š")
            .split(" ");

    /** It takes one text. When busy, it cuts a text into parts of 1,000 characters and drops all but ten. */
    ApertiumProtocol() {
        super(new SizeLimits(1_000, 1, 1_000));
    }

    /** Bosnian, Croatian and Serbian are one language to read, and three to write. */
    @Override
    Direction direction(Language source, Language target) {
        String standard = code(target).equals("hbs") ? "_" + target.code().toUpperCase(Locale.ROOT) : "";
        return new Direction(code(source), code(target) + standard);
    }

    /** The server turns two-letter codes into three-letter ones, but its language pairs use other codes for these. */
    private static String code(Language language) {
        return switch (language.code()) {
            case "bs", "hr", "sr" -> "hbs";
            case "ms" -> "zlm";
            case "az" -> "aze";
            case "ku" -> "kmr";
            default -> LanguageCodes.base(language);
        };
    }

    /** Without the format, it reads the text as HTML. */
    @Override
    Request request(List<String> texts, Direction direction, String key) {
        String readable = direction.source().equals("hbs")
                ? StringUtils.replaceEach(texts.get(0), CYRILLIC, LATIN)
                : texts.get(0);
        String text =
                MARK.matcher(readable).replaceAll(sign -> StringUtils.replaceChars(sign.group(), SIGNS, STAND_INS));
        return new Request(
                "/translate",
                Map.of("Content-Type", "application/x-www-form-urlencoded"),
                "format=txt&langpair=" + direction.source() + "%7C" + direction.target() + "&q="
                        + URLEncoder.encode(text, StandardCharsets.UTF_8));
    }

    @Override
    List<@Nullable String> translations(Json reply) {
        String text = reply.get("responseData").get("translatedText").text();
        return text == null
                ? List.of()
                : List.of(StringUtils.replaceChars(MARK.matcher(text).replaceAll(""), STAND_INS, SIGNS));
    }

    @Override
    @Nullable
    String explanation(Json reply) {
        return reply.get("explanation").text();
    }
}
