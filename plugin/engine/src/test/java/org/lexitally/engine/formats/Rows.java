package org.lexitally.engine.formats;

import java.util.List;
import org.lexitally.engine.Typed;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.sheet.Choice;
import org.lexitally.engine.sheet.Reading;
import org.lexitally.engine.sheet.SheetLayout;
import org.lexitally.engine.text.Language;

/** A dictionary's rows as a test writes them: {@code en joy: glad 2.0}. */
public final class Rows {
    private Rows() {}

    public static List<String> of(Dictionary dictionary) {
        return dictionary.entries().stream()
                .map(e -> (e.language() == null ? "" : e.language() + " ") + e.category() + ": " + e.text()
                        + (e.weight() == 1 ? "" : " " + e.weight())
                        + (e.condition() == null ? "" : " [" + e.condition() + "]"))
                .toList();
    }

    /** Of a file in which / ends a line and → is a tab. */
    public static List<String> of(String name, String lines) {
        return of(Typed.read(name, text(lines)));
    }

    public static String text(String lines) {
        return lines.replace(" / ", "\n").replace('→', '\t');
    }

    public static Dictionary read(TextFile file, String language, DictionaryFile.Options options) {
        return new DictionaryFile(file, Language.parse(language).orElse(null), options)
                .readAmong(List.of(), warning -> {});
    }

    public static DictionaryFile.Options mapped(SheetLayout layout, String entries, String categories, String weights) {
        var mapping = new Reading.Mapping(
                layout, Choice.AUTO, Reading.names(entries), Reading.names(categories), Reading.names(weights));
        return new DictionaryFile.Options(
                Format.AUTO, "", false, new Reading(mapping, List.of(), Choice.AUTO, Choice.AUTO, Choice.AUTO, false));
    }
}
