package org.lexitally.engine.sheet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Setting;

/** The settings by which a dictionary is read. What has none must be evident from the source. */
public record Reading(Map<Option, Setting> settings) {
    public static final Reading AUTO = new Reading(Map.of());

    /** Each takes columns by name or number, and ranges of numbers such as {@code 2-4} or {@code 2-}. */
    static final List<Option> COLUMNS =
            List.of(Option.ENTRY_COLUMNS, Option.CATEGORY_COLUMNS, Option.WEIGHT_COLUMNS, Option.FURTHER_CATEGORIES);

    public Reading {
        settings = Map.copyOf(settings);
    }

    /** A setting with no value changes nothing. */
    public Reading with(Setting setting) {
        Map<Option, Setting> more = new HashMap<>(settings);
        more.put(setting.option(), setting);
        return setting.value().isEmpty() ? this : new Reading(more);
    }

    /** With a setting as it is typed, where commas separate the names of columns, categories and sheets. */
    public Reading with(Option option, String typed) {
        boolean several = COLUMNS.contains(option) || option == Option.CATEGORY_NAMES || option == Option.SHEETS;
        return with(new Setting(
                option,
                several
                        ? Arrays.stream(typed.split(",", -1))
                                .map(String::strip)
                                .filter(name -> !name.isEmpty())
                                .toList()
                        : List.of(typed)));
    }

    /** Any enum will do whose constants have the names of the engine's. */
    public Reading with(Option option, Enum<?> choice) {
        return choice.name().equals("AUTO") ? this : with(Setting.of(option, choice));
    }

    public Reading with(Option option, boolean on) {
        return on ? with(option, Choice.YES) : this;
    }

    /** These settings, and the others' where these have none. */
    public Reading or(Reading others) {
        Map<Option, Setting> all = new HashMap<>(others.settings);
        all.putAll(settings);
        return new Reading(all);
    }

    public boolean has(Option option) {
        return settings.containsKey(option);
    }

    public List<String> values(Option option) {
        Setting setting = settings.get(option);
        return setting == null ? List.of() : setting.values();
    }

    public String text(Option option) {
        return String.join(",", values(option));
    }

    public <E extends Enum<E>> E choice(Option option, E otherwise) {
        return has(option)
                ? Enum.valueOf(otherwise.getDeclaringClass(), text(option).toUpperCase(Locale.ROOT))
                : otherwise;
    }

    public Choice choice(Option option) {
        return choice(option, Choice.AUTO);
    }

    public SheetLayout layout() {
        return choice(Option.LAYOUT, SheetLayout.AUTO);
    }

    boolean choosesColumns() {
        return COLUMNS.stream().anyMatch(this::has);
    }

    /** The name of a category that the source does not name. */
    public String categoryName(int index, String otherwise) {
        List<String> names = values(Option.CATEGORY_NAMES);
        return index < names.size() ? names.get(index) : otherwise;
    }
}
