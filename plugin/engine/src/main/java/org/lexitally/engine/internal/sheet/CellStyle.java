package org.lexitally.engine.internal.sheet;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.internal.entries.Faults;

/** Finds how the entries of a table were typed: whether cells list several, and whether stars are wildcards. */
public enum CellStyle {
    /** The cells are meant for lists: their header is a plural, or they follow or stand under their category. */
    LISTS,
    /** Each cell has a weight or marks of its own. */
    RATED,
    PLAIN;

    private static final Pattern OPEN_ENDED = Pattern.compile("(?:^|[\\s,;])[^*\\s,;]*[\\p{L}\\p{M}]\\*(?![^\\s,;])");
    private static final Pattern INNER_STAR = Pattern.compile("\\p{L}\\*\\p{L}");

    /** Where fewer than one cell in so many has a comma, those may be phrases. */
    private static final int RARE = 20;

    boolean hasLists(DictionaryBuilder builder, List<String> cells) {
        List<String> lists = cells.stream().filter(Lists::isList).toList();
        boolean rare = RARE * (long) lists.size() < cells.size();
        if (lists.isEmpty()) {
            SanityChecks.checkUnsplitCells(builder, this);
            return this != RATED;
        }
        if (this == LISTS || lists.stream().anyMatch(OPEN_ENDED.asPredicate())) {
            SanityChecks.checkLastItems(lists);
            return true;
        }
        if (this == RATED && rare) {
            Faults.reportLists(lists.stream().distinct().toList(), builder::warn);
            return false;
        }
        boolean words = Lists.items(lists.get(0)).stream().noneMatch(item -> item.contains(" "));
        throw new Ambiguity(
                "\"" + ReadSummary.shortened(lists.get(0)) + "\" may be one entry or several.",
                ReadingSettings.LISTS,
                words || !rare ? Choice.YES : Choice.NO);
    }

    /** People who type wildcards end some word with one. Without that, a star in a word may hide a letter. */
    boolean hasLiteralStars(DictionaryBuilder builder) {
        List<String> starred =
                builder.texts().filter(text -> text.contains("*")).toList();
        if (starred.stream().anyMatch(OPEN_ENDED.asPredicate())) {
            return false;
        }
        boolean censored = starred.stream().anyMatch(EntrySyntax.CENSORED.asPredicate());
        Optional<String> inner =
                starred.stream().filter(INNER_STAR.asPredicate()).findFirst();
        if (!censored && inner.isPresent() && starred.stream().noneMatch(text -> text.matches("\\*\\p{L}+"))) {
            throw new Ambiguity(
                    "The star in \"" + inner.get() + "\" may be a wildcard or a star.",
                    ReadingSettings.WILDCARDS,
                    this == RATED ? Choice.NO : Choice.YES);
        }
        return censored;
    }
}
