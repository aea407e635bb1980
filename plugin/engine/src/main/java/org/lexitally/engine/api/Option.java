package org.lexitally.engine.api;

import java.util.Locale;

/** A setting that can fix an error. A node names it by its dialog label, a command by its flag. */
public enum Option implements Argument {
    ENCODING,
    GROUP,
    FORM,
    NGRAMS,
    SEGMENTS,
    DELIMITER,
    CONTEXT,
    SPEAKER,
    EDITION,
    FORMAT,
    LAYOUT,
    SEPARATOR,
    ENTRY_COLUMNS,
    CATEGORY_COLUMNS,
    WEIGHT_COLUMNS,
    FURTHER_CATEGORIES,
    CATEGORY_NAMES,
    SHEETS,
    HEADER,
    SKIP_LINES,
    COMMENT_SIGN,
    WILDCARDS,
    LISTS,
    LIST_SEPARATORS,
    CATEGORY_LISTS,
    STEMS,
    IGNORE_WEIGHTS,
    KEEP_UNDECLARED,
    ADOPT_OVERLAP,
    OVERWRITE,
    TARGET_FORMAT,
    UNMATCHED_WORDS,
    CLASS_COLUMN,
    PROBABILITIES,
    X_COLUMN,
    Y_COLUMN,
    THRESHOLD,
    SUGGESTIONS,
    GAIN,
    SERVICE,
    SERVER,
    KEY,
    TARGET_LANGUAGE,
    CHARACTER_CAP,
    CACHE,
    TIMEOUT,
    DIMENSIONS,
    FEWEST_WORDS,
    SCALE,
    RATER_COLUMNS,
    LEVELS,
    METHOD,
    NEUTRAL,
    NEUTRAL_BAND,
    POSITIVE,
    NEGATIVE,
    NEGATED,
    ALPHA,
    SAMPLE_SIZE,
    STRATA,
    RATERS,
    SUBJECT,
    ORDER,
    BEHAVIOR,
    REINFORCER,
    BLOCK_SIZE,
    PERMUTATIONS;

    @Override
    public String key() {
        return switch (this) {
            case FORMAT -> "dictionary-format";
            case SEPARATOR -> "dictionary-separator";
            case HEADER -> "dictionary-header";
            case TARGET_FORMAT -> "to";
            default -> name().toLowerCase(Locale.ROOT).replace('_', '-');
        };
    }

    @Override
    public String title() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
