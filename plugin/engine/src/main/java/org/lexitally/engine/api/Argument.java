package org.lexitally.engine.api;

/** What a user gives an operation, and what an error can point to: a {@link Setting} or an {@link Input}. */
public interface Argument {
    /** A command's flag without its dashes, such as {@code text-column}. No two of an operation's are the same. */
    String key();

    /** What a node calls it, in its dialog or at its port. */
    String title();
}
