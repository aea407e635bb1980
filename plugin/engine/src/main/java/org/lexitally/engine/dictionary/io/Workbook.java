package org.lexitally.engine.dictionary.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.file.ZipArchive;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.sheet.Ambiguity;
import org.lexitally.engine.internal.sheet.DictionaryBuilder;
import org.lexitally.engine.internal.sheet.Names;
import org.lexitally.engine.internal.sheet.ReadAttempt;
import org.lexitally.engine.internal.sheet.Sheet;
import org.lexitally.engine.internal.sheet.SheetReader;
import org.lexitally.engine.text.Language;

/** An Excel workbook, whose sheets are tables. Only this class loads the library. */
final class Workbook {
    private static final Pattern UNNAMED =
            Pattern.compile("(?i)(?:sheet|tabelle|blad|feuil|hoja|planilha|folha|foglio|foaie|лист) ?\\d*");

    private final String file;
    private final Map<String, Sheet> sheets = new LinkedHashMap<>();
    private final Set<String> hidden = new HashSet<>();

    Workbook(TextFile source) {
        file = source.name();
        ZipArchive.checkSize(source);
        try (InputStream bytes = source.opener().open();
                var workbook = new ReadableWorkbook(bytes)) {
            for (var page : workbook.getSheets().toList()) {
                var sheet = new Sheet(file + ", sheet \"" + page.getName() + "\"", "row");
                long[] next = {1};
                try (var rows = page.openStream()) {
                    rows.forEach(row -> {
                        if (row.getRowNum() > next[0]) {
                            sheet.add(next[0]);
                        }
                        sheet.add(
                                row.getRowNum(),
                                row.stream().map(Workbook::text).toArray(String[]::new));
                        next[0] = row.getRowNum() + 1L;
                    });
                }
                if (sheet.width() > 0) {
                    sheets.put(page.getName(), sheet);
                }
                if (page.getVisibility() != SheetVisibility.VISIBLE) {
                    hidden.add(page.getName());
                }
            }
        } catch (InputException | CancellationException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The library has no one exception for a damaged or foreign archive.
            throw new InputException(
                    file
                            + " is packed, but is no sound .xlsx workbook. Unpack it, or save it as .xlsx or as \"CSV UTF-8\".");
        }
    }

    /** A formula gives the result that was saved with it. */
    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        return cell.getValue() instanceof Number number
                ? Sheet.number(number.doubleValue())
                : cell.getValue() instanceof Boolean truth
                        ? truth.toString().toUpperCase(Locale.ROOT)
                        : Objects.toString(cell.getValue(), Objects.toString(cell.getRawValue(), ""));
    }

    /** Of several sheets, each gives its name to the entries that have no category, or is named after their language. */
    Dictionary read(Origin origin, ReadAttempt attempt) {
        List<String> names = attempt.settings.has(ReadingSettings.SHEETS)
                ? chosen(attempt.settings.get(ReadingSettings.SHEETS))
                : evident();
        List<Entry> entries = new ArrayList<>();
        for (String name : names) {
            Optional<Language> language =
                    Names.language(name, name.length() == 2).filter(found -> names.size() > 1);
            boolean category = language.isEmpty()
                    && (names.size() > 1 || sheets.size() > 1)
                    && !UNNAMED.matcher(name).matches();
            Sheet sheet = Objects.requireNonNull(sheets.get(name));
            if (language.isEmpty()
                    || origin.language() == null
                    || !origin.language().servedBy(List.of(language.get())).isEmpty()) {
                var own = language.isPresent() ? new Origin(origin.dictionary(), language.get()) : origin;
                Settings named = Settings.DEFAULTS.with(ReadingSettings.CATEGORY_NAMES, List.of(name));
                Settings settings = category ? attempt.settings.or(named) : attempt.settings;
                var builder = new DictionaryBuilder(sheet.name, own, attempt, settings);
                entries.addAll(SheetReader.read(sheet, builder).entries());
            }
        }
        if (entries.isEmpty()) {
            throw new InputException(
                    file + " has no entries" + (sheets.isEmpty() ? "." : " in " + origin.language() + "."));
        }
        return new Dictionary(entries);
    }

    private List<String> chosen(List<String> typed) {
        var known = new Columns(sheets.keySet().stream()
                .map(name -> Column.text(name.replace(", ", ",")))
                .toList());
        List<String> names = List.copyOf(sheets.keySet());
        // The commas may be part of one sheet's name.
        String whole = String.join(",", typed);
        return (known.find(whole).isPresent() ? List.of(whole) : typed)
                .stream()
                        .map(name -> {
                            int number = name.matches("[1-9]\\d{0,3}") ? Integer.parseInt(name) : 0;
                            OptionalInt index = known.find(name);
                            if (index.isEmpty() && (number == 0 || number > names.size())) {
                                throw InputException.unknown(
                                        file + " has no filled sheet \"" + name + "\".",
                                        name,
                                        names,
                                        ReadingSettings.SHEETS);
                            }
                            return names.get(index.orElse(number - 1));
                        })
                        .distinct()
                        .toList();
    }

    /** Apart from pages of notes, there is one sheet, or a plain list on each. */
    private List<String> evident() {
        List<String> all = List.copyOf(sheets.keySet());
        Map<String, Sheet> tables = new LinkedHashMap<>(sheets);
        tables.entrySet()
                .removeIf(sheet -> sheets.size() > 1
                        && (hidden.contains(sheet.getKey()) || sheet.getValue().isNotes(sheet.getKey())));
        List<String> names = List.copyOf(tables.isEmpty() ? all : tables.keySet());
        List<String> likely =
                names.stream().filter(name -> !Names.isNotes(name)).toList();
        if (names.size() < 2
                || (likely.equals(names)
                        && tables.values().stream().allMatch(sheet -> sheet.width() == 1)
                        && names.stream().noneMatch(UNNAMED.asMatchPredicate()))) {
            return names;
        }
        List<String> advised = likely.isEmpty() || likely.stream().anyMatch(UNNAMED.asMatchPredicate())
                ? (likely.isEmpty() ? names : likely).subList(0, 1)
                : likely;
        throw new Ambiguity(
                "Any of the sheets " + Suggestion.list(all) + " may be part of the dictionary.",
                new Proposal(
                        ReadingSettings.SHEETS,
                        advised.stream()
                                .map(name -> name.contains(",") ? String.valueOf(all.indexOf(name) + 1) : name)
                                .toList()));
    }
}
