/** Text files as people save them: decoding, and CSV with any usual separator, decimal mark or title. */
@NullMarked
package org.lexitally.engine.file;

import org.jspecify.annotations.NullMarked;
