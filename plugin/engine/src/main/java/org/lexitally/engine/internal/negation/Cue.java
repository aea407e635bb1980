package org.lexitally.engine.internal.negation;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/**
 * One row of a table of cues.
 *
 * @param text written like a dictionary's entry, with maybe one gap for a few words: {@code ne … pas}
 * @param language null where the cue serves every language
 * @param before how many words before the cue it can reach
 * @param after how many words after it
 * @param factor what it multiplies a weight by
 */
public record Cue(String text, CueRole role, @Nullable Language language, int before, int after, double factor) {
    private static final Pattern GAP = Pattern.compile("\\s*(?:…|\\.{3,})\\s*");

    /** The text before the gap and the text after it, or just the text. */
    public List<String> parts() {
        return List.of(GAP.split(text, -1));
    }

    /** Whether a text reads differently with this cue, even if it has no other. */
    public boolean acts() {
        return role.hasScope() || role == CueRole.CONTRAST;
    }
}
