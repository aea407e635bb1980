/**
 * Machine translation through a web service. {@link org.lexitally.engine.ops.text.translate.Translator} collects the
 * texts that the {@link org.lexitally.engine.ops.text.translate.TranslationCache} lacks, and afterwards fills the rows
 * from it. In between, {@code BatchSender} sends them and finds the causes of failures, {@code RetryingClient} repeats
 * requests within the cap, {@code ServiceClient} makes each request, and a {@code Protocol} knows one service's API.
 */
@NullMarked
package org.lexitally.engine.ops.text.translate;

import org.jspecify.annotations.NullMarked;
