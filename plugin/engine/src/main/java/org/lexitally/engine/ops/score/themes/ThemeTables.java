package org.lexitally.engine.ops.score.themes;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.TableLayout;
import org.lexitally.engine.ops.score.themes.MeaningExtractor.Detail;
import org.lexitally.engine.ops.score.themes.Themes.Loading;
import org.lexitally.engine.text.Language;

/** The tables that describe the themes: their loadings, their dictionary and their variance. */
final class ThemeTables {
    static final String DICTIONARY_NAME = "themes";

    /** Its rotated percentage is NaN where it is not kept. */
    private record Component(int number, double eigenvalue, double limit, double percent, double rotatedPercent) {}

    private static final TableLayout<Loading> LOADINGS = new TableLayout<Loading>()
            .text("Theme", loading -> Themes.name(loading.theme()))
            .text("Word", loading -> loading.word().name())
            .number("Loading", Loading::value)
            .integer("Texts", loading -> loading.word().texts())
            .text("Forms", loading -> String.join(" ", loading.word().forms()));

    private static final TableLayout<Component> VARIANCE = new TableLayout<Component>()
            .integer("Component", Component::number)
            .number("Eigenvalue", Component::eigenvalue)
            .number("Chance Limit", Component::limit)
            .number("Percent", Component::percent)
            .number("Rotated Percent", Component::rotatedPercent);

    private final Themes themes;
    private final Language language;
    private final double leastLoading;

    ThemeTables(Themes themes, Language language, double leastLoading) {
        this.themes = themes;
        this.language = new Language(language.code());
        this.leastLoading = leastLoading;
    }

    static Columns columns(Detail detail) {
        return switch (detail) {
            case LOADINGS -> LOADINGS.columns();
            case DICTIONARY -> DictionaryTable.COLUMNS;
            case VARIANCE -> VARIANCE.columns();
        };
    }

    Table table(Detail detail, Consumer<String> warnings) {
        return switch (detail) {
            case LOADINGS ->
                LOADINGS.table(IntStream.range(0, themes.count)
                        .mapToObj(themes::loadings)
                        .flatMap(List::stream)
                        .toList());
            case DICTIONARY -> DictionaryTable.of(dictionary(warnings));
            case VARIANCE ->
                VARIANCE.table(IntStream.range(0, themes.eigenvalues.length)
                        .mapToObj(this::component)
                        .toList());
        };
    }

    private Component component(int index) {
        // Rounding can put an eigenvalue of 0 just below it.
        double value = Math.max(0, themes.eigenvalues[index]);
        return new Component(
                index + 1,
                value,
                themes.chanceLimit,
                100 * value / themes.eigenvalues.length,
                index < themes.count ? themes.percent(index) : Double.NaN);
    }

    /** Words that load negatively speak against their theme, so they get a category beside it. */
    private Dictionary dictionary(Consumer<String> warnings) {
        List<Entry> entries = new ArrayList<>();
        List<String> empty = new ArrayList<>();
        for (int theme = 0; theme < themes.count; theme++) {
            String name = Themes.name(theme);
            List<Loading> strong = themes.loadings(theme, leastLoading);
            if (strong.isEmpty()) {
                empty.add(name);
            }
            for (Loading loading : strong) {
                Category category = Category.parse(loading.value() < 0 ? name + " negative" : name);
                loading.word().forms().forEach(form -> entries.add(entry(category, form, language, 1)));
            }
        }
        if (!empty.isEmpty()) {
            warnings.accept("The dictionary lacks " + Counted.listed("theme", empty) + ", on which no word loads "
                    + leastLoading + " or more. Lower the minimum loading, or ask for fewer themes.");
        }
        return new Dictionary(entries);
    }

    static Entry entry(Category category, String form, Language language, double weight) {
        return new Entry(
                category, Entry.literal(form), language, weight, DICTIONARY_NAME, Match.WORD, Overlap.CATEGORY, null);
    }
}
