package org.lexitally.engine.ops.text.translate;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/** What one run sends for one pair of languages, and what came of it. */
final class LanguagePair {
    final Language source;
    final Protocol.Direction direction;
    final CacheFile cacheFile;

    /** The pieces that the cache lacks, in the order of their rows. */
    final Map<Digest, String> toSend = new LinkedHashMap<>();

    /** Why a piece has no translation. */
    final Map<Digest, String> problems = new ConcurrentHashMap<>();

    /** Set where the service refuses this pair of languages: the problem of all its pieces. */
    volatile @Nullable String refusal;

    /** Whether the service has translated between these languages in this run. */
    volatile boolean hasTranslated;

    final AtomicInteger failedInARow = new AtomicInteger();

    private String longestTranslated = "";

    LanguagePair(Language source, Protocol.Direction direction, CacheFile cacheFile) {
        this.source = source;
        this.direction = direction;
        this.cacheFile = cacheFile;
    }

    synchronized void noteTranslated(String piece) {
        longestTranslated = piece.length() > longestTranslated.length() ? piece : longestTranslated;
    }

    /** The longest of the table's pieces that is in the cache, or an empty string. */
    synchronized String longestTranslated() {
        return longestTranslated;
    }

    @Override
    public String toString() {
        return "from " + direction.source() + " to " + direction.target();
    }
}
