package org.lexitally.engine.dictionary.io;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;

/** The settings by which a dictionary is read. What they leave at its default must be evident from the source. */
public final class ReadingSettings {
    public static final Setting<Format> FORMAT =
            Setting.of("dictionary-format", "Format", Format.AUTO, "The format of the files.");
    public static final Setting<List<String>> SHEETS =
            Setting.of("sheets", "Sheets", List.of(), "Of a workbook. Of several, each names a category.");
    public static final Setting<String> SEPARATOR =
            Setting.of("dictionary-separator", "Separator", "", "One character, or tab, space, last-space or none.");
    public static final Setting<String> COMMENT_SIGN =
            Setting.of("comment-sign", "Comment sign", "", "What opens a line of comment, or none.");
    public static final Setting<Boolean> KEEP_UNDECLARED = Setting.of(
            "keep-undeclared",
            "Keep undeclared categories",
            false,
            "Make a category of each undeclared id in a .dic file.");
    public static final Setting<SheetLayout> LAYOUT = Setting.of(
            "layout",
            "Layout",
            SheetLayout.AUTO,
            "Of a table, which may have a category on each of its lines, in each of its columns, or in headings between the entries.");
    public static final Setting<Header> HEADER =
            Setting.of("dictionary-header", "Header", Header.AUTO, "Whether a row names the columns, or two do.");
    public static final Setting<String> SKIP_LINES =
            Setting.of("skip-lines", "Lines to skip", "", "Titles and totals to leave out, as in 1-3,20, or none.");
    public static final Setting<List<String>> ENTRY_COLUMNS = Setting.of(
            "entry-columns", "Entry columns", List.of(), "By name or number. 2- is the second and all after it.");
    public static final Setting<List<String>> CATEGORY_COLUMNS = Setting.of(
            "category-columns", "Category columns", List.of(), "Several are a hierarchy, from the top down.");
    public static final Setting<List<String>> WEIGHT_COLUMNS =
            Setting.of("weight-columns", "Weight columns", List.of(), "In a wide table, each is a category.");
    public static final Setting<List<String>> FURTHER_CATEGORIES = Setting.of(
            "further-categories",
            "Further category columns",
            List.of(),
            "Columns that name more categories, or have the marks of one.");
    public static final Setting<List<String>> JUDGE_COLUMNS = Setting.of(
            "judge-columns", "Judge columns", List.of(), "Columns whose marks accept or reject each row, or none.");
    public static final Setting<List<String>> CATEGORY_NAMES =
            Setting.of("category-names", "Category names", List.of(), "For a word list, or scores with no name.");
    public static final Setting<Choice> WILDCARDS =
            Setting.of("wildcards", "Stars are wildcards", Choice.AUTO, "Whether a star is a wildcard.");
    public static final Setting<Choice> LISTS = Setting.of(
            "lists", "Cells list several entries", Choice.AUTO, "Whether commas in a cell separate entries.");
    public static final Setting<String> LIST_SEPARATORS = Setting.of(
            "list-separators", "Separators within cells", "", "What separates entries in a cell, such as / or space.");
    public static final Setting<Choice> CATEGORY_LISTS = Setting.of(
            "category-lists",
            "Cells list several categories",
            Choice.AUTO,
            "Whether a cell may list several categories.");
    public static final Setting<Choice> STEMS =
            Setting.of("stems", "Entries are stems", Choice.AUTO, "Whether the entries are stems.");
    public static final Setting<Boolean> IGNORE_WEIGHTS =
            Setting.of("ignore-weights", "Ignore weights", false, "Count each match as 1.");

    /** Each takes columns by name or number, and ranges of numbers such as {@code 2-4} or {@code 2-}. */
    public static final List<Setting<List<String>>> COLUMNS =
            List.of(ENTRY_COLUMNS, CATEGORY_COLUMNS, WEIGHT_COLUMNS, FURTHER_CATEGORIES);

    /** Those that also apply to a table that is not in a file. */
    public static final List<Setting<?>> OF_TABLES = List.of(
            LAYOUT,
            HEADER,
            SKIP_LINES,
            ENTRY_COLUMNS,
            CATEGORY_COLUMNS,
            WEIGHT_COLUMNS,
            FURTHER_CATEGORIES,
            JUDGE_COLUMNS,
            CATEGORY_NAMES,
            WILDCARDS,
            LISTS,
            LIST_SEPARATORS,
            CATEGORY_LISTS,
            STEMS,
            IGNORE_WEIGHTS);

    public static final List<Setting<?>> ALL = Stream.concat(
                    Stream.of(FORMAT, SHEETS, SEPARATOR, COMMENT_SIGN, KEEP_UNDECLARED), OF_TABLES.stream())
            .toList();

    private ReadingSettings() {}

    /**
     * Only the settings that differ from their defaults, so that {@link Settings#has} tells what the user has decided.
     * Lists lose their blank names, and the spaces around the others.
     */
    public static Settings decided(Settings given) {
        Settings decided = Settings.DEFAULTS;
        for (Setting<?> setting : ALL) {
            Object value = given.get(setting);
            if (value instanceof List<?> names) {
                value = names.stream()
                        .map(name -> name.toString().strip())
                        .filter(name -> !name.isEmpty())
                        .toList();
            }
            decided = value.equals(setting.byDefault()) ? decided : decided.withAny(setting, value);
        }
        return decided;
    }

    /** The settings that a refusal advises. */
    public static Settings advised(Collection<Proposal> advice) {
        Settings settings = Settings.DEFAULTS;
        for (Proposal proposal : advice) {
            Setting<?> setting = (Setting<?>) proposal.argument();
            Object value = setting.byDefault() instanceof List ? proposal.values() : proposal.value();
            if (setting.byDefault() instanceof Enum<?> usual) {
                value = Enum.valueOf(usual.getDeclaringClass(), proposal.value().toUpperCase(Locale.ROOT));
            }
            settings = settings.withAny(setting, value);
        }
        return settings;
    }
}
