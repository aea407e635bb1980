/** Matches the entries of a dictionary in the words of a text, and counts the matches. */
@NullMarked
package org.lexitally.engine.internal.match;

import org.jspecify.annotations.NullMarked;
