/**
 * What every operation is, takes and gives. An {@link org.lexitally.engine.api.Operation} declares its inputs, settings
 * and outputs, and runs in a {@link org.lexitally.engine.api.Context}.
 */
@NullMarked
package org.lexitally.engine.api;

import org.jspecify.annotations.NullMarked;
