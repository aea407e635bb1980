package org.lexitally.engine.dictionary.builtin;

import java.util.List;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.text.Language;

/**
 * The model-written dictionary of categories that ships with the product. A released edition never changes, so that a
 * saved workflow keeps its numbers.
 */
public final class BuiltinDictionary {
    public static final String NAME = "builtin:lexitally";
    public static final int NEWEST_EDITION = 3;

    public static final Setting<Integer> EDITION =
            Setting.of("edition", "Edition", NEWEST_EDITION, "A released edition never changes.");

    public static final Setting<List<String>> LANGUAGES =
            Setting.of("language", "Languages", Editions.TWELVE_LANGUAGES, "The languages to give entries for.");

    /** The editions before it were released without indices, and their tables of scores never change. */
    private static final int FIRST_WITH_INDICES = 3;

    static final Editions EDITIONS = new Editions(
            NAME,
            EDITION,
            List.of(
                    new Edition(NAME, "lexitally/1", List.of("en", "nl", "pt", "ro"), List.of()),
                    new Edition(
                            NAME + "@2", "lexitally/2", List.of("en", "nl", "pt", "ro", "de", "fr"), List.of("shared")),
                    new Edition(NAME + "@3", "lexitally/3", Editions.TWELVE_LANGUAGES, List.of("shared"))));

    /** Which categories to give. A category has the same scores in each group that holds it. */
    public enum Group {
        ALL,
        CONTENT,
        FUNCTION;

        private boolean holds(Category category) {
            return this == ALL || isFunction(category) == (this == FUNCTION);
        }
    }

    private BuiltinDictionary() {}

    /** The languages that this edition has. */
    public static List<String> tags(int edition) {
        return EDITIONS.get(edition).tags();
    }

    /** Whether this name, from a table's Dictionary column, is that of an edition to which the scorer adds indices. */
    public static boolean hasIndices(String name) {
        return EDITIONS.all().stream()
                .skip(FIRST_WITH_INDICES - 1)
                .anyMatch(edition -> edition.name().equals(name));
    }

    /** The newest edition, in these languages, given as tags or names, or in all of its own where none is given. */
    public static Dictionary load(String... languages) {
        return load(NEWEST_EDITION, languages.length == 0 ? tags(NEWEST_EDITION) : List.of(languages));
    }

    /** One edition, whose scores stay the same after an update. */
    public static Dictionary load(int edition, List<String> languages) {
        return load(edition, languages, Group.ALL);
    }

    /** One group of the categories of one edition. */
    public static Dictionary load(int edition, List<String> languages, Group group) {
        if (EDITIONS.get(edition).categories().keySet().stream().noneMatch(group::holds)) {
            throw new InputException(
                    "Edition " + edition + " of " + NAME + " has only function words. Edition " + NEWEST_EDITION
                            + " has content categories.",
                    EDITION);
        }
        List<Language> own = EDITIONS.languages(edition, languages);
        // Function words compete, so that a homograph is read in one way. Content words do not, so that a stem or
        // phrase in one category takes nothing from another.
        return EDITIONS.get(edition)
                .load(own, group::holds, category -> isFunction(category) ? Overlap.DICTIONARY : Overlap.CATEGORY);
    }

    private static boolean isFunction(Category category) {
        return category.names().get(0).equals("function");
    }
}
