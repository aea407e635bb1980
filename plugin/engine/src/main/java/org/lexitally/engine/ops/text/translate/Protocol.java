package org.lexitally.engine.ops.text.translate;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/** One service's API: its limits, its language codes, and the form of its requests and replies. */
abstract class Protocol {

    /** Lengths are in UTF-16 units, of which none takes more than three bytes in a request. */
    record SizeLimits(int textLength, int requestTexts, int requestLength) {}

    /** Two languages, in the service's own codes. */
    record Direction(String source, String target) {}

    /** A POST. It holds the key, so it does not print itself. */
    record Request(String path, Map<String, String> headers, String body) {
        @Override
        public String toString() {
            return "POST " + path;
        }
    }

    final SizeLimits limits;

    /** The regional variants that it can write, as tags. */
    final List<String> targetVariants;

    Protocol(SizeLimits limits, String... targetVariants) {
        this.limits = limits;
        this.targetVariants = List.of(targetVariants);
    }

    /** The target is a language with no region, one of those variants, or Chinese. */
    abstract Direction direction(Language source, Language target);

    /** The key is empty where there is none. */
    abstract Request request(List<String> texts, Direction direction, String key);

    /** The translations in a reply, with null in place of any that is not a string. */
    abstract List<@Nullable String> translations(Json reply);

    /** The service's own words in an error reply. */
    abstract @Nullable String explanation(Json reply);

    /**
     * The failure that an {@link #explanation} stands for, or null where it says no more than the status does.
     *
     * @param said the status and the words, for the end of a message
     */
    @Nullable
    Failure failure(int status, String words, String said) {
        return null;
    }
}
