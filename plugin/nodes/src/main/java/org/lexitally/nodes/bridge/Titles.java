package org.lexitally.nodes.bridge;

import org.knime.core.node.InvalidSettingsException;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;

/** What dialogs call the engine's options, so that an error can name the one that fixes it. */
public final class Titles {
    public static final String ENCODING = "Encoding";
    public static final String TEXT_COLUMN = "Text column";
    public static final String LANGUAGE = "Language";
    public static final String LANGUAGE_COLUMN = "Language column";
    public static final String CATEGORIES = "Categories";
    public static final String GROUP = "Group column";
    public static final String VARIABLES = "Variables";
    public static final String TARGET = "Target column";
    public static final String RATER = "Rater column";
    public static final String FORM = "Form of the ICC";
    public static final String CONFIDENCE = "Confidence level";
    public static final String NGRAMS = "N-gram size";
    public static final String SEGMENTS = "Number";
    public static final String DELIMITER = "Delimiter";
    public static final String CONTEXT = "Words of context";
    public static final String SPEAKER = "Speaker column";
    public static final String EDITION = "Edition";
    public static final String FORMAT = "Format";
    public static final String LAYOUT = "Layout";
    public static final String SEPARATOR = "Separator";
    public static final String ENTRY_COLUMNS = "Entry columns";
    public static final String CATEGORY_COLUMNS = "Category columns";
    public static final String WEIGHT_COLUMNS = "Weight columns";
    public static final String KEEP_UNDECLARED = "Keep undeclared categories";
    public static final String ADOPT_OVERLAP = "Adopt the format's overlap rule";
    public static final String OVERWRITE = "Overwrite";
    public static final String UNMATCHED_WORDS = "Unmatched words";
    public static final String CLASS_COLUMN = "True language column";
    public static final String PROBABILITIES = "Probability columns";
    public static final String X_COLUMN = "First component";
    public static final String Y_COLUMN = "Second component";
    public static final String THRESHOLD = "Threshold";
    public static final String SUGGESTIONS = "Suggestions";
    public static final String GAIN = "Smallest gain";
    public static final String SERVICE = "Service";
    public static final String SERVER = "Server address";
    public static final String KEY = "Credentials";
    public static final String TARGET_LANGUAGE = "Target language";
    public static final String CHARACTER_CAP = "Most characters to send";
    public static final String CACHE = "Cache folder";
    public static final String TIMEOUT = "Time-out in seconds";
    public static final String REFERENCE = "Reference rater";
    public static final String DIMENSIONS = "Dimensions";
    public static final String FEWEST_WORDS = "Fewest words";
    public static final String BOUND = "Equivalence bound";
    public static final String SCALE = "Scale";
    public static final String RATER_COLUMNS = "Rater columns";
    public static final String LEVELS = "Order of the ratings";
    public static final String METHOD = "Method";
    public static final String NEUTRAL = "Neutral point";
    public static final String NEUTRAL_BAND = "Neutral band";
    public static final String POSITIVE = "Positive category";
    public static final String NEGATIVE = "Negative category";
    public static final String NEGATED = "Negated matches";
    public static final String ALPHA = "Alpha of the bounded score";
    public static final String SAMPLE_SIZE = "Sample size";
    public static final String STRATA = "Stratify by";
    public static final String RATERS = "Number of raters";
    public static final String SUBJECT = "Subject column";
    public static final String ORDER = "Order column";
    public static final String BEHAVIOR = "Behavior column";
    public static final String REINFORCER = "Reinforcer column";
    public static final String BLOCK_SIZE = "Block size";
    public static final String PERMUTATIONS = "Permutations";

    private Titles() {}

    /** The mistake as KNIME shows it. */
    public static InvalidSettingsException refusal(InputException mistake) {
        String hint =
                mistake.option().map(option -> " (See " + place(option) + ".)").orElse("");
        return new InvalidSettingsException(mistake.getMessage() + hint, mistake);
    }

