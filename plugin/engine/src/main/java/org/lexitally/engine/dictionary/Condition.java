package org.lexitally.engine.dictionary;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The context that an entry needs, from LIWC's conditional forms. In a table it reads {@code followed by: of},
 * {@code not preceded by: did not} or {@code preceded by category: pronoun | cognition > wish}.
 *
 * @param negated whether the entry needs the context to be absent
 * @param words the neighbouring words, written like an entry; empty for {@link Kind#PRECEDED_BY_CATEGORY}
 * @param categories for that kind, the categories of which the word before must be in one; otherwise empty
 */
public record Condition(Kind kind, boolean negated, String words, List<Category> categories) {
    private static final Pattern SPACES = Pattern.compile("\\s+");

    /** Where the context stands, and what it is. */
    public enum Kind {
        FOLLOWED_BY,
        PRECEDED_BY,
        PRECEDED_BY_CATEGORY
    }

    public static Condition words(Kind kind, String words) {
        return new Condition(kind, false, words, List.of());
    }

    public static Condition after(List<Category> categories) {
        return new Condition(Kind.PRECEDED_BY_CATEGORY, false, "", categories);
    }

    public Condition negate() {
        return new Condition(kind, !negated, words, categories);
    }

    public static Optional<Condition> parse(String text) {
        String[] parts = text.split(":", 2);
        if (parts.length < 2 || parts[1].isBlank()) {
            return Optional.empty();
        }
        String label = SPACES.matcher(parts[0].strip().toLowerCase(Locale.ROOT)).replaceAll(" ");
        for (Kind kind : Kind.values()) {
            if (label.equals(label(kind, false)) || label.equals(label(kind, true))) {
                Condition condition = kind == Kind.PRECEDED_BY_CATEGORY
                        ? after(Arrays.stream(parts[1].split("\\|"))
                                .map(Category::parse)
                                .toList())
                        : words(kind, parts[1].strip());
                return Optional.of(label.equals(label(kind, true)) ? condition.negate() : condition);
            }
        }
        return Optional.empty();
    }

    private static String label(Kind kind, boolean negated) {
        String label =
                switch (kind) {
                    case FOLLOWED_BY -> "followed by";
                    case PRECEDED_BY -> "preceded by";
                    case PRECEDED_BY_CATEGORY -> "preceded by category";
                };
        return negated ? "not " + label : label;
    }

    @Override
    public String toString() {
        return label(kind, negated) + ": " + words
                + categories.stream().map(Category::toString).collect(Collectors.joining(" | "));
    }
}
