package org.lexitally.nodes.bridge;

import java.util.stream.Collectors;
import org.knime.core.node.InvalidSettingsException;
import org.lexitally.engine.sheet.Reading;
import org.lexitally.engine.sheet.SheetLayout;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Setting;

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
    public static final String FURTHER_CATEGORIES = "Further category columns";
    public static final String CATEGORY_NAMES = "Category names";
    public static final String SHEETS = "Sheets";
    public static final String HEADER = "Header";
    public static final String SKIP_LINES = "Lines to skip";
    public static final String COMMENT_SIGN = "Comment sign";
    public static final String WILDCARDS = "Stars are wildcards";
    public static final String LISTS = "Cells list several entries";
    public static final String LIST_SEPARATORS = "Separators within cells";
    public static final String CATEGORY_LISTS = "Cells list several categories";
    public static final String STEMS = "Entries are stems";
    public static final String IGNORE_WEIGHTS = "Ignore weights";
    public static final String KEEP_UNDECLARED = "Keep undeclared categories";
    public static final String ADOPT_OVERLAP = "Accept changed scores";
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

    // The choices that advice may name.
    public static final String LONG_LAYOUT = "Long: a row for each entry and category";
    public static final String WIDE_LAYOUT = "Wide: a column of marks for each category";
    public static final String LINES_LAYOUT = "One category a line";
    public static final String COLUMNS_LAYOUT = "One category a column";
    public static final String LIST_LAYOUT = "Word list";
    public static final String HEADINGS_LAYOUT = "Headings between the entries";
    public static final String TABLE_FORMAT = "Table, word list or LIWC .dicx";
    public static final String TWO_HEADERS = "Two rows";

    private Titles() {}

    /** The mistake as KNIME shows it. */
    public static InvalidSettingsException refusal(InputException mistake) {
        String hint = mistake.advice().isEmpty()
                ? mistake.option()
                        .map(option -> " (See " + place(option) + ".)")
                        .orElse("")
                : mistake.advice().stream()
                        .map(setting ->
                                "\n  " + place(setting.option()).replace(" in the dialog", "") + ": " + label(setting))
                        .collect(Collectors.joining("", "\nIf that is right, set in the dialog:", ""));
        return new InvalidSettingsException(mistake.getMessage() + hint, mistake);
    }

    private static String label(Setting setting) {
        return switch (setting.option()) {
            case LAYOUT -> layout(Reading.AUTO.with(setting).layout());
            case FORMAT -> TABLE_FORMAT;
            case HEADER, WILDCARDS, LISTS, CATEGORY_LISTS, STEMS ->
                setting.value().equals("two") ? TWO_HEADERS : setting.value().equals("yes") ? "Yes" : "No";
            default -> String.join(", ", setting.values());
        };
    }

    private static String layout(SheetLayout layout) {
        return switch (layout) {
            case AUTO, LONG -> LONG_LAYOUT;
            case WIDE -> WIDE_LAYOUT;
            case LINES -> LINES_LAYOUT;
            case COLUMNS -> COLUMNS_LAYOUT;
            case LIST -> LIST_LAYOUT;
            case HEADINGS -> HEADINGS_LAYOUT;
        };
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
            case ENTRY_COLUMNS -> inDialog(ENTRY_COLUMNS);
            case CATEGORY_COLUMNS -> inDialog(CATEGORY_COLUMNS);
            case WEIGHT_COLUMNS -> inDialog(WEIGHT_COLUMNS);
            case FURTHER_CATEGORIES -> inDialog(FURTHER_CATEGORIES);
            case SHEETS -> inDialog(SHEETS);
            case HEADER -> inDialog(HEADER);
            case SEPARATOR, CATEGORY_NAMES, SKIP_LINES, COMMENT_SIGN, WILDCARDS, LISTS -> advanced(option);
            case LIST_SEPARATORS, CATEGORY_LISTS, STEMS, IGNORE_WEIGHTS, KEEP_UNDECLARED -> advanced(option);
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

    /** Of the dictionary readers' advanced settings. */
    private static String advanced(Option option) {
        String title =
                switch (option) {
                    case SEPARATOR -> SEPARATOR;
                    case CATEGORY_NAMES -> CATEGORY_NAMES;
                    case SKIP_LINES -> SKIP_LINES;
                    case COMMENT_SIGN -> COMMENT_SIGN;
                    case WILDCARDS -> WILDCARDS;
                    case LISTS -> LISTS;
                    case LIST_SEPARATORS -> LIST_SEPARATORS;
                    case CATEGORY_LISTS -> CATEGORY_LISTS;
                    case STEMS -> STEMS;
                    case IGNORE_WEIGHTS -> IGNORE_WEIGHTS;
                    case KEEP_UNDECLARED -> KEEP_UNDECLARED;
                    default -> throw new IllegalArgumentException(option.name());
                };
        return inDialog(title) + ", under the advanced settings";
    }

    private static String inDialog(String title) {
        return '"' + title + "\" in the dialog";
    }
}
