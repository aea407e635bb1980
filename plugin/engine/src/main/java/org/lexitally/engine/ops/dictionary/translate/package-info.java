/**
 * Dictionary Translator. {@code LinkedWords} aligns the corpus and counts which source entries each word translates,
 * {@code EntrySelection} makes entries of that, and {@code EntryTranslations} reads those that a service translated.
 */
@NullMarked
package org.lexitally.engine.ops.dictionary.translate;

import org.jspecify.annotations.NullMarked;
