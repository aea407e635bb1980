package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Output;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.cells.Refusals;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.TextScorer;
import org.lexitally.engine.internal.text.EntryReader;
import org.lexitally.engine.internal.text.SocialMedia;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.StopWords;
import org.lexitally.engine.text.TextSettings;

/** Lists what is wrong with a dictionary, and how it fares on a corpus. */
public final class Checker implements Operation.Job {
    /** Without it, only the profile and whether accents count apply of the text settings. */
    public static final Input CORPUS =
            Input.of("corpus", "Corpus", "A corpus.", Input.Trait.OPTIONAL, Input.Trait.ONE_PASS);

    public static final Setting<Integer> UNMATCHED_WORDS =
            Setting.of("unmatched-words", "Unmatched words", 100, "How many to list for each language.");

    public static final Output FINDINGS = Output.table(
            "findings", "each fault with its remedy, the gravest first. A long list opens with a summary.");
    public static final Output COUNTS = Output.table("counts", "the entries of each language and category.");
    public static final Output UNMATCHED =
            Output.table("unmatched", "the corpus's most frequent words that no entry matches.");

    public static final Operation OPERATION = Operation.of(Checker::new)
            .reads(CORPUS, DictionaryTable.INPUT)
            .takes(TextSettings.ALL)
            .takes(UNMATCHED_WORDS)
            .writes(FINDINGS, COUNTS, UNMATCHED);

    private final Settings settings;
    private final Findings findings = new Findings();

    private Checker(Context context) {
        settings = context.settings();
        Refusals.atLeast(settings, UNMATCHED_WORDS, 0);
        if (context.has(CORPUS)) {
            Scorer.check(context.columns(CORPUS), counting(settings));
        }
        context.plan(FINDINGS, Findings.TABLE.columns());
        context.plan(COUNTS, EntryCounts.COLUMNS);
        context.plan(UNMATCHED, CorpusCheck.UNMATCHED);
    }

    static Scorer.Options counting(Settings settings) {
        return Scorer.Options.of(settings, Unit.COUNT, StopWords.NONE);
    }

    @Override
    public void run(Context context) {
        Dictionary dictionary = DictionaryTable.read(context);
        if (dictionary.entries().isEmpty()) {
            throw new InputException("The dictionary has no rows.", DictionaryTable.INPUT);
        }
        Map<@Nullable Language, List<Entry>> rows = new LinkedHashMap<>();
        dictionary
                .entries()
                .forEach(row -> rows.computeIfAbsent(row.language(), language -> new ArrayList<>())
                        .add(row));
        Map<@Nullable Language, List<ParsedEntry>> entries = new LinkedHashMap<>();
        rows.forEach((language, own) -> entries.put(language, parse(language, own)));

        var corpus = new CorpusCheck(entries.values().stream()
                .flatMap(List::stream)
                .filter(EntryCheck::isShortStem)
                .map(ParsedEntry::row)
                .collect(Collectors.toSet()));
        if (context.has(CORPUS)) {
            corpus.read(context.table(CORPUS, 0.7), dictionary, counting(settings), context::warn);
        }
        var counts = new EntryCounts();
        CategoryCheck.check(dictionary, findings);
        checkLanguages(dictionary);
        List<Language> languages =
                rows.keySet().stream().filter(Objects::nonNull).toList();
        entries.forEach((language, own) -> {
            double coverage = corpus.coverage(language, languages);
            checkEntries(language, own, corpus);
            checkSelfMatches(language, own, corpus.scorer().filter(whole -> rows.size() == 1));
            if (!Double.isNaN(coverage)) {
                Set<Entry> seen = new HashSet<>();
                own.stream()
                        .filter(entry -> !corpus.has(entry.row()) && (entry.isAlone() || seen.add(entry.row())))
                        .map(ParsedEntry::row)
                        .forEach(row -> findings.add(
                                Finding.NEVER_OCCURS,
                                row,
                                "No text of the corpus has it.",
                                "Check its spelling. If that is right, keep it."));
            }
            counts.addLanguage(language, rows.getOrDefault(language, List.of()), own, corpus::has, coverage);
        });
        findings.report(context::warn);
        context.write(FINDINGS, findings::table);
        context.write(COUNTS, () -> counts.table);
        context.write(UNMATCHED, () -> corpus.unmatched(settings.get(UNMATCHED_WORDS)));
    }

    /** A row with no language, below one that has a language, was usually meant to have it too. Emoji and other signs do serve every language. */
    private void checkLanguages(Dictionary dictionary) {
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

    private List<ParsedEntry> parse(@Nullable Language language, List<Entry> rows) {
        return ParsedEntry.of(rows, new EntryReader(rules(language)));
    }

    /** The settings for links and hashtags describe the corpus, and must not drop an entry's own text. */
    private TextRules rules(@Nullable Language language) {
        return new TextRules(
                language,
                settings.get(TextSettings.IGNORE_ACCENTS),
                settings.get(TextSettings.PROFILE),
                SocialMedia.KEEP);
    }

    private void checkEntries(@Nullable Language language, List<ParsedEntry> entries, CorpusCheck corpus) {
        var check = new EntryCheck(findings);
        check.repeats(entries);
        boolean stemmer = Stemmer.of(language).isPresent();
        for (ParsedEntry entry : entries) {
            Cancel.check();
            check.syntax(entry, corpus::wordsOf);
            if (!stemmer && language != null && entry.row().match() == Match.STEM) {
                findings.add(
                        Finding.NEVER_MATCHES,
                        entry.row(),
                        "It is a stem, and there is no stemmer for " + language + ".",
                        "Set Match to word, and end it with a star.");
            }
        }
    }

    /** @param compiled a scorer that already has these entries and no others, which saves compiling them again */
    private void checkSelfMatches(
            @Nullable Language language, List<ParsedEntry> entries, Optional<TextScorer> compiled) {
        boolean stemmer = Stemmer.of(language).isPresent();
        List<ParsedEntry> usable = entries.stream()
                .filter(entry -> stemmer || entry.row().match() == Match.WORD)
                .toList();
        if (usable.isEmpty()) {
            return;
        }
        String tag = Objects.toString(language, "");
        boolean hasStems = entries.stream().anyMatch(entry -> entry.row().match() == Match.STEM);
        TextScorer scorer = compiled.filter(
                        known -> !hasStems && known.rules(tag).equals(rules(language)))
                .orElseGet(() -> scorer(usable));
        SelfMatchCheck.run(scorer, tag, usable, findings);
    }

    private TextScorer scorer(List<ParsedEntry> entries) {
        Settings own = Settings.DEFAULTS
                .with(TextSettings.PROFILE, settings.get(TextSettings.PROFILE))
                .with(TextSettings.IGNORE_ACCENTS, settings.get(TextSettings.IGNORE_ACCENTS));
        return new TextScorer(
                new Dictionary(entries.stream().map(ParsedEntry::row).toList()), counting(own));
    }
}
