package org.lexitally.engine.ops.text.translate;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.text.Language;

/** One run's work for one pair of languages. */
final class LanguagePair {
    final Language source;
    final Protocol.Direction direction;
    final CacheFile cacheFile;

    /** The pieces that the cache lacks, in the order of their rows. */
    final Map<Digest, String> wanted = new LinkedHashMap<>();

    /** Why a piece has no translation. */
    final Map<Digest, String> problems = new ConcurrentHashMap<>();

    /** Why no piece can have one. */
    volatile @Nullable String closed;

    /** Whether the service has translated between these languages in this run. */
    volatile boolean proven;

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

    /** Of the table's pieces that are in the cache, or empty. */
    synchronized String longestTranslated() {
        return longestTranslated;
    }

    @Override
    public String toString() {
        return "from " + direction.source() + " to " + direction.target();
    }
}
