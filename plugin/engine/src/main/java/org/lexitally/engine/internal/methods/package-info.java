/** Words what was done as a paragraph for a paper's methods section. */
@NullMarked
package org.lexitally.engine.internal.methods;

import org.jspecify.annotations.NullMarked;
