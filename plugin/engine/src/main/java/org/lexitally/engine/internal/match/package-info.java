/**
 * Matches the entries of a dictionary in the words of a text, and counts the matches.
 *
 * <p>{@code MatcherBuilder} compiles a language's entries into a {@code Matcher}, which threads share. A pattern is one
 * token of an entry, a phrase is a run of patterns, and a rule says what a phrase adds to which slots, the numbered
 * categories. A {@code MatchCounter} applies them on one thread. {@code TextScorer} is the entry for one text, {@code
 * Scorer} adds a table's columns and warnings, and {@code ScoreTable} writes the rows of the two scoring operations.
 */
@NullMarked
package org.lexitally.engine.internal.match;

import org.jspecify.annotations.NullMarked;
