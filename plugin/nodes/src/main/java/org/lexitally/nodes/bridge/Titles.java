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
    public static final String STOP_WORDS = "Stop words";
    public static final String NGRAMS = "N-gram size";
    public static final String STEMMING = "Stemming";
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

            case STOP_WORDS -> inDialog(STOP_WORDS);
            case NGRAMS -> inDialog(NGRAMS);
            case STEMMING -> inDialog(STEMMING);
            case SEGMENTS -> inDialog(SEGMENTS);
            case DELIMITER -> inDialog(DELIMITER);
            case CONTEXT -> inDialog(CONTEXT);
            case SPEAKER -> inDialog(SPEAKER);
            case EDITION -> inDialog(EDITION);

            case CONFIDENCE -> inDialog(CONFIDENCE) + ", under the advanced settings";
        };
    }

    private static String inDialog(String title) {
        return '"' + title + "\" in the dialog";
    }
}
