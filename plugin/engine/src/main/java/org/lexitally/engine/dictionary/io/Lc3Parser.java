package org.lexitally.engine.dictionary.io;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.sheet.DictionaryBuilder;
import org.lexitally.engine.internal.sheet.EntrySyntax;
import org.lexitally.engine.internal.sheet.Line;

/** Reads Lexicoder 3's format: a line such as {@code +joy}, maybe with a colour, and under it an entry on each line. */
final class Lc3Parser {
    private static final Pattern CATEGORY = Pattern.compile("\\+\\h*([\\p{L}\\p{N}].*?)(?:#\\p{XDigit}{6})?");

    private Lc3Parser() {}

    static boolean recognizes(List<String> first) {
        long headings = first.stream().filter(line -> line.startsWith("+")).count();
        long indented = first.stream().filter(line -> line.startsWith(" ")).count();
        return first.stream().limit(2).anyMatch(line -> line.strip().matches("\\+\\h*\\p{L}.*"))
                && first.stream().noneMatch(line -> line.strip().matches(".*[\\t,;].*"))
                && headings + indented > 1
                && 2 * headings <= first.size();
    }

    static Dictionary parse(String text, DictionaryBuilder builder) {
        Category category = null;
        int number = 0;
        int titles = 0;
        for (String written : text.lines().toList()) {
            String line = Tabs.unquoted(written.replace('\u00a0', ' ').strip()).strip();
            Line place = Line.at(builder.name, ++number);
            Matcher heading = CATEGORY.matcher(line);
            if (heading.matches()) {
                category = builder.category(heading.group(1), place);
            } else if (!line.isEmpty() && category != null) {
                builder.add(place, category, line, 1);
            } else if (!line.isEmpty() && titles++ == 0) {
                builder.warn(place.place() + " is read as a title, and left out.");
            } else if (!line.isEmpty()) {
                builder.faults.add(
                        place, "the entry \"" + line + "\" is in no category. Put a line such as +joy above it.");
            }
        }
        return builder.finish(EntrySyntax.glob(builder.settings));
    }
}
