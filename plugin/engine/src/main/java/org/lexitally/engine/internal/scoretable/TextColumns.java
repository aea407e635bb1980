package org.lexitally.engine.internal.scoretable;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.DetectedLanguage;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Tally;
import org.lexitally.engine.api.Translation;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.text.ColumnLanguages;
import org.lexitally.engine.internal.text.TextCheck;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.TableSettings;
import org.lexitally.engine.text.TextSettings;

/**
 * The text columns of a run, and where each gets its language. A scorer knows one text column and one source of
 * languages, so this also shows it each text as a row of such a table.
 */
final class TextColumns {
    private static final Argument MORE =
            Setting.supplied(TextSettings.TEXT_COLUMN.key(), TableSettings.MORE_TEXT_COLUMNS.title(), "");

    final List<String> names;
    final boolean detects;

    /** Whether the columns have languages of their own, by their names, as translations or from Language Detector. */
    final boolean haveOwnLanguages;

    /** The table and the settings as the scorer sees them. */
    final Columns shown;

    final Settings shownSettings;
    final TextInput shownInput;

    private final List<TextInput> inputs;
    private final boolean fromNames;
    private final List<TextCheck> checks;

    TextColumns(Columns table, Settings settings, Tally tally) {
        TextInput.Options given = TextInput.Options.of(settings);
        String language = given.language().strip();
        names = names(table, settings);
        detects = language.equalsIgnoreCase(TableSettings.DETECT);
        fromNames = language.equalsIgnoreCase(TableSettings.FROM_NAMES)
                || (language.isEmpty() && given.languageColumn() == null && ColumnLanguages.areImplied(names));
        haveOwnLanguages = fromNames
                || (!detects
                        && names.size() > 1
                        && names.stream().anyMatch(name -> hasOwnColumn(name, table, settings)));
        inputs = names.stream()
                .map(name ->
                        new TextInput(table, settingsOf(name, table, settings).with(TextSettings.TEXT_COLUMN, name)))
                .toList();
        Column first = Column.text(names.get(0));
        shown = showsLanguages() ? Columns.of(first, Column.text("language")).distinctFrom(Columns.of()) : table;
        Settings ofFirst = settings.with(TextSettings.TEXT_COLUMN, first.name());
        shownSettings = showsLanguages() ? withLanguageColumn(shown.get(1).name(), ofFirst) : ofFirst;
        shownInput = new TextInput(shown, shownSettings);
        checks = inputs.stream()
                .filter(input -> inputs.size() > 1)
                .map(input -> new TextCheck(table, input, tally.section("column " + input.textColumn())))
                .toList();
    }

    /** Each column once, as the table spells it. */
    private static List<String> names(Columns table, Settings settings) {
        Set<String> names = new LinkedHashSet<>();
        for (String typed : TableSettings.textColumns(settings)) {
            List<String> parts = List.of(typed.split(",", -1));
            boolean isList = table.find(typed).isEmpty()
                    && parts.stream().allMatch(part -> table.find(part).isPresent());
            if (isList) {
                throw new InputException(
                        "\"" + typed + "\" names several columns. Give each text column by itself.", MORE);
            }
            names.add(table.get(table.require(typed, names.isEmpty() ? TextSettings.TEXT_COLUMN : MORE))
                    .name());
        }
        return List.copyOf(names);
    }

    /** The settings with the language of one text column. */
    private Settings settingsOf(String column, Columns table, Settings settings) {
        if (detects || fromNames) {
            return settings.with(TextSettings.LANGUAGE, detects ? "" : languageInName(column));
        }
        return haveOwnLanguages && hasOwnColumn(column, table, settings)
                ? withLanguageColumn(Guess.languageOf(column, table).orElse(""), settings)
                : settings;
    }

    private static String languageInName(String column) {
        return ColumnLanguages.of(column)
                .orElseThrow(() -> new InputException(
                        "The text column \"" + column + "\" is not named for a language, as en, Dutch and text_pt are."
                                + " Rename it, or give the language in another way.",
                        TextSettings.TEXT_COLUMN))
                .tag();
    }

    /**
     * Whether the chosen language is known not to be this column's: it is a translation, or the chosen language column is
     * a translation's, or that was detected in other texts and these have a detected language too.
     */
    private static boolean hasOwnColumn(String column, Columns table, Settings settings) {
        String chosen = settings.get(TextSettings.LANGUAGE_COLUMN);
        return Translation.in(table).stream()
                        .anyMatch(known -> known.column().equals(column) || chosen.equals(known.language()))
                || (DetectedLanguage.of(column, table)
                                .filter(own -> !own.equals(chosen))
                                .isPresent()
                        && DetectedLanguage.in(table).stream()
                                .anyMatch(known -> known.column().equals(chosen)));
    }

    private static Settings withLanguageColumn(String column, Settings settings) {
        return settings.with(TextSettings.LANGUAGE, "").with(TextSettings.LANGUAGE_COLUMN, column);
    }

    /** Whether the scorer gets each text with a language that no single column of the input holds. */
    private boolean showsLanguages() {
        return detects || haveOwnLanguages;
    }

    /** The row's text in each column. */
    List<Text> texts(Row row) {
        Text[] texts = new Text[inputs.size()];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = new Text(row, i, inputs.get(i).text(row), inputs.get(i).language(row));
        }
        return Arrays.asList(texts);
    }

    /** The text as a row of {@link #shown}. Each text passes here once, on one thread. */
    Row show(Text text) {
        if (!checks.isEmpty()) {
            checks.get(text.column).see(text.row, Objects.requireNonNullElse(text.content, ""));
        }
        return text.column == 0 && !showsLanguages() ? text.row : new ShownRow(text);
    }

    /** For the methods. */
    String describeLanguage(Settings settings) {
        TextInput.Options given = TextInput.Options.of(settings);
        if (detects || fromNames) {
            return detects ? "detected" : "from the names of the text columns";
        }
        return given.describeLanguage();
    }

    /** The scorer checks all texts together, where one wrong column among several would not show. */
    void report(Consumer<String> warnings) {
        checks.forEach(check -> check.reportProse(warnings));
        if (!showsLanguages() && ColumnLanguages.areImplied(names)) {
            warnings.accept("The text columns are named for languages (" + Suggestion.list(names) + "), and yet each"
                    + " row's texts were scored in one language. Take the languages from the names if they differ.");
        }
    }

    private final class ShownRow implements Row {
        private final Text text;

        ShownRow(Text text) {
            this.text = text;
        }

        @Override
        public @Nullable String text(int column) {
            return column == shownInput.textColumn()
                    ? text.content
                    : showsLanguages() ? text.language : text.row.text(column);
        }

        @Override
        public double number(int column) {
            return text.row.number(column);
        }

        @Override
        public String place() {
            return text.row.place();
        }
    }
}
