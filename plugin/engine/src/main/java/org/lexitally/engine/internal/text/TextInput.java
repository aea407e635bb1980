package org.lexitally.engine.internal.text;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.csv.SurveyHeaders;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.TextSettings;

/** Where each row's text and language come from, checked against the table's columns. */
public final class TextInput {
    /** Far more than there are languages, and few enough to stop quickly at a column of ids or texts. */
    private static final int MOST_LABELS = 10_000;

    private final int textColumn;
    private final int languageColumn;
    private final String language;
    private final Options options;
    private final Profile profile;
    private final SurveyHeaders headers;

    /**
     * The settings of every operation on texts.
     *
     * @param languageColumn null where all rows have one language
     * @param language that language, or blank where it is not given
     */
    public record Options(
            String textColumn,
            @Nullable String languageColumn,
            String language,
            boolean ignoreAccents,
            SocialMedia social) {

        public static Options of(Settings settings) {
            String column = settings.get(TextSettings.LANGUAGE_COLUMN);
            String language = settings.get(TextSettings.LANGUAGE);
            if (!column.isEmpty() && !language.isBlank()) {
                throw new InputException(
                        "Give one language for all rows or a column of languages, and not both.",
                        TextSettings.LANGUAGE_COLUMN);
            }
            return new Options(
                    settings.get(TextSettings.TEXT_COLUMN),
                    column.isEmpty() ? null : column,
                    language,
                    settings.get(TextSettings.IGNORE_ACCENTS),
                    SocialMedia.of(settings));
        }

        /** Keeps links, mentions and hashtags. */
        public Options(String textColumn, @Nullable String languageColumn, String language, boolean ignoreAccents) {
            this(textColumn, languageColumn, language, ignoreAccents, SocialMedia.KEEP);
        }

        /** Where the texts' language comes from, for the methods. */
        public String describeLanguage() {
            return languageColumn != null
                    ? "from the column " + languageColumn
                    : language.isBlank() ? "as the dictionary's" : language;
        }
    }

    public TextInput(Columns columns, Settings settings) {
        this(columns, Options.of(settings), settings.get(TextSettings.PROFILE));
    }

    public TextInput(Columns columns, Options options, Profile profile) {
        textColumn = strings(columns, options.textColumn(), TextSettings.TEXT_COLUMN);
        String column = options.languageColumn();
        languageColumn = column == null ? -1 : strings(columns, column, TextSettings.LANGUAGE_COLUMN);
        if (languageColumn == textColumn) {
            throw new InputException(
                    "Column \"" + column + "\" cannot hold both the texts and their languages.",
                    TextSettings.LANGUAGE_COLUMN);
        }
        if (options.language().strip().equalsIgnoreCase("auto")) {
            throw new InputException(
                    "Only the two scorers detect languages themselves. Add a column of languages with Language Detector"
                            + " (the command detect), and choose that as the language column.",
                    TextSettings.LANGUAGE);
        }
        language = column != null || options.language().isBlank()
                ? ""
                : Language.require(options.language(), TextSettings.LANGUAGE).tag();
        this.options = options;
        this.profile = profile;
        headers = new SurveyHeaders(columns);
    }

    private static int strings(Columns columns, String name, Argument option) {
        int index = columns.require(name, option);
        Column column = columns.get(index);
        if (column.type() == ColumnType.DOCUMENT) {
            throw new InputException(
                    "Column \"" + name + "\" holds Text Processing documents, which show only their title as a string."
                            + " Put their text in a string column with Document Data Extractor, and choose that.",
                    option);
        }
        if (column.type() != ColumnType.TEXT) {
            throw new InputException("Column \"" + name + "\" does not hold strings. Choose one that does.", option);
        }
        return index;
    }

    /** Refuses a language column that already has too many different values, {@code known}. */
    public static void requireFewLabels(int known) {
        if (known >= MOST_LABELS) {
            throw new InputException(
                    "The language column has more than " + MOST_LABELS + " different values. Choose the column that"
                            + " holds languages.",
                    TextSettings.LANGUAGE_COLUMN);
        }
    }

    /** The index of the column that holds the texts. */
    public int textColumn() {
        return textColumn;
    }

    public @Nullable String text(Row row) {
        String text = row.text(textColumn);
        if (text != null) {
            headers.refuse(row, text);
        }
        return text;
    }

    /** The row's language as the user wrote it, or an empty string. */
    public String language(Row row) {
        String label = languageColumn < 0 ? language : row.text(languageColumn);
        return label == null ? "" : label;
    }

    public boolean hasLanguageColumn() {
        return languageColumn >= 0;
    }

    /** The tag that the user set for all rows, or an empty string. */
    public String fixedLanguage() {
        return language;
    }

    public TextRules rules(@Nullable Language of) {
        return new TextRules(of, options.ignoreAccents(), profile, options.social());
    }
}
