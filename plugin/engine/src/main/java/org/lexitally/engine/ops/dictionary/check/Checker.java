package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Option;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.EntryReader;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;
import org.lexitally.engine.text.SocialMedia;

/** The Dictionary Checker's operation. */
public final class Checker {
    public static final List<Columns> COLUMNS = List.of(Findings.COLUMNS, Census.COLUMNS, CorpusCheck.UNMATCHED);

    private Checker() {}

    /**
     * How to check.
     *
     * @param text where a corpus has its texts; without a corpus, only whether accents count
     * @param unmatchedWords how many to list for each language
     */
    public record Options(TextInput.Options text, Profile profile, int unmatchedWords) {
        public Options {
            if (unmatchedWords < 0) {
                throw new InputException(
                        "The number of unmatched words is " + unmatchedWords + ". Give 0 or more.",
                        Option.UNMATCHED_WORDS);
            }
        }

        public Scorer.Options scoring() {
            return new Scorer.Options(text, profile, Unit.COUNT, Selection.ALL);
        }
    }

    /** The tables that {@link #COLUMNS} describes. Without a corpus, the last is empty. */
    public record Report(Table findings, Table counts, Table unmatched) {}

    public static Report check(
            Dictionary dictionary, @Nullable Table texts, Options options, Consumer<String> warnings) {
        if (dictionary.entries().isEmpty()) {
            throw new InputException("The dictionary has no rows.", DictionaryTable.INPUT);
        }
        Map<@Nullable Language, List<Entry>> rows = new LinkedHashMap<>();
        dictionary
                .entries()
                .forEach(row -> rows.computeIfAbsent(row.language(), language -> new ArrayList<>())
                        .add(row));
        Map<@Nullable Language, List<Spelt>> entries = new LinkedHashMap<>();
        rows.forEach((language, own) -> entries.put(language, spelt(language, own, options)));

        var corpus = new CorpusCheck(entries.values().stream()
                .flatMap(List::stream)
                .filter(Spellings::isShortStem)
                .map(Spelt::row)
                .collect(Collectors.toSet()));
        if (texts != null) {
            corpus.read(texts, dictionary, options, warnings);
        }
        var findings = new Findings();
        var census = new Census();
        CategoryCheck.check(dictionary, findings);
        checkLanguages(dictionary, findings);
        List<Language> languages =
                rows.keySet().stream().filter(Objects::nonNull).toList();
        entries.forEach((language, own) -> {
            double coverage = corpus.coverage(language, languages);
            checkEntries(language, own, corpus, options, findings);
            if (!Double.isNaN(coverage)) {
                own.stream()
                        .map(Spelt::row)
                        .filter(row -> !corpus.has(row))
                        .distinct()
                        .forEach(row -> findings.add(
                                Finding.NEVER_OCCURS,
                                row,
                                "No text of the corpus has it.",
                                "Check its spelling. If that is right, keep it."));
            }
            census.addLanguage(language, rows.getOrDefault(language, List.of()), own, corpus::has, coverage);
        });
        findings.report(warnings);
        return new Report(findings.table(), census.table, corpus.unmatched(options.unmatchedWords()));
    }

    /** A blank under a language was mostly meant to repeat it. Emoji and other signs do serve every language. */
    private static void checkLanguages(Dictionary dictionary, Findings findings) {
        Map<String, Language> above = new HashMap<>();
        for (Entry row : dictionary.entries()) {
            if (row.language() != null) {
                above.put(row.dictionary(), row.language());
            } else if (above.containsKey(row.dictionary())
                    && row.text() != null
                    && row.text().matches(".*\\p{L}{2}.*")) {
                findings.add(
                        Finding.MISSING_LANGUAGE,
                        row,
                        "It has no language, so it counts in all. An entry above it is for "
                                + above.get(row.dictionary()) + ".",
                        "Give each row its language.");
            }
        }
    }

    private static List<Spelt> spelt(@Nullable Language language, List<Entry> rows, Options options) {
        var reader = new EntryReader(
                new TextRules(language, options.text().ignoreAccents(), options.profile(), SocialMedia.KEEP));
        List<Spelt> spelt = new ArrayList<>();
        for (Entry row : rows) {
            Cancel.check();
            if (row.text() != null) {
                spelt.add(Spelt.of(row, reader));
            }
        }
        return spelt;
    }

    private static void checkEntries(
            @Nullable Language language, List<Spelt> entries, CorpusCheck corpus, Options options, Findings findings) {
        var spellings = new Spellings(findings);
        spellings.repeats(entries);
        boolean stemmer = Stemmer.of(language).isPresent();
        for (Spelt entry : entries) {
            Cancel.check();
            spellings.oddities(entry, corpus::wordsOf);
            if (!stemmer && language != null && entry.row().match() == Match.STEM) {
                findings.add(
                        Finding.NEVER_MATCHES,
                        entry.row(),
                        "It is a stem, and there is no stemmer for " + language + ".",
                        "Set Match to word, and end it with a star.");
            }
        }
        Rehearsal.run(
                language,
                entries.stream()
                        .filter(entry -> stemmer || entry.row().match() == Match.WORD)
                        .toList(),
                options,
                findings);
    }

    /** Whether entries of one language apply to texts in the other. */
    static boolean serves(@Nullable Language entries, @Nullable Language texts) {
        return entries == null || (texts != null && (entries.equals(texts) || entries.isWiderThan(texts)));
    }
}
