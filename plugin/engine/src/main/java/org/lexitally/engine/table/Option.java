package org.lexitally.engine.table;

/** A setting that can fix an error. A node names it by its dialog label, a command by its flag. */
public enum Option {
    DICTIONARY,
    ENCODING,
    TEXT_COLUMN,
    LANGUAGE,
    LANGUAGE_COLUMN,
    CATEGORIES,
    GROUP,
    VARIABLES,
    TARGET,
    RATER,
    FORM,
    CONFIDENCE,
    STOP_WORDS,
    NGRAMS,
    STEMMING,
    SEGMENTS,
    DELIMITER,
    CONTEXT,
    SPEAKER,
    EDITION
}
