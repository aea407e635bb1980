package org.lexitally.engine.dictionary.builtin;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.internal.cells.Resources;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;

/**
 * The model-written dictionary that ships with the product. A released edition never changes, so that a saved
 * workflow keeps its numbers.
 */
public final class BuiltinDictionary {
    public static final String NAME = "builtin:lexitally";
    public static final int NEWEST_EDITION = 2;

    public static final Setting<Integer> EDITION =
            Setting.of("edition", "Edition", NEWEST_EDITION, "A released edition never changes.");

    private static final List<Edition> EDITIONS = List.of(
            new Edition(NAME, List.of("en", "nl", "pt", "ro"), List.of(), false),
            new Edition(NAME + "@2", List.of("en", "nl", "pt", "ro", "de", "fr"), List.of("shared"), true));

    public static final Setting<List<String>> LANGUAGES =
            Setting.of("language", "Languages", tags(NEWEST_EDITION), "The languages to give entries for.");

    /** Which categories to give. A category has the same scores in each group that holds it. */
    public enum Group {
        ALL,
        CONTENT,
        FUNCTION;

        private boolean holds(Category category) {
            return this == ALL || isFunction(category) == (this == FUNCTION);
        }
    }

    /**
     * A folder of word lists, one for each language.
     *
     * @param name what the table's Dictionary column says
     * @param shared the lists that every language has beside its own
     */
    private record Edition(String name, List<String> tags, List<String> shared, boolean hasContent) {}

    private BuiltinDictionary() {}

    /** The languages that this edition has. */
    public static List<String> tags(int edition) {
        return edition(edition).tags();
    }

    /** The dictionary's own languages for those that the user named, each once. */
    public static List<Language> check(int edition, List<String> languages, Group group) {
        if (!edition(edition).hasContent() && group == Group.CONTENT) {
            throw new InputException(
                    "Edition " + edition + " of " + NAME + " has only function words. Edition " + NEWEST_EDITION
                            + " has content categories.",
                    EDITION);
        }
        if (languages.isEmpty()) {
            throw new InputException("No language is chosen.", LANGUAGES);
        }
        return languages.stream().map(label -> own(label, edition)).distinct().toList();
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
        List<Entry> entries = new ArrayList<>();
        for (Language language : check(edition, languages, group)) {
            var list = new BuiltinList();
            list.read(text(edition, language.tag()));
            edition(edition).shared().forEach(name -> list.read(text(edition, name)));
            String name = edition(edition).name();
            list.byCategory().forEach((category, items) -> {
                if (group.holds(category)) {
                    // Function words compete, so that a homograph is read in one way. Content words do not, so
                    // that a stem or phrase in one category takes nothing from another.
                    Overlap overlap = isFunction(category) ? Overlap.DICTIONARY : Overlap.CATEGORY;
                    items.forEach(item -> entries.add(new Entry(
                            category, item.text(), language, 1, name, Match.WORD, overlap, item.condition())));
                }
            });
        }
        return new Dictionary(entries);
    }

    private static boolean isFunction(Category category) {
        return category.names().get(0).equals("function");
    }

    private static Edition edition(int number) {
        if (number < 1 || number > NEWEST_EDITION) {
            throw new InputException("This version of Lexitally has no edition " + number + " of " + NAME
                    + ". Its newest is " + NEWEST_EDITION + ".");
        }
        return EDITIONS.get(number - 1);
    }

    private static Language own(String label, int edition) {
        Language wanted = Language.require(label, LANGUAGES);
        List<Language> found = serving(wanted, edition);
        if (!found.isEmpty()) {
            return found.get(0);
        }
        String fault = "Edition " + edition + " of " + NAME + " has no entries for " + label + ". Its languages are "
                + Suggestion.list(tags(edition)) + ".";
        throw serving(wanted, NEWEST_EDITION).isEmpty()
                ? new InputException(fault, LANGUAGES)
                : new InputException(fault + " Edition " + NEWEST_EDITION + " has " + label + ".", EDITION);
    }

    private static List<Language> serving(Language wanted, int edition) {
        return wanted.servedBy(tags(edition).stream().map(Language::new).toList());
    }

    private static String text(int edition, String list) {
        return Resources.text(BuiltinDictionary.class, "lexitally/" + edition + "/" + list + ".txt");
    }
}
