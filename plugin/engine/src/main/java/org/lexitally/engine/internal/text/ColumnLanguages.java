package org.lexitally.engine.internal.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lexitally.engine.text.Language;

/** The languages that the columns of a wide parallel table are named for: {@code en}, {@code Dutch}, {@code text_pt-BR}. */
public final class ColumnLanguages {
    /** Only tags of two letters, since many short words are tags of three, as in {@code diary_mon} and {@code diary_sun}. */
    private static final Pattern ENDING = Pattern.compile("[_ .(]([a-zA-Z]{2}([-_][A-Z]{2})?)\\)?$");

    private ColumnLanguages() {}

    public static Optional<Language> of(String column) {
        Matcher ending = ENDING.matcher(column);
        return Language.parse(column).or(() -> ending.find() ? Language.parse(ending.group(1)) : Optional.empty());
    }

    /** Whether each of the columns is named for a language, and not all for the same. */
    public static boolean areImplied(List<String> columns) {
        return columns.size() > 1
                && columns.stream().allMatch(column -> of(column).isPresent())
                && columns.stream().map(ColumnLanguages::of).distinct().count() > 1;
    }
}
