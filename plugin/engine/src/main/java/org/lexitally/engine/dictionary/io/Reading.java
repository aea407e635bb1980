package org.lexitally.engine.dictionary.io;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Proposal;

/** The settings by which a dictionary is read. What has none must be evident from the source. */
public record Reading(Map<Argument, Proposal> settings) {
    public static final Reading AUTO = new Reading(Map.of());

    /** Each takes columns by name or number, and ranges of numbers such as {@code 2-4} or {@code 2-}. */
    public static final List<Argument> COLUMNS =
            List.of(Option.ENTRY_COLUMNS, Option.CATEGORY_COLUMNS, Option.WEIGHT_COLUMNS, Option.FURTHER_CATEGORIES);

    public Reading {
        settings = Map.copyOf(settings);
    }

    /** A setting with no value changes nothing. */
    public Reading with(Proposal setting) {
        Map<Argument, Proposal> more = new HashMap<>(settings);
        more.put(setting.argument(), setting);
        return setting.value().isEmpty() ? this : new Reading(more);
    }

    /** With a setting as it is typed, where commas separate the names of columns, categories and sheets. */
    public Reading with(Argument option, String typed) {
        boolean several = COLUMNS.contains(option) || option == Option.CATEGORY_NAMES || option == Option.SHEETS;
        return with(new Proposal(
                option,
                several
                        ? Arrays.stream(typed.split(",", -1))
                                .map(String::strip)
                                .filter(name -> !name.isEmpty())
                                .toList()
                        : List.of(typed)));
    }

    /** Any enum will do whose constants have the names of the engine's. */
    public Reading with(Argument option, Enum<?> choice) {
        return choice.name().equals("AUTO") ? this : with(Proposal.of(option, choice));
    }

    public Reading with(Argument option, boolean on) {
        return on ? with(option, Choice.YES) : this;
    }

    /** These settings, and the others' where these have none. */
    public Reading or(Reading others) {
        Map<Argument, Proposal> all = new HashMap<>(others.settings);
        all.putAll(settings);
        return new Reading(all);
    }

    public boolean has(Argument option) {
        return settings.containsKey(option);
    }

    public List<String> values(Argument option) {
        Proposal setting = settings.get(option);
        return setting == null ? List.of() : setting.values();
    }

    public String text(Argument option) {
        return String.join(",", values(option));
    }

    public <E extends Enum<E>> E choice(Argument option, E otherwise) {
        return has(option)
                ? Enum.valueOf(otherwise.getDeclaringClass(), text(option).toUpperCase(Locale.ROOT))
                : otherwise;
    }

    public Choice choice(Argument option) {
        return choice(option, Choice.AUTO);
    }

    public SheetLayout layout() {
        return choice(Option.LAYOUT, SheetLayout.AUTO);
    }

    public boolean choosesColumns() {
        return COLUMNS.stream().anyMatch(this::has);
    }

    /** The name of a category that the source does not name. */
    public String categoryName(int index, String otherwise) {
        List<String> names = values(Option.CATEGORY_NAMES);
        return index < names.size() ? names.get(index) : otherwise;
    }
}
