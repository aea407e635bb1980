/**
 * Machine translation through a web service. {@link org.lexitally.engine.ops.text.translate.Translator} plans what must be
 * sent, {@code BatchSender} sends it and decides whose fault a failure is, {@code Requester} repeats requests within the cap, a {@code Protocol} knows one service's API, and
 * every good reply goes into the {@link org.lexitally.engine.ops.text.translate.TranslationCache}, from which the rows are
 * then filled.
 */
@NullMarked
package org.lexitally.engine.ops.text.translate;

import org.jspecify.annotations.NullMarked;
