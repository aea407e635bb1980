/** OpenNLP's model of 103 languages. No class here is loaded until a language is to be detected. */
@NullMarked
package org.lexitally.engine.internal.detect;

import org.jspecify.annotations.NullMarked;
