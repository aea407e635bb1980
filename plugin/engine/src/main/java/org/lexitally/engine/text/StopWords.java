package org.lexitally.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.CsvTable;

/** The words to drop: the built-in lists, the user's own, both or none. Immutable. */
public final class StopWords {
    public static final StopWords NONE = new StopWords(false, List.of());

    /** The lists of Snowball and others, as Lucene 9.12 has them. */
    public static final StopWords BUILT_IN = new StopWords(true, List.of());

    public static final Input INPUT = Input.of(
                    "stop-words",
                    "Stop words",
                    "Words to drop: builtin, a text file with one on each line, or a CSV file with the columns Word and"
                            + " maybe Language. Repeat it for each.",
                    Input.Trait.OPTIONAL)
            .checkedBy(StopWords::wordColumn);

    /** A command has it as a value of the flag of {@link #INPUT}. */
    public static final Setting<Boolean> DROP_BUILT_IN =
            Setting.supplied("builtin-stop-words", "Drop the built-in stop words", false);

    private static final List<String> WORD_COLUMNS =
            List.of("Word", "Words", "Stop word", "Stop words", "Stopword", "Stopwords", "Entry", "Term", "Token");

    private final boolean builtIn;
    private final List<Listed> own;

    private record Listed(String word, @Nullable Language language) {
        boolean serves(@Nullable Language other) {
            return language == null
                    || (other != null && !other.servedBy(List.of(language)).isEmpty());
        }
    }

    private StopWords(boolean builtIn, List<Listed> own) {
        this.builtIn = builtIn;
        this.own = own;
    }

    /** Words for every language, separated by lines or commas. What follows {@code |} or {@code # } is a comment. */
    public static StopWords parse(String list) {
        List<Listed> words = list.lines()
                .map(line -> line.replaceFirst("(\\||^#(?!\\w)|\\s#(?!\\w)).*", ""))
                .flatMap(line -> Stream.of(line.split("[,;\t]")))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .map(word -> new Listed(word, null))
                .toList();
        return new StopWords(false, words);
    }

    /** A CSV file with a header, or else a plain list. */
    public static StopWords read(TextFile file, Consumer<String> warnings) {
        if (file.name().matches("(?i).*\\.[ct]sv")) {
            Table table = CsvTable.open(
                    file, columns -> namedColumn(columns).isPresent(), CsvTable.ShortRows.ARE_PADDED, warnings);
            if (table.columns().size() > 1 || namedColumn(table.columns()).isPresent()) {
                return read(table);
            }
        }
        StopWords listed = parse(file.start(Integer.MAX_VALUE));
        if (listed.isEmpty()) {
            throw new InputException(file.name() + " holds no stop words.", StopWords.INPUT);
        }
        return listed;
    }

    /** A table with a column of words, and maybe one of their languages. */
    public static StopWords read(Table table) {
        int words = wordColumn(table.columns());
        int languages = Guess.language(table.columns())
                .map(table.columns().names()::indexOf)
                .orElse(-1);
        List<Listed> listed = new ArrayList<>();
        table.read(row -> {
            String label = languages < 0 ? "" : row.trimmed(languages);
            Language language = label.isEmpty()
                    ? null
                    : Language.parse(label)
                            .orElseThrow(() ->
                                    new InputException(row.place() + " of the stop words: " + Language.unknown(label)));
            if (!row.trimmed(words).isEmpty()) {
                listed.add(new Listed(row.trimmed(words), language));
            }
        });
        if (listed.isEmpty()) {
            throw new InputException("The table of stop words has no word in its column \""
                    + table.columns().get(words).name() + "\".");
        }
        return new StopWords(false, List.copyOf(listed));
    }

    /** The stop words that an operation was given. While KNIME only plans, the user's table may have no rows yet. */
    public static StopWords of(Context context) {
        return (context.get(DROP_BUILT_IN) ? BUILT_IN : NONE)
                .plus(context.preview(INPUT).map(StopWords::read).orElse(NONE));
    }

    /** The user's own words, as a table for {@link #INPUT}. */
    public Table table() {
        var table = new MemoryTable(Columns.of(Column.text("Word"), Column.text("Language")));
        own.forEach(listed -> table.add(listed.word(), listed.language()));
        return table;
    }

    /** The column whose name says that it holds words. */
    private static OptionalInt namedColumn(Columns table) {
        return WORD_COLUMNS.stream()
                .flatMapToInt(name -> table.find(name).stream())
                .filter(column -> table.get(column).type() == ColumnType.TEXT)
                .findFirst();
    }

    /** The index of the column of words: one with a usual name, or else the only string column that holds no languages. */
    public static int wordColumn(Columns table) {
        String languages = Guess.language(table).orElse(null);
        if (languages == null && table.find("Language").isPresent()) {
            throw new InputException(
                    "The column Language of the stop words does not hold strings. Give tags such as pt-BR, or remove the column.");
        }
        int[] strings = IntStream.range(0, table.size())
                .filter(i -> table.get(i).type() == ColumnType.TEXT
                        && !table.get(i).name().equals(languages))
                .toArray();
        return namedColumn(table).orElseGet(() -> {
            if (strings.length != 1) {
                throw new InputException("The table of stop words needs one string column, or one named Word. It has "
                        + (table.size() == 0 ? "no columns" : "the columns " + Suggestion.list(table.names())) + ".");
            }
            return strings[0];
        });
    }

    public StopWords plus(StopWords others) {
        return new StopWords(
                builtIn || others.builtIn,
                Stream.concat(own.stream(), others.own.stream()).toList());
    }

    public boolean isEmpty() {
        return !builtIn && own.isEmpty();
    }

    /** Names the lists, for a paper's methods section. The user's own have their size and a checksum. */
    public String description() {
        List<String> words = own.stream()
                .map(listed -> listed.word() + "\t" + Objects.toString(listed.language(), ""))
                .distinct()
                .sorted()
                .toList();
        String ofUser = words.size() + " own #" + Integer.toHexString(words.hashCode());
        return own.isEmpty() ? (builtIn ? "built in" : "none") : (builtIn ? "built in and " : "") + ofUser;
    }

    /** Refuses lists that depend on the language, for texts whose language nobody has given. */
    public void requireNoLanguage() {
        if (builtIn || own.stream().anyMatch(listed -> listed.language() != null)) {
            throw new InputException(
                    "The stop words depend on the language. Say which one the texts are in.", TextSettings.LANGUAGE);
        }
    }

    /** The user's own words that apply to texts in this language, or for null in an unknown one. */
    public List<String> ownWords(@Nullable Language language) {
        return own.stream()
                .filter(listed -> listed.serves(language))
                .map(Listed::word)
                .toList();
    }

    /** Whether the built-in lists are among these. */
    public boolean hasBuiltIn() {
        return builtIn;
    }
}
