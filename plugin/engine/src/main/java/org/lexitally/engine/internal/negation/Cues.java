package org.lexitally.engine.internal.negation;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.text.Language;

/** The cues of every language: the user's own where there are some for it, and otherwise the built-in ones. Immutable. */
public final class Cues {
    public static final Cues BUILT_IN = new Cues(List.of());

    public static final Input INPUT = Input.of(
                    "cues",
                    "Cues",
                    "Negators and other cues that replace the built-in ones of their languages: a CSV file with the"
                            + " columns Cue and maybe Role, Language, Before, After and Factor.",
                    Input.Trait.OPTIONAL)
            .checkedBy(CueTable::check);

    private final List<Cue> own;

    private Cues(List<Cue> own) {
        this.own = own;
    }

    /** The user's table, as {@link CueTable} describes it. */
    public static Cues read(Table table) {
        return new Cues(CueTable.read(table));
    }

    /**
     * Those that an operation was given. A mere plan has the built-in ones, if the rows are not known yet.
     *
     * @param used whether the operation looks for cues, as {@code setting} decides. If not, a table of them is refused.
     */
    public static Cues of(Context context, boolean used, Setting<?> setting) {
        if (context.has(INPUT)) {
            requireUse(used, setting);
        }
        return context.preview(INPUT).map(Cues::read).orElse(BUILT_IN);
    }

    /** Refuses a user's cues unless they are used. The setting is the one that would turn negation on. */
    public static void requireUse(boolean used, Argument setting) {
        if (!used) {
            throw new InputException("There is a table of cues, but the settings do not ask for negation.", setting);
        }
    }

    /** The cues for texts in this language, or for null in an unknown one. The list is empty where there are none. */
    public List<Cue> of(@Nullable Language language) {
        List<Language> fitting = language == null ? List.of() : language.servedBy(ownLanguages());
        List<Cue> found = own.stream()
                .filter(cue ->
                        cue.language() == null || (language != null && serves(cue.language(), language, fitting)))
                .toList();
        return found.isEmpty() && language != null ? BuiltinCues.of(language.code()) : found;
    }

    private static boolean serves(Language listed, Language language, List<Language> fitting) {
        return fitting.contains(listed) || listed.isWiderThan(language);
    }

    private List<Language> ownLanguages() {
        return Language.among(own, Cue::language);
    }

    /** The languages that have cues of their own. */
    public List<Language> languages() {
        return Stream.concat(BuiltinCues.CODES.stream().map(Language::new), ownLanguages().stream())
                .distinct()
                .toList();
    }

    /** Whether some cues have no language, so that they serve texts in an unknown one. */
    public boolean serveAll() {
        return own.stream().anyMatch(cue -> cue.language() == null);
    }

    /** Only the user's own, as a table that {@link #read} takes. */
    public Table ownTable() {
        return CueTable.of(own);
    }

    /** All cues that are in force, as a table that {@link #read} takes. */
    public Table table() {
        return CueTable.of(Stream.concat(own.stream(), languages().stream().flatMap(language -> of(language).stream()))
                .distinct()
                .toList());
    }
}
