package org.lexitally.engine.translation;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One run's work for one pair of languages. */
final class Route {
    final Protocol.Direction direction;
    final Shelf shelf;

    /** The pieces that the cache lacks, in the order of their rows. */
    final Map<Digest, String> wanted = new LinkedHashMap<>();

    /** Why a piece has no translation. */
    final Map<Digest, String> problems = new ConcurrentHashMap<>();

    /** Why no piece can have one. */
    volatile @Nullable String closed;

    /** Whether the service has translated between these languages in this run. */
    volatile boolean proven;

    Route(Protocol.Direction direction, Shelf shelf) {
        this.direction = direction;
        this.shelf = shelf;
    }
}
