package org.lexitally.engine.api;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The column that most likely has a role, going by names, types and content. It gives nodes and commands their defaults. */
public final class Guess {
    private static final List<String> LANGUAGE =
            words("language lang languagecode langcode locale taal idioma limba sprache");
    private static final List<String> TEXT = words("""
            text fulltext texts content body message transcript tweet post comment review response answer essay
            sentence tekst texto texte""");
    private static final List<String> TARGET =
            words("target document documentid docid doc textid talk item subject id");
    private static final List<String> RATER = words("rater judge coder translation system");

    /** What a scorer calls the rater and the target where it gives a row for each text column. */
    private static final List<String> TEXT_COLUMN = words("textcolumn");

    private static final List<String> SOURCE = words("sourcegroup sourcerow(#1) sourcerow");
    private static final List<String> SPEAKER = words("""
            speaker speakerid author authorid person participant participantid user username userid sender from
            member name role""");
    private static final List<String> CONVERSATION = words("""
            conversation conversationid group groupid dyad dyadid pair couple team thread threadid chat chatid
            dialog dialogue session meeting file""");

    /** Whole names without their separators. R, pandas and readr call their row numbers nothing, Unnamed: 0 and ...1. */
    private static final Pattern ID = Pattern.compile("|unnamed:0|1|id|nr|index|idx|[pus]id|ppn|vpn"
            + "|(row|case|record|participant|subject|respondent|user|doc|document|item|segment|wave)(id|no|nr|num|number)?"
            + "|(text|post|tweet|response|author|speaker|session)id|year|jaar|jahr|année|año|ano|month|date|timestamp");

    /** As in {@code school_id} and {@code ResponseId}, and not in {@code afraid}. */
    private static final Pattern ID_ENDING =
            Pattern.compile("[\\s_.-](?i:id|nr|idx)$|\\p{Ll}(Id|ID)$|^(?i:id)[\\s_.-]");

    private static final Pattern SEPARATORS = Pattern.compile("[\\s_.-]");

    /** No usual name is longer. While a file's header is sought, whole texts are tried as names. */
    private static final int LONGEST_NAME = 100;

    private Guess() {}

    private static List<String> words(String listed) {
        return List.of(listed.split("\\s+"));
    }

    /** The last of {@link #textCandidates}. */
    public static Optional<String> text(Columns columns) {
        List<String> candidates = textCandidates(columns);
        return candidates.isEmpty() ? Optional.empty() : Optional.of(candidates.get(candidates.size() - 1));
    }

    /**
     * The columns that are equally likely to hold the texts. Several mean that {@link #text} is a mere guess. The last
     * translation comes first, since it was made to be scored. A telling name counts unless the column holds labels.
     */
    public static List<String> textCandidates(Columns columns) {
        List<Translation> translations = Translation.in(columns);
        if (!translations.isEmpty()) {
            return List.of(translations.get(translations.size() - 1).column());
        }
        List<String> detected = DetectedLanguage.in(columns).stream()
                .map(DetectedLanguage::column)
                .toList();
        Predicate<Column> strings = column -> column.type() == ColumnType.TEXT
                && !LANGUAGE.contains(key(column))
                && !detected.contains(column.name());
        Predicate<Column> maybe =
                strings.and(column -> column.content() != Content.LABELS && column.content() != Content.SERIAL);
        Predicate<Column> textInName =
                column -> key(column).endsWith("text") || key(column).startsWith("text");
        return Stream.of(
                        named(columns, TEXT, maybe).stream().toList(),
                        all(columns, maybe.and(textInName).and(column -> !isId(column))),
                        all(columns, column -> column.type() == ColumnType.DOCUMENT),
                        all(columns, strings.and(column -> column.content() == Content.PROSE)),
                        named(columns, TEXT, strings).stream().toList(),
                        all(columns, maybe),
                        all(columns, strings))
                .filter(names -> !names.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether a column has one of the usual names for texts. */
    public static boolean hasTextName(Columns columns) {
        return named(columns, TEXT, column -> true).isPresent()
                || !Translation.in(columns).isEmpty();
    }

    /** Whether the column evidently names, numbers or dates its rows, and so measures nothing. */
    public static boolean isId(Column column) {
        return column.content() == Content.SERIAL
                || ID.matcher(key(column)).matches()
                || ID_ENDING.matcher(column.name()).find();
    }

    public static Optional<String> language(Columns columns) {
        return named(columns, LANGUAGE, column -> column.type() == ColumnType.TEXT);
    }

    /** The last of {@link #languageCandidates}. */
    public static Optional<String> languageOf(String textColumn, Columns columns) {
        return languageCandidates(textColumn, columns).stream().reduce((earlier, last) -> last);
    }

    /**
     * The columns that are equally likely to hold the language of the texts in this one. A detected language goes before
     * one that the table came with, since it was made to be used, unless it is that of other texts.
     */
    public static List<String> languageCandidates(String textColumn, Columns columns) {
        Optional<Translation> translation = Translation.in(columns).stream()
                .filter(known -> known.column().equalsIgnoreCase(textColumn.strip()))
                .findFirst();
        if (translation.isPresent()) {
            return translation.map(Translation::language).stream().toList();
        }
        Optional<String> own = DetectedLanguage.of(textColumn, columns);
        if (own.isPresent()) {
            return List.of(own.get());
        }
        List<DetectedLanguage> detected = DetectedLanguage.in(columns);
        boolean mayBeOwn = detected.stream()
                .anyMatch(known -> known.source().isEmpty() || !columns.names().contains(known.source()));
        List<String> names = detected.stream().map(DetectedLanguage::column).toList();
        // Tika Parser's Language is a property of the file, which is mostly empty and otherwise often that of a
        // template.
        boolean fromTika = columns.names().containsAll(List.of("Filepath", "Content"));
        Predicate<Column> given = column -> column.type() == ColumnType.TEXT
                && !names.contains(column.name())
                && !(fromTika && column.name().equals("Language"));
        return Stream.concat(names.stream(), named(columns, LANGUAGE, given).filter(column -> !mayBeOwn).stream())
                .toList();
    }

    public static Optional<String> target(Columns columns) {
        return named(columns, TEXT_COLUMN, column -> true)
                .flatMap(rater -> named(columns, SOURCE, column -> true))
                .or(() -> named(columns, TARGET, column -> true));
    }

    public static Optional<String> rater(Columns columns) {
        return named(columns, TEXT_COLUMN, column -> true)
                .or(() -> named(columns, RATER, column -> true))
                .or(() -> language(columns));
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

    /** The first of these names that a column has, as the table spells it. */
    public static Optional<String> firstOf(Columns columns, String... names) {
        return Stream.of(names)
                .flatMapToInt(name -> columns.find(name).stream())
                .mapToObj(column -> columns.get(column).name())
                .findFirst();
    }

    private static Optional<String> named(Columns columns, List<String> keys, Predicate<Column> fits) {
        return columns.list().stream()
                .filter(column -> column.name().length() <= LONGEST_NAME && keys.contains(key(column)))
                .filter(fits)
                .min(Comparator.comparingInt(column -> keys.indexOf(key(column))))
                .map(Column::name);
    }

    private static List<String> all(Columns columns, Predicate<Column> fits) {
        return columns.list().stream().filter(fits).map(Column::name).toList();
    }

    private static String key(Column column) {
        return SEPARATORS.matcher(column.name().toLowerCase(Locale.ROOT)).replaceAll("");
    }
}
