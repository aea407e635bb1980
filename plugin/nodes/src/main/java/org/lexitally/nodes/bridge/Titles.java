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
    public static final String NGRAMS = "Words in a row";
    public static final String STEMMING = "Stemming";
    public static final String SEGMENTS = "Number";
    public static final String DELIMITER = "Delimiter";
    public static final String CONTEXT = "Words of context";
    public static final String SPEAKER = "Speaker column";
    public static final String EDITION = "Edition";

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
