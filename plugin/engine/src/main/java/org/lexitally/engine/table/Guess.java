package org.lexitally.engine.table;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The column that most likely has a role, going by names and types. It gives nodes and commands their defaults. */
public final class Guess {
    /** What Text Translator adds. The originals stay beside it, but it was made to be scored. */
    public static final String TRANSLATED_TEXT = "Translated Text";

    public static final String TRANSLATED_INTO = "Translated Into";

    private static final List<String> LANGUAGE =
            List.of("language", "lang", "languagecode", "langcode", "locale", "taal", "idioma", "limba", "sprache");
    private static final List<String> TEXT = List.of(
            "translatedtext",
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

    private static final List<String> SPEAKER = List.of(
            "speaker speakerid author authorid person participant participantid user username userid sender from member name role"
                    .split(" "));
    private static final List<String> CONVERSATION = List.of(
            "conversation conversationid group groupid dyad dyadid pair couple team thread threadid chat chatid dialog dialogue session meeting"
                    .split(" "));

    private Guess() {}

    /** A string column with a telling name, or else the last one that has no other role. */
    public static Optional<String> text(Columns columns) {
        List<String> candidates = textCandidates(columns);
        return candidates.isEmpty() ? Optional.empty() : Optional.of(candidates.get(candidates.size() - 1));
    }

    /** The columns that are equally likely to hold the texts. Several mean that {@link #text} is a mere guess. */
    public static List<String> textCandidates(Columns columns) {
        Predicate<Column> isText = column -> column.type() == ColumnType.TEXT;
        return Stream.of(
                        named(columns, TEXT, isText).stream().toList(),
                        all(columns, isText.and(column -> key(column).endsWith("text"))),
                        all(columns, column -> column.type() == ColumnType.DOCUMENT),
                        all(columns, isText.and(column -> !LANGUAGE.contains(key(column)))))
                .filter(names -> !names.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    public static Optional<String> language(Columns columns) {
        return named(columns, LANGUAGE, column -> column.type() == ColumnType.TEXT);
    }

    /** The column with the language of the texts in this one. */
    public static Optional<String> languageOf(String textColumn, Columns columns) {
        return textColumn.strip().equalsIgnoreCase(TRANSLATED_TEXT)
                ? named(columns, List.of("translatedinto"), column -> column.type() == ColumnType.TEXT)
                : language(columns);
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

    public static Optional<String> speaker(Columns columns) {
        return named(columns, SPEAKER, column -> true);
    }

    public static Optional<String> conversation(Columns columns) {
        return named(columns, CONVERSATION, column -> true);
    }

    private static Optional<String> named(Columns columns, List<String> keys, Predicate<Column> fits) {
        return keys.stream()
                .flatMap(key -> all(columns, fits.and(column -> key(column).equals(key))).stream())
                .findFirst();
    }

    private static List<String> all(Columns columns, Predicate<Column> fits) {
        return columns.list().stream().filter(fits).map(Column::name).toList();
    }

    private static String key(Column column) {
        return column.name().toLowerCase(Locale.ROOT).replaceAll("[\\s_.-]", "");
    }
}
