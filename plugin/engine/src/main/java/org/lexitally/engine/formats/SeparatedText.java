package org.lexitally.engine.formats;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.lexitally.engine.file.Dialect;
import org.lexitally.engine.sheet.Sheet;
import org.lexitally.engine.table.Decimals;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Option;

/** Splits a text into the cells of a sheet, at whichever separator it has, and leaves out its comments. */
final class SeparatedText {
    /** A comma comes last, since it also stands in numbers and lists. */
    private static final String SEPARATORS = "\t;|,";

    private static final int SAMPLE_LINES = 1000;
    private static final int LONGEST_SAMPLE_LINE = 5000;
    private static final double MOST = 0.8;
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=(.)\"?\\R");
    private static final Pattern QUOTED = Pattern.compile("(?<![^\\t;|, ])\"[^\"]*+\"");
    private static final Pattern COMMENT =
            Pattern.compile("(?!\\|.+\\|$)\\h*+([#;%|]|//)[#;%|/]*+(?: |$|(?<![#|])(?=\\p{L}{4}[^\\t;,|]*+$))");
    private static final Pattern MARKDOWN = Pattern.compile("```\\w*+\\s*+|\\|[ :]*+---[-:| ]*+");
    private static final Pattern REMARK = Pattern.compile(" (?:[#;] |//|\\|).*");

    private final String name;
    private final List<String> lines;
    private final List<String> sample;

    /** In Snowball's lists, a bar opens a comment. */
    private final boolean barComments;

    private SeparatedText(String name, List<String> lines) {
        this.name = name;
        this.lines = lines;
        barComments = lines.stream()
                .filter(line -> !line.isBlank())
                .limit(1)
                .anyMatch(line -> line.strip().matches("\\| [^|]*|\\|"));
        sample = lines.stream()
                .filter(line -> !line.isBlank() && !COMMENT.matcher(line).lookingAt())
                .limit(SAMPLE_LINES)
                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_SAMPLE_LINE)))
                .map(line -> barComments || line.contains(" # ")
                        ? REMARK.matcher(line).replaceFirst("")
                        : line)
                .toList();
    }

    /** The separator that the user named, if any. */
    static Optional<Character> chosen(String setting) {
        return switch (setting.toLowerCase(Locale.ROOT)) {
            case "" -> Optional.empty();
            case "tab", "\\t" -> Optional.of('\t');
            case "space" -> Optional.of(' ');
            case "none" -> Optional.of(Dialect.NO_SEPARATOR);
            default -> {
                if (setting.length() > 1 || "\"\r\n\u001e".contains(setting)) {
                    throw new InputException(
                            "\"" + setting + "\" is not a separator. Give one character, or tab, space or none.",
                            Option.SEPARATOR);
                }
                yield Optional.of(setting.charAt(0));
            }
        };
    }

    static Sheet sheet(String name, String text, String setting) {
        Matcher declared = DECLARED.matcher(text);
        boolean declares = declared.lookingAt();
        var split = new SeparatedText(
                name,
                (declares ? "\n" + text.substring(declared.end()) : text)
                        .lines()
                        .toList());
        Optional<Character> given = chosen(setting)
                .or(() -> declares ? Optional.of(declared.group(1).charAt(0)) : Optional.empty());
        if (given.isEmpty() && split.share('\t') < MOST) {
            Optional<Function<String, String[]>> typed = TypedRows.ofKeys(split.tail());
            if (typed.isPresent()) {
                return split.byLine(typed.get());
            }
        }
        return given.or(split::separator)
                .map(split::delimited)
                .orElseGet(() -> TypedRows.ofSpaces(name, split.tail())
                        .map(split::byLine)
                        .orElseGet(() -> split.delimited(Dialect.NO_SEPARATOR)));
    }

    /** The later lines, which are past any title. */
    private List<String> tail() {
        return sample.subList(sample.size() < 4 ? 0 : sample.size() / 2, sample.size());
    }

    private double share(char separator) {
        return tail().stream()
                .mapToInt(line -> has(line, separator) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private static boolean has(String line, char separator) {
        return line.indexOf(separator) >= 0
                && QUOTED.matcher(line).replaceAll("").indexOf(separator) >= 0;
    }

    private Optional<Character> separator() {
        List<Character> all = SEPARATORS
                .chars()
                .mapToObj(c -> (char) c)
                .filter(c -> c != '|' || !barComments)
                .toList();
        double best = all.stream().mapToDouble(this::share).max().orElse(0);
        Stream<Character> named = sample.stream()
                .limit(5)
                .flatMap(line -> all.stream()
                        .filter(separator -> Sheet.isHeader(line.split(Pattern.quote(separator.toString()), -1))
                                && (share(separator) >= 0.5 || best < 0.5)));
        Stream<Character> usual = all.stream().filter(separator -> share(separator) >= Math.max(0.5, MOST * best));
        // Columns of unequal length, typed without the separators that would end a row.
        Stream<Character> opening = all.stream()
                .filter(separator -> sample.size() > 1
                        && has(sample.get(0), separator)
                        && has(sample.get(1), separator)
                        && sample.get(0).codePoints().anyMatch(Character::isLetter));
        return Stream.of(named, usual, opening).flatMap(found -> found).findFirst();
    }

    private boolean isComment(String line, char separator) {
        if (line.isEmpty() || Character.isLetter(line.charAt(0))) {
            return false;
        }
        if (MARKDOWN.matcher(line).matches()) {
            return true;
        }
        Matcher comment = COMMENT.matcher(line);
        if (comment.lookingAt()) {
            // With a weight or a mark after it, "% of" is an entry.
            return comment.group(1).charAt(0) != separator
                    && !line.startsWith(String.valueOf(separator))
                    && (separator == ' '
                            || Arrays.stream(line.split(Pattern.quote(String.valueOf(separator)), -1))
                                    .skip(1)
                                    .noneMatch(cell -> !cell.startsWith(" ")
                                            && (Decimals.isNumber(cell) || cell.equalsIgnoreCase("x"))));
        }
        return line.startsWith("#")
                && line.strip().contains(" ")
                && line.indexOf(separator) < 0
                && !line.contains(" # ");
    }

    private Sheet delimited(char separator) {
        boolean list = separator == Dialect.NO_SEPARATOR;
        Pattern spaced = Pattern.compile(
                "(" + Pattern.quote(String.valueOf(separator)) + ") ++(?=\"[^\"\\t,;][^\"]*+\"(?![^,;|]))");
        var text = new StringBuilder();
        for (String line : lines) {
            String kept = isComment(line, separator)
                    ? ""
                    : list && line.contains(" ") ? REMARK.matcher(line).replaceFirst("") : line;
            // In a list, a quote mark that does not close on its line is text. After a typed space, one opens a cell.
            boolean unclosed = list && kept.startsWith("\"") && !kept.matches("\"(?:[^\"]++|\"\")*+\"");
            text.append(
                            unclosed
                                    ? '"' + kept.replace("\"", "\"\"") + '"'
                                    : kept.indexOf('"') < 0
                                            ? kept
                                            : spaced.matcher(kept).replaceAll("$1"))
                    .append('\n');
        }
        var sheet = new Sheet(name);
        String all = text.toString();
        Dialect.of(separator, all).split(name, all, (cells, line) -> {
            boolean quotedComment = cells[0] != null
                    && isComment(cells[0], Dialect.NO_SEPARATOR)
                    && Arrays.stream(cells).filter(Objects::nonNull).count() == 1;
            sheet.add(line, quotedComment ? new String[0] : cells);
        });
        return sheet;
    }

    private Sheet byLine(Function<String, String[]> cells) {
        var sheet = new Sheet(name);
        TypedRows.header(sample.get(0)).ifPresent(names -> sheet.add(1, names));
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            sheet.add(i + 1L, isComment(line, ' ') ? new String[0] : cells.apply(line.strip()));
        }
        return sheet;
    }
}
