package org.lexitally.engine.ops.score.matches;

import static org.lexitally.engine.api.Column.integer;
import static org.lexitally.engine.api.Column.number;
import static org.lexitally.engine.api.Column.text;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.internal.text.WordOffsets;
import org.lexitally.engine.text.TextSplitter;

/** Lists what the scorer counts: each match, once for each category that it counts in. For one run on one thread. */
public final class MatchFinder {
    private static final Columns MATCH_COLUMNS = Columns.of(
            text("Source Row"),
            text("Category"),
            text("Entry"),
            text("Before"),
            text("Match"),
            text("After"),
            number("Weight"),
            integer("Start"),
            integer("End"));

    public static final Columns WORD_COLUMNS =
            Columns.of(text("Word"), text("Category"), integer("Count"), text("Language"));

    private static final int MOST_CONTEXT = 1000;

    /**
     * What one match adds to one category.
     *
     * @param entry as the dictionary has it
     * @param negator the words that negate it, as written
     */
    public record Match(
            String category,
            String entry,
            double weight,
            Place place,
            @Nullable String negator) {}

    /** The stretch of a text that matched, as written and with its context. Its categories share one instance. */
    public record Place(int start, int end, String before, String written, String after) {}

    private static final Place NOWHERE = new Place(0, 0, "", "", "");

    private final Scorer scorer;
    private final TextInput input;
    private final int context;
    private final String[] names;
    private final MatchLister lister;
    private final Map<TextRules, TextSplitter> splitters = new HashMap<>();
    private final WordOffsets words = new WordOffsets();
    private final WordCounts wordCounts;
    private final Highlights highlights;
    private Consumer<MatchLister.Hit> hits = hit -> {};
    private Place place = NOWHERE;
    private WordCounts.Spelling spelling = new WordCounts.Spelling();
    private long missing;

    /** Takes {@code context} words on each side of a match. */
    public MatchFinder(Columns table, Dictionary dictionary, Scorer.Options options, int context) {
        this.context = context;
        input = check(table, options, context);
        scorer = new Scorer(table, dictionary, options);
        names = new String[scorer.columns().size()];
        scorer.categoryColumns().forEach(category -> names[category.column()] = category.name());
        lister = new MatchLister(scorer, this::hear);
        wordCounts = new WordCounts(names);
        highlights = new Highlights(names, words);
    }

    /** Checks all that can be checked before the dictionary is read. */
    public static TextInput check(Columns table, Scorer.Options options, int context) {
        if (context < 0 || context > MOST_CONTEXT) {
            throw new InputException(
                    "The context cannot have " + context + " words. Give 0 to " + MOST_CONTEXT + ".", Option.CONTEXT);
        }
        return Scorer.check(table, options);
    }

    /** The columns of the table of matches. */
    public static Columns matchColumns(Scorer.Options options) {
        return options.negates() ? MATCH_COLUMNS.plus(Columns.of(text("Negated By"))) : MATCH_COLUMNS;
    }

    /** Gives the row's matches from left to right. The view calls the row by this name. */
    public void find(Row row, String name, Consumer<Match> matches) {
        String text = input.text(row);
        if (text == null) {
            missing++;
            return;
        }
        String language = scorer.language(row);
        TextSplitter splitter = splitters.computeIfAbsent(scorer.rules(row), TextRules::splitter);
        WordCounts.InLanguage counts = wordCounts.in(language, splitter);
        place = NOWHERE;
        highlights.startText(name, language);
        hits = hit -> {
            if (place.end == NOWHERE.end) {
                words.read(splitter, text);
            }
            if (place.start != hit.start() || place.end != hit.end()) {
                place = place(text, hit.start(), hit.end());
                spelling = counts.of(place.written);
            }
            spelling.add(hit.column());
            highlights.add(hit);
            matches.accept(new Match(
                    names[hit.column()],
                    Objects.requireNonNull(hit.entry().text()),
                    hit.weight(),
                    place,
                    hit.negator()));
        };
        scorer.list(row, lister);
        highlights.endText();
    }

    private void hear(MatchLister.Hit hit) {
        hits.accept(hit);
    }

    private Place place(String text, int start, int end) {
        return new Place(
                start,
                end,
                text.substring(words.before(start, context), start).strip(),
                text.substring(start, end),
                text.substring(end, words.after(end, context)).strip());
    }

    /** How often each word or phrase matched in each category so far, in {@link #WORD_COLUMNS}. */
    public MemoryTable words() {
        return wordCounts.table();
    }

    /** What {@link MatchPage#around} makes a page of: the categories, and texts with their matches marked. */
    public String view() {
        return highlights.html();
    }

    /** Comes after the last row, and may still refuse the texts. */
    public void report(Consumer<String> warnings) {
        scorer.finish();
        if (missing > 0) {
            warnings.accept(Counted.of(missing, "row has", "rows have") + " no text, and so no matches.");
        }
        scorer.reportDictionary(warnings);
    }
}
