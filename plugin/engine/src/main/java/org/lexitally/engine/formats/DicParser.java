package org.lexitally.engine.formats;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.ByCategory;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Faults;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.InputException;
import org.lexitally.engine.table.Suggestion;

/**
 * Reads LIWC's .dic format: categories between two % lines, and then one entry a line with its categories' ids.
 *
 * <p>Conditional forms: {@code kind <of>1/2} is category 1 before "of" and otherwise 2. {@code like (3 4)1/2} is 1
 * after a word of category 3 or 4, and otherwise 2. {@code (did not) like*} and {@code (3) like*} match only after
 * those words or that category.
 */
final class DicParser {
    private static final Pattern DIVIDER = Pattern.compile("\\h*%\\h*");
    private static final String CODE_FORM = "(?:<([^<>]+)>|\\(([\\d\\h]+)\\))?(\\d+)(?:/(\\d+))?(?![^\\h,])";
    private static final Pattern CODE = Pattern.compile("\\G[\\h,]*+" + CODE_FORM);
    private static final Pattern CODES = Pattern.compile("(?:[\\h,]*+" + CODE_FORM + ")++[\\h,]*");
    private static final Pattern WIDE_GAP = Pattern.compile("\\h{2,}+|\\t");
    private static final Pattern GAP = Pattern.compile("\\h++");
    private static final Pattern LEAD = Pattern.compile("\\(([\\p{L}\\d][\\p{L}\\p{M}\\d'’* ]*)\\) +(\\S.*)");
    private static final int LONGEST_LINE = 20_000;

    private final String file;
    private final Origin origin;
    private final List<String> lines;
    private final Faults faults = new Faults();
    private final DicHeader header = new DicHeader(faults);
    private final ByCategory entries;
    private final Matcher lead = LEAD.matcher("");
    private final Matcher code = CODE.matcher("");
    private final List<String> endInIds = new ArrayList<>();
    private @Nullable Set<String> allEntries;
    private int line;

    private DicParser(String file, String text, Origin origin) {
        this.file = file;
        this.origin = origin;
        lines = text.lines().toList();
        readHeader();
        entries = new ByCategory(origin, header.categories());
    }

    /** Whether one of the first lines is a lone %. */
    static boolean recognizes(String start) {
        return start.lines().filter(line -> !line.isBlank()).limit(20).anyMatch(DIVIDER.asMatchPredicate());
    }

    static Dictionary parse(String file, String text, Origin origin, Consumer<String> warnings) {
        var parser = new DicParser(file, text, origin);
        while (parser.nextLine()) {
            parser.readEntry(parser.current());
        }
        parser.faults.refuseIfAny();
        if (!parser.endInIds.isEmpty()) {
            warnings.accept(file + ": " + Counted.of(parser.endInIds.size(), "entry ends", "entries end")
                    + " in the number of a category, which is read as part of the phrase. If it is the category, put a tab before it: "
                    + Suggestion.list(parser.endInIds) + ".");
        }
        return parser.entries.dictionary();
    }

    private boolean nextLine() {
        do {
            line++;
        } while (line <= lines.size() && current().isBlank());
        if (line <= lines.size() && current().length() > LONGEST_LINE) {
            throw new InputException(place() + ": the line is longer than " + LONGEST_LINE
                    + " characters. Give each entry a line of its own.");
        }
        return line <= lines.size();
    }

    private String current() {
        return lines.get(line - 1).replace('\u00a0', ' ');
    }

    private String place() {
        return file + ", line " + line;
    }

    private void readHeader() {
        if (lines.stream().filter(DIVIDER.asMatchPredicate()).limit(2).count() < 2) {
            throw new InputException(file + ": a .dic file lists its categories between two lines that hold only %,"
                    + " and this one does not have both. Add what is missing, and separate cells by tabs or spaces.");
        }
        while (nextLine() && !DIVIDER.matcher(current()).matches()) {
            if (current().strip().contains("\t")) {
                faults.add(
                        place(),
                        "\"" + current().strip()
                                + "\" stands above the first % line, where only a title may. Move it down.");
            }
        }
        while (nextLine() && !DIVIDER.matcher(current()).matches()) {
            header.add(place(), current());
        }
        header.close();
        faults.refuseIfAny();
    }

