package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.TextScorer;

/** Scores each entry of one language as a text of its own, to see whether it matches and what else does. */
final class SelfMatchCheck implements MatchLister.Listener {
    private final MatchLister lister;
    private final String language;
    private final Findings findings;
    private final List<Occurrence> occurrences = new ArrayList<>();
    private final List<MatchLister.Hit> hits = new ArrayList<>();

    private record Occurrence(int start, int end, List<Entry> rows) {
        Entry first() {
            return rows.get(0);
        }

        Optional<Entry> in(Category category) {
            return rows.stream().filter(row -> row.category().equals(category)).findFirst();
        }
    }

    private SelfMatchCheck(TextScorer scorer, String language, Findings findings) {
        this.language = language;
        this.findings = findings;
        lister = new MatchLister(scorer, this);
    }

    /** @param scorer has these entries and no others */
    static void run(TextScorer scorer, String language, List<ParsedEntry> entries, Findings findings) {
        var check = new SelfMatchCheck(scorer, language, findings);
        // The rows of one entry are checked together, at the place of the first.
        Map<List<?>, List<ParsedEntry>> unchecked = entries.stream()
                .filter(entry -> !entry.isAlone())
                .collect(Collectors.groupingBy(ParsedEntry::identity));
        for (ParsedEntry entry : entries) {
            Cancel.check();
            List<ParsedEntry> rows = entry.isAlone() ? List.of(entry) : unchecked.remove(entry.identity());
            if (rows != null && entry.row().condition() == null) {
                check.check(rows);
            }
        }
    }

    private void check(List<ParsedEntry> rows) {
        Entry first = rows.get(0).row();
        String example = rows.get(0).example();
        score(example);
        if (occurrences.size() == 1
                && rows.size() == 1
                && occurrences.get(0).rows().contains(first)) {
            return;
        }
        // A period after a capital is an initial's, and ends no sentence.
        if (example.contains(".") && occurrenceOf(first).isEmpty()) {
            score(example.toUpperCase(Locale.ROOT));
        }
        Set<Category> seen = new HashSet<>();
        rows.stream().filter(row -> seen.add(row.row().category())).forEach(this::report);
    }

    private void score(String text) {
        occurrences.clear();
        hits.clear();
        lister.list(text, language);
    }

    private Optional<Occurrence> occurrenceOf(Entry row) {
        return occurrences.stream().filter(each -> each.rows().contains(row)).findFirst();
    }

    @Override
    public void hit(MatchLister.Hit hit) {
        hits.add(hit);
    }

    @Override
    public void occurrence(int start, int end, List<Entry> rows) {
        occurrences.add(new Occurrence(start, end, rows));
    }

    private void report(ParsedEntry entry) {
        Entry row = entry.row();
        Optional<Occurrence> own = occurrenceOf(row);
        if (own.isEmpty()) {
            reportNoMatch(entry);
            return;
        }
        List<Entry> ownRows = own.get().rows();
        boolean wins = hits.stream()
                .anyMatch(hit -> hit.entry().category().equals(row.category()) && ownRows.contains(hit.entry()));
        Optional<Occurrence> wider = occurrences.stream()
                .filter(each -> !each.rows().contains(row)
                        && each.start() == own.get().start()
                        && each.end() == own.get().end())
                .filter(each -> each.first().dictionary().equals(row.dictionary())
                        && each.first().condition() == null)
                .filter(each -> compete(row, each) || each.in(row.category()).isPresent())
                .filter(each -> row.match() == Match.WORD
                        && (entry.wildcards() == 0
                                || String.valueOf(each.first().text()).contains("*")))
                .max(Comparator.comparingInt(
                        each -> String.valueOf(each.first().text()).length()));
        wider.ifPresent(other -> reportShadowed(entry, own.get(), other, wins));
    }

    private void reportNoMatch(ParsedEntry entry) {
        if (entry.key().isEmpty()) {
            findings.add(Finding.NEVER_MATCHES, entry.row(), "It has only invisible characters.", "Remove it.");
        } else {
            findings.add(
                    Finding.NEVER_MATCHES,
                    entry.row(),
                    "It does not match its own words, as happens where a sentence ends inside a phrase.",
                    "Remove the punctuation, or make an entry of each part.");
        }
    }

    private void reportShadowed(ParsedEntry entry, Occurrence own, Occurrence wider, boolean wins) {
        Entry row = entry.row();
        String other = "\"" + wider.first().text() + "\"";
        boolean same = compete(row, wider)
                ? credits(own).equals(credits(wider))
                : wider.in(row.category())
                        .filter(each -> each.weight() == row.weight())
                        .isPresent();
        if (same) {
            findings.add(
                    Finding.REDUNDANT,
                    row,
                    other + " matches wherever it does, and counts the same.",
                    "You can remove it.");
        } else if (!wins) {
            findings.add(
                    Finding.ALWAYS_LOSES,
                    row,
                    other + " matches wherever it does, and wins.",
                    "Narrow " + other + ", or remove this entry.");
        } else if (compete(row, wider)
                && entry.wildcards() == 0
                && String.valueOf(wider.first().text()).contains("*")) {
            findings.add(
                    Finding.EXCEPTION,
                    row,
                    "It is an exception to " + other + ", which wins in LIWC2015 and in that profile.",
                    "Keep to the standard profile, or narrow " + other + ".");
        }
    }

    /** Whether only one of the two can win, whatever their categories. */
    private static boolean compete(Entry row, Occurrence other) {
        return row.overlap() == Overlap.DICTIONARY && other.first().overlap() == Overlap.DICTIONARY;
    }

    private static Set<List<?>> credits(Occurrence entry) {
        return entry.rows().stream()
                .map(row -> List.of(row.category(), row.weight()))
                .collect(Collectors.toSet());
    }
}
