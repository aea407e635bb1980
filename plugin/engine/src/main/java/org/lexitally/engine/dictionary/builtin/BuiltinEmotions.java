package org.lexitally.engine.dictionary.builtin;

import java.util.List;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.text.Language;

/**
 * The model-written lexicon of valence and six emotions that ships with the product. Valence runs from -4 to 4, and an
 * emotion's weight up to 1. A released edition never changes.
 */
public final class BuiltinEmotions {
    public static final String NAME = "builtin:emotions";
    public static final int NEWEST_EDITION = 1;

    public static final Setting<Integer> EDITION = Setting.of(
            "emotions-edition", "Edition of the emotions", NEWEST_EDITION, "A released edition never changes.");

    static final Editions EDITIONS = new Editions(
            NAME,
            EDITION,
            List.of(new Edition(NAME + "@1", "emotions/1", Editions.TWELVE_LANGUAGES, List.of("shared"))));

    private BuiltinEmotions() {}

    /** The languages that this edition has. */
    public static List<String> tags(int edition) {
        return EDITIONS.get(edition).tags();
    }

    /** One edition, in these languages, given as tags or names. */
    public static Dictionary load(int edition, List<String> languages) {
        List<Language> own = EDITIONS.languages(edition, languages);
        // One entry wins at a place and gives all its weights, so that an idiom is not also read word by word.
        return EDITIONS.get(edition).load(own, category -> true, category -> Overlap.DICTIONARY);
    }
}
