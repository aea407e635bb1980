package org.lexitally.engine.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The column that most likely has a role, going by names and types. It gives nodes and commands their defaults. */
public final class Guess {
    private static final List<String> LANGUAGE =
            List.of("language", "lang", "languagecode", "langcode", "locale", "taal", "idioma", "limba", "sprache");
    private static final List<String> TEXT = List.of(
            "text",
            "fulltext",
            "texts",
            "content",
            "body",
            "message",
            "transcript",
            "tweet",
            "post",
            "comment",
            "review",
            "response",
            "answer",
            "essay",
            "sentence",
            "tekst",
            "texto",
            "texte");
    private static final List<String> TARGET =
            List.of("target", "document", "documentid", "docid", "doc", "textid", "talk", "item", "subject", "id");
    private static final List<String> RATER = List.of("rater", "judge", "coder", "translation", "system");

    private Guess() {}

    /** A string column with a telling name, or else the last one that has no other role. */
    public static Optional<String> text(Columns columns) {
        Predicate<Column> isText = column -> column.type() == ColumnType.TEXT;
        List<Column> lastFirst = new ArrayList<>(columns.list());
        Collections.reverse(lastFirst);
        return named(columns, TEXT, isText)
                .or(() -> first(
                        lastFirst.stream(), isText.and(column -> key(column).endsWith("text"))))
                .or(() -> first(lastFirst.stream(), column -> column.type() == ColumnType.DOCUMENT))
                .or(() -> first(lastFirst.stream(), isText.and(column -> !LANGUAGE.contains(key(column)))));
    }

    public static Optional<String> language(Columns columns) {
        return named(columns, LANGUAGE, column -> column.type() == ColumnType.TEXT);
    }

    public static Optional<String> target(Columns columns) {
        return named(columns, TARGET, column -> true);
    }

    public static Optional<String> rater(Columns columns) {
        return named(columns, RATER, column -> true).or(() -> language(columns));
    }

    public static Optional<String> group(Columns columns) {
        return language(columns).or(() -> named(columns, List.of("group"), column -> true));
    }

    private static Optional<String> named(Columns columns, List<String> keys, Predicate<Column> fits) {
        return first(keys.stream().flatMap(key -> columns.list().stream().filter(c -> key(c).equals(key))), fits);
    }

    private static Optional<String> first(Stream<Column> columns, Predicate<Column> fits) {
        return columns.filter(fits).map(Column::name).findFirst();
    }

    private static String key(Column column) {
        return column.name().toLowerCase(Locale.ROOT).replaceAll("[\\s_.-]", "");
    }
}
