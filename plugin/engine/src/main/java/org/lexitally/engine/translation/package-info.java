/**
 * Machine translation through a web service. {@link org.lexitally.engine.translation.Translator} plans what must be
 * sent, {@code BatchSender} sends it and decides whose fault a failure is, {@code Requester} repeats requests within the cap, a {@code Protocol} knows one service's API, and
 * every good reply goes into the {@link org.lexitally.engine.translation.TranslationCache}, from which the rows are
 * then filled.
 */
@NullMarked
package org.lexitally.engine.translation;

import org.jspecify.annotations.NullMarked;
