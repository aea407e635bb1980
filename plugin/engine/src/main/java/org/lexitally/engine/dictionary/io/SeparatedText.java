package org.lexitally.engine.dictionary.io;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.internal.cells.Decimals;
import org.lexitally.engine.internal.csv.CsvHeader;
import org.lexitally.engine.internal.csv.Dialect;
import org.lexitally.engine.internal.sheet.Ambiguity;
import org.lexitally.engine.internal.sheet.Names;
import org.lexitally.engine.internal.sheet.Sheet;

/** Splits a text into the cells of a sheet, and leaves out its comments. */
final class SeparatedText {
    private static final int SAMPLE_LINES = 200;
    private static final int LONGEST_SAMPLE_LINE = 5000;
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=(.)\"?\\R");
    private static final Pattern COMMENT = Pattern.compile(
            "(?!\\|.+\\|$)\\h*+(?:([#;%|]|//)[#;%|/]*+(?: |$|(?<![#|])(?=\\p{L}{4}[^\\t;,|]*+$))|#(?=[^\\s#]++ [^#\\t;,|]*+$))");
    private static final Pattern MARKDOWN = Pattern.compile("```\\w*+\\s*+|\\|[ :]*+---[-:| ]*+|[-=]{3,}+\\h*+");
    private static final Pattern REMARK = Pattern.compile(" (?:[#;] |//|\\|).*");

    private final String name;
    private final List<String> lines;

    /** The sign that the user gave for comments, or empty. */
    private final String sign;

    /** In Snowball's lists, a bar opens a comment, and empty lines mean nothing. */
    private final boolean barComments;

    private SeparatedText(String name, List<String> lines, String sign) {
        this.name = name;
        this.lines = lines;
        this.sign = sign;
        barComments = lines.stream()
                .filter(line -> !line.isBlank())
                .limit(1)
                .anyMatch(line -> line.strip().matches("\\| [^|]*|\\|"));
    }

    /** The separator that the user named, if it is a character. */
    static Optional<Character> chosen(String setting) {
        return switch (setting.toLowerCase(Locale.ROOT)) {
            case "", TypedRows.LAST_SPACE -> Optional.empty();
            case "tab", "\\t" -> Optional.of('\t');
            case "space" -> Optional.of(' ');
            case "none" -> Optional.of(Dialect.NO_SEPARATOR);
            default -> {
                if (setting.length() > 1 || "\"\r\n\u001e".contains(setting)) {
                    throw new InputException(
                            "\"" + setting
                                    + "\" is not a separator. Give one character, or tab, space, last-space or none.",
                            ReadingSettings.SEPARATOR);
                }
                yield Optional.of(setting.charAt(0));
            }
        };
    }

    static Sheet sheet(String name, String text, Settings settings) {
        Matcher declared = DECLARED.matcher(text);
        boolean declares = declared.lookingAt();
        String rows = declares ? "\n" + text.substring(declared.end()) : text;
        String sign = settings.get(ReadingSettings.COMMENT_SIGN).strip();
        var split = new SeparatedText(name, rows.lines().toList(), sign);
        String setting = settings.get(ReadingSettings.SEPARATOR);
        if (setting.equalsIgnoreCase(TypedRows.LAST_SPACE)) {
            return split.byLine(TypedRows.lastWords(1));
        }
        Optional<Character> given = chosen(setting)
                .or(() -> declares ? Optional.of(declared.group(1).charAt(0)) : Optional.empty());
        List<String> sample = split.sample();
        return given.isPresent() ? split.delimited(given.get()) : split.asSampleShows(sample);
    }

    private List<String> sample() {
        List<String> sample = lines.stream()
                .filter(line ->
                        !line.isBlank() && comment(line, Dialect.NO_SEPARATOR).isEmpty())
                .limit(SAMPLE_LINES)
                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_SAMPLE_LINE)))
                .map(line -> barComments || line.contains(" # ")
                        ? REMARK.matcher(line).replaceFirst("")
                        : line)
                .toList();
        String first = sample.size() > 2 ? sample.get(0).substring(0, 1) : "";
        if (sign.isEmpty()
                && first.matches("[!*'/=~-]")
                && sample.get(0).contains(" ")
                && sample.get(1).startsWith(first)
                && !sample.get(sample.size() - 1).startsWith(first)) {
            throw new Ambiguity(
                    "Its first lines, such as \"" + sample.get(0)
                            + "\", may be comments. If not, give none as their sign.",
                    Proposal.of(ReadingSettings.COMMENT_SIGN, first));
        }
        return sample;
    }

    private Sheet asSampleShows(List<String> sample) {
        Optional<Character> separator = CsvHeader.separator(
                String.join("\n", sample),
                columns -> Names.areRoles(columns.names())
                        && columns.names().stream().noneMatch(column -> StringUtils.containsAny(column, "\t;\"")));
        Optional<TypedRows> typed =
                separator.equals(Optional.of('\t')) ? Optional.empty() : TypedRows.ofKeys(sample, lines);
        return typed.or(() -> separator.isPresent() ? Optional.empty() : TypedRows.ofSpaces(sample))
                .map(this::byLine)
                .orElseGet(() -> delimited(separator.orElse(Dialect.NO_SEPARATOR)));
    }

    /** The text of the comment that this line is. With a weight or a mark after it, "% of" is an entry. */
    private Optional<String> comment(String line, char separator) {
        if (!sign.isEmpty()) {
            return Optional.of(line.strip())
                    .filter(text -> !sign.equalsIgnoreCase("none") && text.startsWith(sign))
                    .map(text -> text.substring(sign.length()).strip());
        }
        if (line.isEmpty() || Character.isLetter(line.charAt(0))) {
            return Optional.empty();
        }
        if (MARKDOWN.matcher(line).matches()) {
            return Optional.of("");
        }
        Matcher comment = COMMENT.matcher(line);
        boolean found = comment.lookingAt()
                && line.strip().charAt(0) != separator
                && line.charAt(0) != separator
                && (separator == ' '
                        || Stream.of(StringUtils.splitPreserveAllTokens(line, separator))
                                .skip(1)
                                .noneMatch(cell -> !cell.startsWith(" ")
                                        && (Decimals.isNumber(cell) || cell.equalsIgnoreCase("x"))));
        return found
                ? Optional.of(StringUtils.strip(line.substring(comment.end()), " \t" + separator))
                : Optional.empty();
    }

    private Sheet delimited(char separator) {
        boolean list = separator == Dialect.NO_SEPARATOR;
        Pattern spaced = Pattern.compile(
                "(" + Pattern.quote(String.valueOf(separator)) + ") ++(?=\"[^\"\\t,;][^\"]*+\"(?![^,;|]))");
        var text = new StringBuilder();
        for (String line : lines) {
            boolean comment = comment(line, separator).isPresent();
            String kept = comment
                    ? ""
                    : list && line.contains(" ") && sign.isEmpty()
                            ? REMARK.matcher(line).replaceFirst("")
                            : line;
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
        var sheet = new Sheet(name, "line");
        String all = text.toString();
        Dialect.of(separator, all).split(name, all, (cells, line) -> {
            long filled = Arrays.stream(cells).filter(Objects::nonNull).count();
            // A spreadsheet puts a comment in quote marks if it holds a comma.
            Optional<String> comment = filled == 0
                    ? comment(lines.get((int) line - 1), separator)
                    : filled == 1 && cells[0] != null ? comment(cells[0], Dialect.NO_SEPARATOR) : Optional.empty();
            if (!barComments || (filled > 0 && comment.isEmpty())) {
                comment.ifPresentOrElse(sheet::addComment, () -> sheet.add(line, cells));
            }
        });
        return sheet;
    }

    private Sheet byLine(TypedRows typed) {
        var sheet = new Sheet(name, "line");
        sheet.addHeader(typed.header());
        for (int i = 0; i < lines.size(); i++) {
            long number = i + 1L;
            String line = lines.get(i).strip();
            comment(line, ' ')
                    .ifPresentOrElse(
                            sheet::addComment,
                            () -> sheet.add(number, typed.cells().apply(line)));
        }
        return sheet;
    }
}
