package org.lexitally.engine.dictionary.builtin;

import java.util.List;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.text.Language;

/**
 * The editions of one built-in dictionary, from the first.
 *
 * @param setting by which a user picks one
 */
record Editions(String name, Setting<Integer> setting, List<Edition> all) {
    static final List<String> TWELVE_LANGUAGES =
            List.of("en", "nl", "pt", "ro", "de", "fr", "es", "it", "pl", "ru", "zh-Hans", "ar");

    Edition get(int number) {
        if (number < 1 || number > all.size()) {
            throw new InputException(
                    "This version of Lexitally has no edition " + number + " of " + name + ". Its newest is "
                            + all.size() + ".",
                    setting);
        }
        return all.get(number - 1);
    }

    /** The edition's own languages for those that the user named, each once. */
    List<Language> languages(int number, List<String> labels) {
        get(number);
        if (labels.isEmpty()) {
            throw new InputException("No language is chosen.", BuiltinDictionary.LANGUAGES);
        }
        return labels.stream().map(label -> own(label, number)).distinct().toList();
    }

    private Language own(String label, int number) {
        Language wanted = Language.require(label, BuiltinDictionary.LANGUAGES);
        List<Language> found = serving(wanted, number);
        if (!found.isEmpty()) {
            return found.get(0);
        }
        String fault = "Edition " + number + " of " + name + " has no entries for " + label + ". Its languages are "
                + Suggestion.list(get(number).tags()) + ".";
        throw serving(wanted, all.size()).isEmpty()
                ? new InputException(fault, BuiltinDictionary.LANGUAGES)
                : new InputException(fault + " Edition " + all.size() + " has " + label + ".", setting);
    }

    private List<Language> serving(Language wanted, int number) {
        return wanted.servedBy(get(number).tags().stream().map(Language::new).toList());
    }
}
