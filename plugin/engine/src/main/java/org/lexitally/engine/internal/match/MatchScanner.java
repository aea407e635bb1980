package org.lexitally.engine.internal.match;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.internal.negation.Scopes;

/** Passes on the matches of a text with their tokens and cues, for an operation that weighs them itself. For one thread. */
public final class MatchScanner {
    private final TextScorer.Worker worker;
    private TextScorer.@Nullable LanguageCounter current;

    /** Receives a text in portions, each of which is whole sentences unless one has tens of thousands of tokens. */
    public interface Listener {
        /**
         * What a match of the tokens from {@code first} to {@code end} adds to one category. Matches come from the left.
         *
         * @param lead where the words start that the entry needs before its first token
         */
        void match(double weight, int lead, int first, int end);

        /** Whether the portion's cues are worth finding, now that its matches are known. */
        boolean needsScopes();

        /**
         * The tokens from {@code first} to {@code end} are done.
         *
         * @param scopes null where the scorer looks for no cues, or they are not needed, or no cue or question mark acts here
         */
        void endPortion(@Nullable Scopes scopes, int first, int end);
    }

    public MatchScanner(TextScorer scorer, Listener listener) {
        worker = scorer.new Worker(null, listener);
    }

    /** Turns to the language of the next text, and returns whether it can be scored. */
    public boolean open(String language) {
        current = worker.open(language);
        return current.counter() != null;
    }

    /** Scans that text, or a part of it, and returns its number of words. */
    public int scan(String text) {
        TextScorer.LanguageCounter own = Objects.requireNonNull(current);
        return Objects.requireNonNull(own.counter()).count(text, own.totals()).words();
    }
}