    private static String place(Option option) {
        return switch (option) {
            case DICTIONARY -> "the table at the Dictionary port";
            case ENCODING -> inDialog(ENCODING) + ", under the advanced settings";
            case TEXT_COLUMN -> inDialog(TEXT_COLUMN);
            case LANGUAGE -> inDialog(LANGUAGE);
            case LANGUAGE_COLUMN -> inDialog(LANGUAGE_COLUMN);
            case CATEGORIES -> inDialog(CATEGORIES);
            case GROUP -> inDialog(GROUP);
            case VARIABLES -> inDialog(VARIABLES);
            case TARGET -> inDialog(TARGET);
            case RATER -> inDialog(RATER);
            case FORM -> inDialog(FORM);
            case GAIN -> inDialog(GAIN);
            case CLASS_COLUMN -> inDialog(CLASS_COLUMN);
            case PROBABILITIES -> inDialog(PROBABILITIES);
            case X_COLUMN -> inDialog(X_COLUMN);
            case Y_COLUMN -> inDialog(Y_COLUMN);
            case THRESHOLD -> inDialog(THRESHOLD);
            case SUGGESTIONS -> inDialog(SUGGESTIONS);
            case UNMATCHED_WORDS -> inDialog(UNMATCHED_WORDS);
            case FORMAT, TARGET_FORMAT -> inDialog(FORMAT);
            case LAYOUT -> inDialog(LAYOUT);
            case SEPARATOR -> inDialog(SEPARATOR) + ", under the advanced settings";
            case ENTRY_COLUMNS -> inDialog(ENTRY_COLUMNS);
            case CATEGORY_COLUMNS -> inDialog(CATEGORY_COLUMNS);
            case WEIGHT_COLUMNS -> inDialog(WEIGHT_COLUMNS);
            case KEEP_UNDECLARED -> inDialog(KEEP_UNDECLARED) + ", under the advanced settings";
            case ADOPT_OVERLAP -> inDialog(ADOPT_OVERLAP);
            case OVERWRITE -> inDialog(OVERWRITE);
            case STOP_WORDS -> "the table at the Stop words port";
            case NGRAMS -> inDialog(NGRAMS);
            case SEGMENTS -> inDialog(SEGMENTS);
            case DELIMITER -> inDialog(DELIMITER);
            case CONTEXT -> inDialog(CONTEXT);
            case SPEAKER -> inDialog(SPEAKER);
            case EDITION -> inDialog(EDITION);
            case SERVICE -> inDialog(SERVICE);
            case SERVER -> inDialog(SERVER);
            case KEY -> inDialog(KEY);
            case TARGET_LANGUAGE -> inDialog(TARGET_LANGUAGE);
            case CHARACTER_CAP -> inDialog(CHARACTER_CAP);
            case CACHE -> inDialog(CACHE);
            case TIMEOUT -> inDialog(TIMEOUT);
            case REFERENCE -> inDialog(REFERENCE);
            case DIMENSIONS -> inDialog(DIMENSIONS);
            case FEWEST_WORDS -> inDialog(FEWEST_WORDS);
            case BOUND -> inDialog(BOUND);
            case SCALE -> inDialog(SCALE);
            case RATER_COLUMNS -> inDialog(RATER_COLUMNS);
            case LEVELS -> inDialog(LEVELS);
            case METHOD -> inDialog(METHOD);
            case NEUTRAL -> inDialog(NEUTRAL);
            case NEUTRAL_BAND -> inDialog(NEUTRAL_BAND);
            case POSITIVE -> inDialog(POSITIVE);
            case NEGATIVE -> inDialog(NEGATIVE);
            case CUES -> "the table at the Cues port";
            case NEGATED -> inDialog(NEGATED);
            case ALPHA -> inDialog(ALPHA);
            case SAMPLE_SIZE -> inDialog(SAMPLE_SIZE);
            case STRATA -> inDialog(STRATA);
            case RATERS -> inDialog(RATERS);
            case SUBJECT -> inDialog(SUBJECT);
            case ORDER -> inDialog(ORDER);
            case BEHAVIOR -> inDialog(BEHAVIOR);
            case REINFORCER -> inDialog(REINFORCER);
            case BLOCK_SIZE -> inDialog(BLOCK_SIZE);
            case PERMUTATIONS -> inDialog(PERMUTATIONS);
            case CONFIDENCE -> inDialog(CONFIDENCE) + ", under the advanced settings";
        };
    }

    private static String inDialog(String title) {
        return '"' + title + "\" in the dialog";
    }
}
