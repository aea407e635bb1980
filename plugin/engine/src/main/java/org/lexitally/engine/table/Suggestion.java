package org.lexitally.engine.table;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The sentence that follows "there is no such name". */
public final class Suggestion {
    private static final int MOST_LISTED = 12;

    private Suggestion() {}

    /** Offers the nearest of the known names where one is near, and otherwise lists the first few. */
    public static String among(Collection<String> known, String wanted) {
        if (known.isEmpty()) {
            return "There are none to choose from.";
        }
        var distance = new LevenshteinDistance(Math.min(3, Math.max(1, wanted.length() / 2)));
        String target = wanted.toLowerCase(Locale.ROOT);
        return known.stream()
                .filter(name -> distance.apply(name.toLowerCase(Locale.ROOT), target) >= 0)
                .min(Comparator.comparingInt(name -> distance.apply(name.toLowerCase(Locale.ROOT), target)))
                .map(name -> "Did you mean \"" + name + "\"?")
                .orElseGet(() -> "The choices are " + list(known) + ".");
    }

    /** The first few names in quotes, and how many more there are. */
    public static String list(Collection<String> names) {
        String first =
                names.stream().limit(MOST_LISTED).map(name -> '"' + name + '"').collect(Collectors.joining(", "));
        return names.size() > MOST_LISTED ? first + " and " + (names.size() - MOST_LISTED) + " more" : first;
    }
}
