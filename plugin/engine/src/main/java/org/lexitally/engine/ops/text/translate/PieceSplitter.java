package org.lexitally.engine.ops.text.translate;

import com.ibm.icu.lang.UCharacter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.lexitally.engine.internal.text.Folding;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.TextSplitter;

/** Cleans a text, and splits it into pieces that are short enough for the service. For one thread. */
final class PieceSplitter {
    /** Control characters, half surrogate pairs and noncharacters, at which Apertium loses text. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "[\\x00-\\x08\\x0b\\x0c\\x0e-\\x1f\\x7f-\\x9f\\x{d800}-\\x{dfff}\\x{fdd0}-\\x{fdef}\\x{fffe}\\x{ffff}]");

    private final int longest;
    private final Map<Language, TextSplitter> splitters = new HashMap<>();

    PieceSplitter(int longest) {
        this.longest = longest;
    }

    /** Makes texts equal that differ only in how they were saved. It drops soft hyphens, which hide words from a service. */
    static String clean(String text) {
        String plain = text.replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace("\u00ad", "")
                .replace("\ufeff", "");
        String composed = Folding.composed(NOT_TEXT.matcher(plain).replaceAll(" "));
        int start = afterSpace(composed, 0);
        return composed.substring(start, beforeSpace(composed, start, composed.length()));
    }

    /** Each piece of a clean text has as many whole sentences as fit. A sentence that is too long is cut at a space. */
    List<TextPiece> split(String text, Language language) {
        if (text.length() <= longest) {
            return List.of(new TextPiece("", text));
        }
        int[] ends = splitters.computeIfAbsent(language, TextSplitter::new).sentences(text).stream()
                .mapToInt(TextSplitter.Sentence::end)
                .toArray();
        List<TextPiece> pieces = new ArrayList<>();
        int next = 0;
        for (int done = 0; done < text.length(); ) {
            int start = afterSpace(text, done);
            int end = text.length() - start <= longest ? text.length() : start;
            for (; next < ends.length && ends[next] - start <= longest; next++) {
                end = Math.max(end, ends[next]);
            }
            end = end > start ? end : withinSentence(text, start);
            String gap = start > done || done == 0 ? text.substring(done, start) : " ";
            pieces.add(new TextPiece(gap, text.substring(start, end)));
            done = end;
        }
        return pieces;
    }

    private int withinSentence(String text, int start) {
        int limit = start + longest;
        for (int at = limit; at > start; at--) {
            if (UCharacter.isUWhiteSpace(text.charAt(at)) || "，、；".indexOf(text.charAt(at - 1)) >= 0) {
                return beforeSpace(text, start, at);
            }
        }
        return Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
    }

    private static int afterSpace(String text, int from) {
        int at = from;
        while (at < text.length() && UCharacter.isUWhiteSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int beforeSpace(String text, int start, int from) {
        int at = from;
        while (at > start && UCharacter.isUWhiteSpace(text.charAt(at - 1))) {
            at--;
        }
        return at;
    }
}
