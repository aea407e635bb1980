package org.lexitally.engine.dictionary.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.entries.Faults;
import org.lexitally.engine.internal.sheet.Ambiguity;
import org.lexitally.engine.internal.sheet.DictionaryBuilder;
import org.lexitally.engine.internal.sheet.EntrySyntax;
import org.lexitally.engine.internal.sheet.Line;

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
    private static final Pattern SAVED_AS_CSV =
            Pattern.compile("[,;]*+\"?(?:%|\\d+)\"?([,;])(?:[,;]*+$|\"?\\p{L}[^\\t]*+$)");
    private static final int LONGEST_LINE = 20_000;

    private final String file;
    private final DictionaryBuilder builder;
    private final boolean keepUndeclared;
    private final List<String> lines;
    private final Faults faults;
    private final DicHeader header;
    private final Matcher lead = LEAD.matcher("");
    private final Matcher code = CODE.matcher("");
    private final List<String> endInIds = new ArrayList<>();
    private @Nullable Set<String> allEntries;
    private boolean undeclared;
    private int line;

    private DicParser(String text, DictionaryBuilder builder) {
        this.builder = builder;
        keepUndeclared = builder.settings.has(ReadingSettings.KEEP_UNDECLARED);
        file = builder.name;
        faults = builder.faults;
        header = new DicHeader(faults);
        lines = Tabs.lines(file, text, SAVED_AS_CSV);
    }

    /** Whether one of the first lines is a lone %, with a numbered line soon after it. */
    static boolean recognizes(List<String> first) {
        return IntStream.range(0, Math.min(first.size(), 20))
                .filter(i -> first.get(i).matches("[\\h\"]*%[\\h,;\"]*"))
                .anyMatch(i -> first.stream()
                        .skip(i + 1)
                        .limit(5)
                        .anyMatch(line -> line.matches("[\\h,;\"]*\\d+[\\h,;\"]+\\S.*")));
    }

    static Dictionary parse(String text, DictionaryBuilder builder) {
        return new DicParser(text, builder).parse();
    }

    private Dictionary parse() {
        readHeader();
        header.categories().forEach(category -> builder.category(category.toString(), Line.at(file, line)));
        while (nextLine()) {
            readEntry(current());
        }
        faults.refuseIfAny(undeclared ? ReadingSettings.KEEP_UNDECLARED : null);
        if (!endInIds.isEmpty()) {
            builder.warn(file + ": " + Counted.of(endInIds.size(), "entry ends", "entries end")
                    + " in the number of a category, which is read as part of the phrase. If it is the category, put a tab before it: "
                    + Suggestion.list(endInIds) + ".");
        }
        return builder.asLiwc().finish(EntrySyntax.asWritten(builder.settings));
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
        long dividers =
                lines.stream().filter(DIVIDER.asMatchPredicate()).limit(2).count();
        if (dividers == 0 && !builder.settings.has(ReadingSettings.FORMAT)) {
            throw new Ambiguity(
                    "A .dic file lists its categories between two lines that hold only %. This one does not have both, and may be a table.",
                    ReadingSettings.FORMAT, Format.TABLE);
        }
        if (dividers < 2) {
            throw new InputException(
                    file + ": a .dic file lists its categories between two lines that hold only %,"
                            + " and this one does not have both. Add what is missing, or choose another format.",
                    ReadingSettings.FORMAT);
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
        String entry = Tabs.unquoted(text.substring(0, cut).strip());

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
        category(id)
                .ifPresent(category ->
                        builder.add(Line.at(file, line), builder.origin.entry(category, text, 1, condition)));
    }

    private Optional<Category> category(String id) {
        Optional<Category> category = header.byId(id);
        if (category.isEmpty() && keepUndeclared) {
            return Optional.of(builder.category("undeclared " + id.replaceFirst("^0+(?=.)", ""), Line.at(file, line)));
        }
        if (category.isEmpty()) {
            undeclared = true;
            faults.add(
                    place(),
                    "category " + id
                            + " is not declared between the two % lines. Declare it there, or remove it here.");
        }
        return category;
    }
}