    private void readEntry(String written) {
        String text = written.strip();
        int cut = codesStart(text);
        if (cut < 0) {
            faults.add(
                    place(),
                    "\"" + text.replace('\t', ' ') + "\" is not an entry followed by category numbers. Write the"
                            + " entry, a tab, and the numbers, or remove the line.");
            return;
        }
        String entry = unquoted(text.substring(0, cut).strip());
        Entry.fault(entry).ifPresent(fault -> faults.add(place(), fault));
        String lastWord = entry.substring(entry.lastIndexOf(' ') + 1);
        if (lastWord.length() < entry.length()
                && lastWord.matches("\\d+")
                && header.byId(lastWord).isPresent()) {
            endInIds.add(entry);
        }
        Condition needed = entry.startsWith("(") && lead.reset(entry).matches()
                ? leadCondition(lead.group(1).strip())
                : null;
        String matched = needed == null ? entry : lead.group(2);
        for (code.reset(text).region(cut, text.length()); code.find(); ) {
            Condition own = codeCondition();
            if (own == null ? code.group(4) != null : needed != null) {
                faults.add(
                        place(),
                        "\"" + code.group().strip() + "\" needs exactly one condition, as in <of>1/2 or (3 4)1/2.");
                continue;
            }
            add(matched, code.group(3), own == null ? needed : own);
            if (own != null && code.group(4) != null) {
                add(matched, code.group(4), own.negate());
            }
        }
    }

    /** Where the ids start: at a tab or a wide gap if there is one, so that {@code catch 22} stays a phrase. */
    private static int codesStart(String text) {
        int tab = text.indexOf('\t');
        if (tab > 0 && text.lastIndexOf(' ', tab) < 0) {
            return CODES.matcher(text).region(tab, text.length()).matches() ? tab : -1;
        }
        for (Pattern gap : tab < 0 ? List.of(WIDE_GAP, GAP) : List.of(WIDE_GAP)) {
            for (Matcher at = gap.matcher(text); at.find() && (tab < 0 || at.start() <= tab); ) {
                if (CODES.matcher(text).region(at.start(), text.length()).matches()) {
                    return at.start();
                }
            }
        }
        return -1;
    }

    /** A spreadsheet puts a cell in quote marks when it holds a comma or a quote mark. */
    private static String unquoted(String cell) {
        return cell.length() > 2 && cell.startsWith("\"") && cell.endsWith("\"")
                ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"")
                : cell;
    }

    private @Nullable Condition codeCondition() {
        if (code.group(1) != null) {
            return Condition.words(Condition.Kind.FOLLOWED_BY, code.group(1).strip());
        }
        return code.group(2) == null ? null : afterIds(code.group(2));
    }

    /** A category's name stands for the category, unless it is also an entry, as "i" and "we" are. */
    private Condition leadCondition(String words) {
        if (words.matches("[\\d ]+")) {
            return afterIds(words);
        }
        return header.byName(words)
                .filter(category -> !isEntry(words))
                .map(category -> Condition.after(List.of(category)))
                .orElseGet(() -> Condition.words(Condition.Kind.PRECEDED_BY, words));
    }

    private boolean isEntry(String word) {
        if (allEntries == null) {
            allEntries = lines.stream()
                    .map(String::strip)
                    .filter(other -> other.length() <= LONGEST_LINE)
                    .map(other ->
                            other.substring(0, Math.max(0, codesStart(other))).toLowerCase(Locale.ROOT))
                    .collect(Collectors.toSet());
        }
        return allEntries.contains(word.toLowerCase(Locale.ROOT));
    }

    private Condition afterIds(String ids) {
        List<Category> categories = new ArrayList<>();
        GAP.splitAsStream(ids.strip())
                .filter(id -> !id.isEmpty())
                .forEach(id -> category(id).ifPresent(categories::add));
        return Condition.after(categories);
    }

    private void add(String text, String id, @Nullable Condition condition) {
        category(id).ifPresent(category -> entries.add(origin.liwcEntry(category, text, 1, condition)));
    }

    private Optional<Category> category(String id) {
        Optional<Category> category = header.byId(id);
        if (category.isEmpty()) {
            faults.add(
                    place(),
                    "category " + id
                            + " is not declared between the two % lines. Declare it there, or remove it here.");
        }
        return category;
    }
}
