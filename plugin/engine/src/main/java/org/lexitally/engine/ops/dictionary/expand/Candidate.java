package org.lexitally.engine.ops.dictionary.expand;

import org.jspecify.annotations.Nullable;

/**
 * A suggested entry.
 *
 * @param word its word, or for a wildcard the commonest that it would add
 * @param catches for a wildcard, all the words that it would catch
 */
record Candidate(
        String entry,
        Word word,
        double similarity,
        int count,
        @Nullable String catches,
        String reason) {}
