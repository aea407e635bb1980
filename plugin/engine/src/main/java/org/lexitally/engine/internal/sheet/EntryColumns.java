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
    private final List<Field> free;
    private final @Nullable Language wanted;

    /** Without a language of its own, a column has that of its row or its file. */
    record Source(Field field, @Nullable Language language) {}

    private EntryColumns(Body body, List<Field> free, @Nullable Language wanted) {
        this.body = body;
        this.free = free;
        this.wanted = wanted;
    }

    /**
     * Those that the user chose, or else those whose names say so. There are none where only their content can tell.
     *
     * @param wanted the language that the user set, which picks one of several columns
     */
    static List<Source> byName(Body body, List<Field> free, List<Field> fields, @Nullable Language wanted) {
        if (fields.isEmpty()) {
            return new EntryColumns(body, free, wanted).find();
        }
        return fields.stream()
                .map(field -> new Source(
                        field, Names.language(field.name, fields.size() > 1).orElse(null)))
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
        boolean ours = plain.stream().anyMatch(source -> source.field().name.equalsIgnoreCase(DictionaryTable.ENTRY));
        return !plain.isEmpty() && (gloss || ours || wanted != null) ? plain : translations;
    }

    private boolean givesCategories(Field field) {
        return field.hasValues() || Names.isCategory(field.name) || Names.isLevel(field.name);
    }

    private List<Source> plain() {
        Optional<Field> best = free.stream()
                .filter(field ->
                        Names.entryRank(field.name) >= 0 && (!field.hasNumbers() || Names.entryRank(field.name) < 4))
                .min(Comparator.comparingInt(field -> Names.entryRank(field.name)));
        if (best.isEmpty()) {
            return List.of();
        }
        String key = Names.key(best.get().name);
        int named = Objects.requireNonNull(body.header()).width();
        List<Field> fields = new ArrayList<>(free.stream()
                .filter(field -> field == best.get()
                        || (field.hasText()
                                && !Names.isLiwcEntry(key)
                                && (Names.key(field.name).equals(key) || Names.isMoreEntries(field.name))))
                .toList());
        // Typed as "joy, happy, glad" under "Category, Words", the entries run on past the header.
        List<Field> beyond = free.stream().filter(field -> field.index >= named).toList();
        if (fields.get(fields.size() - 1).index == named - 1
                && named > 1
                && beyond.stream().allMatch(Field::hasText)) {
            fields.addAll(beyond);
        }
        return fields.stream().map(field -> new Source(field, null)).toList();
    }

    private List<Source> translations(boolean bareTags) {
        List<Source> found = new ArrayList<>();
        boolean allTags = free.size() > 1
                && free.stream()
                        .allMatch(field -> field.name.length() == 2
                                && Language.parse(field.name).isPresent());
        for (Field field : free) {
            boolean words = !field.hasValues() && !Names.isCategory(field.name);
            if (words && !(Names.isBookkeeping(field.name) && (field.name.length() != 2 || field.hasIds()))) {
                Names.language(field.name, bareTags || allTags)
                        .ifPresent(language -> found.add(new Source(field, language)));
            }
        }
        return found;
    }
}
