package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.io.Choice;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.SheetLayout;

/** Reads a sheet as a dictionary. */
public final class SheetReader {
    private final Sheet sheet;
    private final DictionaryBuilder builder;
    private final Settings settings;

    private SheetReader(Sheet sheet, DictionaryBuilder builder) {
        this.sheet = sheet;
        this.builder = builder;
        settings = builder.settings;
    }

    /** Takes settings that are {@link #numbered}. The advice of a refusal has the table's own names for its columns. */
    public static Dictionary read(Table table, Origin origin, Settings numbered, Consumer<String> warnings) {
        Sheet sheet = Sheet.of(table);
        try {
            return ReadAttempt.readOrAsk(
                    sheet.name,
                    numbered,
                    attempt -> read(sheet, new DictionaryBuilder(sheet.name, origin, attempt)),
                    warnings);
        } catch (InputException refusal) {
            List<Proposal> advice = refusal.advice().stream()
                    .map(setting -> named(setting, sheet, table.columns()))
                    .toList();
            throw advice.isEmpty() ? refusal : InputException.question(String.valueOf(refusal.getMessage()), advice);
        }
    }

    /** The settings that the user decided, with a table's columns by number, since its header may turn out to be another row. */
    public static Settings numbered(Settings settings, Columns table) {
        Settings numbered = ReadingSettings.decided(settings);
        for (Setting<List<String>> setting : ReadingSettings.COLUMNS) {
            List<String> numbers = settings.get(setting).stream()
                    .map(name -> Body.POSITION + (table.require(name, setting) + 1))
                    .toList();
            numbered = numbers.isEmpty() ? numbered : numbered.with(setting, numbers);
        }
        return numbered;
    }

    private static Proposal named(Proposal setting, Sheet sheet, Columns table) {
        if (ReadingSettings.COLUMNS.stream().noneMatch(setting.argument()::equals)) {
            return setting;
        }
        List<String> names = new ArrayList<>();
        for (String label : setting.values()) {
            int named = sheet.lines.stream()
                    .mapToInt(line -> line.cells().indexOf(label))
                    .filter(index -> index >= 0)
                    .findFirst()
                    .orElse(-1);
            boolean number = label.matches("\\d+-?");
            IntStream.range(0, table.size())
                    .filter(i -> number ? Body.isIn(label, i + 1) : i == named)
                    .forEach(i -> names.add(table.get(i).name()));
        }
        return new Proposal(setting.argument(), names);
    }

    public static Dictionary read(Sheet sheet, DictionaryBuilder builder) {
        builder.attempt.show(sheet);
        return new SheetReader(sheet, builder.orElse(KnownLexicons.settings(sheet, builder.settings))).read();
    }

    private Dictionary read() {
        Body body = FirstRow.body(sheet.name, TitleRows.rows(sheet, builder), settings);
        SheetLayout layout = settings.has(ReadingSettings.LAYOUT) ? settings.get(ReadingSettings.LAYOUT) : layout(body);
        if (layout == SheetLayout.LONG
                || layout == SheetLayout.WIDE
                || (layout == SheetLayout.LIST && settings.has(ReadingSettings.ENTRY_COLUMNS))) {
            return readRows(body);
        }
        if (SheetReview.hasChosenJudges(settings)) {
            throw new InputException(
                    sheet.name + " is not read with one entry a row, so judges cannot mark its rows. Choose its entry"
                            + " column, and the layout long or wide.",
                    ReadingSettings.JUDGE_COLUMNS);
        }
        var lists = new WordLists(builder);
        switch (layout) {
            case LINES -> lists.readLines(body);
            case COLUMNS -> lists.readColumns(body.withHeader());
            case HEADINGS -> new Headings(body, settings).read(builder);
            default ->
                lists.readList(
                        body.lines().get(0).isGivenHeader() && !settings.has(ReadingSettings.HEADER)
                                ? body.withHeader()
                                : body);
        }
        CellStyle cells = layout == SheetLayout.LIST && body.used().size() == 1 ? CellStyle.PLAIN : CellStyle.LISTS;
        return finish(
                EntrySyntax.typed(builder, cells), settings.get(ReadingSettings.STEMS), layout == SheetLayout.COLUMNS);
    }

    private SheetLayout layout(Body body) {
        if (ReadingSettings.COLUMNS.stream().anyMatch(settings::has) || SheetReview.hasChosenJudges(settings)) {
            return SheetLayout.LONG;
        }
        boolean plain =
                body.used().size() < 3 && body.used().stream().noneMatch(column -> Names.isCategory(column.name));
        if (body.header() == null
                ? !body.lines().get(0).isGivenHeader()
                : plain && body.used().stream().allMatch(column -> Names.isRole(column.name))) {
            var headings = new Headings(body, settings);
            if (headings.areEvident()) {
                return SheetLayout.HEADINGS;
            }
            if (headings.arePossible()) {
                throw new Ambiguity(
                        "Some of its lines may be headings that open a category. If not, choose its layout.",
                        ReadingSettings.LAYOUT,
                        SheetLayout.HEADINGS);
            }
        }
        boolean named = body.header() != null
                && !EntryColumns.byName(body, body.used(), List.of(), null).isEmpty();
        return named ? SheetLayout.LONG : LayoutDetector.of(body);
    }

    private Dictionary readRows(Body body) {
        var roles = new ColumnRoles(body, builder);
        if (body.header() == null && !settings.has(ReadingSettings.HEADER)) {
            SanityChecks.checkFirstRow(body, roles.categories);
        }
        new EntryRows(body, roles, builder).read();
        if (roles.isLiwc()) {
            return builder.asLiwc().finish(EntrySyntax.asWritten(settings));
        }
        if (roles.isDictionaryTable()) {
            builder.keepOverlaps();
            return builder.finish(
                    roles.isExported() ? EntrySyntax.exported(settings) : EntrySyntax.ofDictionaryTable(builder));
        }
        SheetColumn entries = roles.entries.get(0).column();
        boolean namedStems = Names.isStem(entries.name) && entries.cells().noneMatch(cell -> cell.contains("*"));
        boolean severalColumns = roles.entries.size() > 1;
        boolean languages = roles.entries.get(0).language() != null;
        boolean rated = !roles.values.isEmpty() || !roles.further.isEmpty();
        boolean lists = Names.isPlural(entries.name) || (languages && severalColumns && !rated);
        EntrySyntax syntax =
                EntrySyntax.typed(builder, lists ? CellStyle.LISTS : rated ? CellStyle.RATED : CellStyle.PLAIN);
        return finish(
                severalColumns && !languages ? syntax.withoutRepeats() : syntax,
                namedStems && !settings.has(ReadingSettings.STEMS) ? Choice.YES : settings.get(ReadingSettings.STEMS),
                body.header() != null);
    }

    private Dictionary finish(EntrySyntax syntax, Choice stems, boolean categoriesNamed) {
        Dictionary dictionary = builder.finish(syntax, stems);
        if (!settings.has(ReadingSettings.LAYOUT) && !settings.has(ReadingSettings.CATEGORY_COLUMNS)) {
            SanityChecks.check(dictionary, categoriesNamed);
        }
        if (stems == Choice.AUTO) {
            Stems.check(builder, dictionary.entries());
        }
        return dictionary;
    }
}
