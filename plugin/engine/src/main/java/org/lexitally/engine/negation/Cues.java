package org.lexitally.engine.negation;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.file.CsvTable;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;
import org.lexitally.engine.table.Table;
import org.lexitally.engine.text.Language;

/** The cues of every language: the user's own where there are some for it, and otherwise the built-in ones. Immutable. */
public final class Cues {
    public static final Cues BUILT_IN = new Cues(List.of());

    private final List<Cue> own;

    private Cues(List<Cue> own) {
        this.own = own;
    }

    /** The user's table, as {@link CueTable} describes it. */
    public static Cues read(Table table) {
        return new Cues(CueTable.read(table));
    }

    /** A CSV file with a header. */
    public static Cues read(TextFile file, Consumer<String> warnings) {
        return read(CsvTable.open(
                file, columns -> columns.find("Cue").isPresent(), CsvTable.ShortRows.ARE_PADDED, warnings));
    }

    /** Refuses a user's cues where this setting keeps them from having any effect. */
    public static void requireUse(boolean used, Option setting) {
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
        return own.stream()
                .map(Cue::language)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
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

    /** All cues that are in force, as a table that {@link #read} takes. */
    public Table table() {
        return CueTable.of(Stream.concat(own.stream(), languages().stream().flatMap(language -> of(language).stream()))
                .distinct()
                .toList());
    }
}
