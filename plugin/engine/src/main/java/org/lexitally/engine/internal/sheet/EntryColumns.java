package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.text.Language;

/** Finds the columns that hold the entries, each with the language that its name gives. */
final class EntryColumns {
    private final Body body;
    private final List<SheetColumn> free;
    private final @Nullable Language wanted;

    /** Without a language of its own, a column has that of its row or its file. */
    record Source(SheetColumn column, @Nullable Language language) {}

    private EntryColumns(Body body, List<SheetColumn> free, @Nullable Language wanted) {
        this.body = body;
        this.free = free;
        this.wanted = wanted;
    }

    /**
     * Those that the user chose, or else those whose names say so. There are none where only their content can tell.
     *
     * @param wanted the language that the user set, which picks one of several columns
     */
    static List<Source> byName(
            Body body, List<SheetColumn> free, List<SheetColumn> columns, @Nullable Language wanted) {
        if (columns.isEmpty()) {
            return new EntryColumns(body, free, wanted).find();
        }
        return columns.stream()
                .map(column -> new Source(
                        column, Names.language(column.name, columns.size() > 1).orElse(null)))
                .toList();
    }

    private List<Source> find() {
        List<Source> plain = plain();
        List<Source> translations =
                translations(plain.isEmpty() && free.stream().anyMatch(this::givesCategories));
        List<Language> fitting = wanted == null
                ? List.of()
                : wanted.servedBy(translations.stream().map(Source::language).toList());
        if (!fitting.isEmpty()) {
            return translations.stream()
                    .filter(source -> fitting.contains(source.language()))
                    .toList();
        }
        // Beside a column "Word", English alone is a gloss. Any other language is a translation of those words.
        boolean gloss = translations.stream().allMatch(source -> new Language("en").equals(source.language()));
        boolean ours = plain.stream().anyMatch(source -> source.column().name.equalsIgnoreCase(DictionaryTable.ENTRY));
        return !plain.isEmpty() && (gloss || ours || wanted != null) ? plain : translations;
    }

    private boolean givesCategories(SheetColumn column) {
        return column.hasValues() || Names.isCategory(column.name) || Names.isLevel(column.name);
    }

    private List<Source> plain() {
        Optional<SheetColumn> best = free.stream()
                .filter(column ->
                        Names.entryRank(column.name) >= 0 && (!column.hasNumbers() || Names.entryRank(column.name) < 4))
                .min(Comparator.comparingInt(column -> Names.entryRank(column.name)));
        if (best.isEmpty()) {
            return List.of();
        }
        String key = Names.key(best.get().name);
        int named = Objects.requireNonNull(body.header()).width();
        List<SheetColumn> columns = new ArrayList<>(free.stream()
                .filter(column -> column == best.get()
                        || (column.hasText()
                                && !Names.isLiwcEntry(key)
                                && (Names.key(column.name).equals(key) || Names.isMoreEntries(column.name))))
                .toList());
        // Typed as "joy, happy, glad" under "Category, Words", the entries run on past the header.
        List<SheetColumn> beyond =
                free.stream().filter(column -> column.index >= named).toList();
        if (columns.get(columns.size() - 1).index == named - 1
                && named > 1
                && beyond.stream().allMatch(SheetColumn::hasText)) {
            columns.addAll(beyond);
        }
        return columns.stream().map(column -> new Source(column, null)).toList();
    }

    private List<Source> translations(boolean bareTags) {
        List<Source> found = new ArrayList<>();
        boolean allTags = free.size() > 1
                && free.stream()
                        .allMatch(column -> column.name.length() == 2
                                && Language.parse(column.name).isPresent());
        for (SheetColumn column : free) {
            boolean words = !column.hasValues() && !Names.isCategory(column.name);
            if (words && !(Names.isBookkeeping(column.name) && (column.name.length() != 2 || column.hasIds()))) {
                Names.language(column.name, bareTags || allTags)
                        .ifPresent(language -> found.add(new Source(column, language)));
            }
        }
        return found;
    }
}
