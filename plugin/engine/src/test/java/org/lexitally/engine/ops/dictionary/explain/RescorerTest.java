package org.lexitally.engine.ops.dictionary.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Progress;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.parallel.ParallelCorpus;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.StopWords;

/** The rescorer scores only some passages again. It must give what scoring the whole corpus with the edit gives. */
class RescorerTest {
    private static final List<String> WORDS = List.of(
            "so", "sob", "sobs", "soft", "not", "kind", "of", "kind-of", "the", "#so", ":)", "1", "l'eau", "中国", "中",
            "国", "人");
    private static final List<String> GAPS = List.of(" ", " ", " ", " ", ", ", ". ", " ? ", "\n", "。", "");
    private static final List<String> ENTRIES =
            List.of("so*", "sob*", "s*", "*of", "kind of", "not so*", "so so so", "of the", "of?", "so, so", "*", "国人");
    private static final List<String> CONDITIONS = List.of(
            "followed by: of the",
            "not preceded by: not",
            "preceded by: kind",
            "not followed by: so*",
            "preceded by category: b",
            "not preceded by category: c");
    private static final List<String> CATEGORIES = List.of("a", "a > b", "a > c", "d");
    private static final Workers ALONE = Workers.CALLER_ONLY;

    @Test
    void everyEditOfARandomDictionaryGivesTheIccOfScoringAgain() {
        int changed = 0;
        for (int seed = 0; seed < 12; seed++) {
            var random = new SplittableRandom(seed);
            List<String> languages = List.of("en", "fr", seed % 3 == 0 ? "en-GB" : "zh");
            var options = new Scorer.Options(
                    Explained.ALL.text(),
                    Profile.values()[seed % 2],
                    Unit.PERCENT,
                    seed % 4 == 3 ? Selection.of(List.of("a")) : Selection.ALL,
                    seed % 5 == 0 ? StopWords.BUILT_IN : StopWords.NONE);
            Dictionary dictionary = dictionary(random);
            MemoryTable texts = texts(languages, random);
            EditSearch search = search(texts, dictionary, options);
            List<Edit> edits = new ArrayList<>();
            for (CategoryScores category : search.categories) {
                search.dictionary.rowsJudgedIn(category.column).stream()
                        .filter(row -> row.text() != null)
                        .forEach(row -> edits.add(new Edit(category, Edit.Kind.REMOVAL, List.of(row))));
                EntryTemplate.of(search.dictionary.rowsJudgedIn(category.column), pick(languages, random))
                        .forEach(template -> edits.add(
                                new Edit(category, Edit.Kind.ADDITION, List.of(template.row(pick(WORDS, random))))));
            }
            var rescorer = new Rescorer(search.dictionary, search.usages, edits, ALONE);
            for (Edit edit : edits) {
                ScoredEdit scored = rescorer.run(edit, List.of());
                assertReal(scored, texts, dictionary, options);
                changed += Math.abs(scored.gain()) > 1e-6 ? 1 : 0;
            }
        }
        assertThat(changed).isGreaterThan(100);
    }

    @ParameterizedTest
    @EnumSource(Profile.class)
    void gainsOnNewsAreThoseOfScoringAgain(Profile profile) {
        List<String> languages = List.of("nl", "ro");
        MemoryTable texts = Parallel.ntrex(languages);
        Dictionary dictionary = Parallel.fitting(BuiltinDictionary.load(2, languages), texts);
        Scorer.Options options = Parallel.scoring(profile, Selection.of(List.of("impersonal", "auxiliary")));
        List<ScoredEdit> scoredEdits = search(texts, dictionary, options).scoredEdits;
        assertThat(scoredEdits)
                .hasSizeGreaterThan(2)
                .allSatisfy(scored -> assertReal(scored, texts, dictionary, options));
    }

    private static void assertReal(ScoredEdit scored, Table texts, Dictionary dictionary, Scorer.Options options) {
        Edit edit = scored.edit();
        List<Entry> rows = new ArrayList<>(dictionary.entries());
        if (edit.adds()) {
            rows.addAll(edit.rows());
        } else {
            edit.rows().forEach(rows::remove);
        }
        assertThat(scored.icc())
                .as("%s %s", edit.adds() ? "with" : "without", edit.rows())
                .isCloseTo(Explained.icc(texts, new Dictionary(rows), options, edit.category().name), within(1e-10));
    }

    private static EditSearch search(Table texts, Dictionary dictionary, Scorer.Options options) {
        var indexed = new IndexedDictionary(dictionary, options);
        var corpus = new ParallelCorpus(texts, Scorer.check(texts.columns(), options), 0, warning -> {});
        return new EditSearch(indexed, corpus, Settings.DEFAULTS, ALONE, Progress.NONE, warning -> {});
    }

    private static Dictionary dictionary(SplittableRandom random) {
        Set<List<String>> rows = new LinkedHashSet<>();
        for (String category : CATEGORIES) {
            rows.add(List.of(category, "soft", "", "1", "category", ""));
            rows.add(List.of(category, "", "", "1", "", ""));
        }
        while (rows.size() < 36) {
            rows.add(List.of(
                    pick(CATEGORIES, random),
                    pick(random.nextBoolean() ? WORDS : ENTRIES, random),
                    pick(List.of("en", "fr", "zh", ""), random),
                    pick(List.of("1", "1", "2", "-1"), random),
                    pick(List.of("category", "dictionary"), random),
                    random.nextInt(4) == 0 ? pick(CONDITIONS, random) : ""));
        }
        var table =
                new MemoryTable(new Columns(Stream.of("Category", "Entry", "Language", "Weight", "Overlap", "Condition")
                        .map(Column::text)
                        .toList()));
        rows.forEach(row -> table.add(row.toArray()));
        return DictionaryTable.read(table, warning -> {});
    }

    private static MemoryTable texts(List<String> languages, SplittableRandom random) {
        var table = new MemoryTable(Parallel.COLUMNS);
        for (int document = 0; document < CategoryScores.FEWEST_TARGETS; document++) {
            for (String language : languages) {
                var text = new StringBuilder();
                for (int word = 0; word < 30; word++) {
                    text.append(pick(WORDS, random)).append(pick(GAPS, random));
                }
                table.add("d" + document, language, text.toString());
            }
        }
        return table;
    }

    private static String pick(List<String> from, SplittableRandom random) {
        return from.get(random.nextInt(from.size()));
    }
}
