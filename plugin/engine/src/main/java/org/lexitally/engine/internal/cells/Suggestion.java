package org.lexitally.engine.internal.cells;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** The sentence that follows "there is no such name". */
public final class Suggestion {
    private static final int MOST_LISTED = 12;

    private Suggestion() {}

    /** Offers the nearest of the known names where one is near, and otherwise lists the first few. */
    public static String among(Collection<String> known, String wanted) {
        if (known.isEmpty()) {
            return "There are none to choose from.";
        }
        return known.stream()
                .filter(name -> isNear(name, wanted))
                .min(Comparator.comparingInt(name -> distance(name, wanted)))
                .map(name -> "Did you mean \"" + name + "\"?")
                .orElseGet(() -> "The choices are " + list(known) + ".");
    }

    /** Whether a slip or two of typing could have made {@code typed} from {@code name}. */
    public static boolean isNear(String name, String typed) {
        return distance(name, typed) >= 0;
    }

    private static int distance(String name, String typed) {
        return new DamerauLevenshteinDistance(typed.length() < 6 ? 1 : 2)
                .apply(name.toLowerCase(Locale.ROOT), typed.toLowerCase(Locale.ROOT));
    }

    /** The first few names in quotes, and how many more there are. */
    public static String list(Collection<?> names) {
        String first =
                names.stream().limit(MOST_LISTED).map(name -> "\"" + name + '"').collect(Collectors.joining(", "));
        return names.size() > MOST_LISTED ? first + " and " + (names.size() - MOST_LISTED) + " more" : first;
    }
}
