package org.lexitally.engine.scoring;

import java.util.List;
import java.util.stream.Stream;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.text.ColumnLanguages;
import org.lexitally.engine.text.TextSettings;

/** The settings by which both scorers choose their texts and shape their table. */
public final class TableSettings {
    /** As the language, this has each text's language detected. */
    public static final String DETECT = "auto";

    /** As the language, this takes each text column's language from its name, such as {@code en} or {@code text_nl}. */
    public static final String FROM_NAMES = "names";

    /** Those beside {@link TextSettings#TEXT_COLUMN}. A command gets them by repeating that flag. */
    public static final Setting<List<String>> MORE_TEXT_COLUMNS =
            Setting.supplied("more-text-columns", "More text columns", List.of());

    public static final Setting<TextLayout> LAYOUT = Setting.of(
            "text-layout",
            "Scores of the columns",
            TextLayout.SIDE_BY_SIDE,
            "Where the scores of several text columns go: side by side, in a row for each column, or pooled as one text.");
    public static final Setting<List<String>> BY = Setting.columns(
            "by", "Pool by", "Give one row for each group of these columns, with the scores of its pooled words.");
    public static final Setting<Integer> MIN_WORDS = Setting.of(
            "min-words",
            "Minimum of words",
            0,
            "Below so many words, percentages and sentiment are missing. With --by, the pooled words count.");

    private static final Setting<String> LANGUAGE =
            TextSettings.LANGUAGE.withHelp("The language of all rows. Give " + DETECT + " to detect each text's, or "
                    + FROM_NAMES + " where the text columns are called en, nl and so on.");

    /** Text columns that are named for their languages need no other column to say so. */
    private static final Setting<String> LANGUAGE_COLUMN = TextSettings.LANGUAGE_COLUMN.guessedAmong(
            (columns, settings) -> ColumnLanguages.areImplied(textColumns(settings))
                    ? List.of()
                    : TextSettings.LANGUAGE_COLUMN.candidates(columns, settings));

    /** These and the settings of {@link TextSettings}. */
    public static final List<Setting<?>> ALL = Stream.<Setting<?>>concat(
                    TextSettings.ALL.stream().map(TableSettings::forScorers),
                    Stream.of(MORE_TEXT_COLUMNS, LAYOUT, BY, MIN_WORDS))
            .toList();

    private TableSettings() {}

    private static Setting<?> forScorers(Setting<?> shared) {
        return shared.key().equals(LANGUAGE.key())
                ? LANGUAGE
                : shared.key().equals(LANGUAGE_COLUMN.key()) ? LANGUAGE_COLUMN : shared;
    }

    /** All text columns, as the user named them. */
    public static List<String> textColumns(Settings settings) {
        return Stream.concat(
                        Stream.of(settings.get(TextSettings.TEXT_COLUMN)), settings.get(MORE_TEXT_COLUMNS).stream())
                .toList();
    }

    /** Whether the result's rows may be other than the input's. */
    public static boolean changeRows(Settings settings) {
        return !settings.get(BY).isEmpty()
                || (settings.get(LAYOUT) == TextLayout.ROWS
                        && !settings.get(MORE_TEXT_COLUMNS).isEmpty());
    }
}
