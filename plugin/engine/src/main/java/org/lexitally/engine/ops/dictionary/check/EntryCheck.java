package org.lexitally.engine.ops.dictionary.check;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.csv.CsvOutput;
import org.lexitally.engine.internal.entries.ForeignSyntax;
import org.lexitally.engine.internal.sheet.Lists;
import org.lexitally.engine.internal.text.Tokenizer;

/** The checks that need only the entries of one language themselves: repeats, foreign syntax and short stems. */
record EntryCheck(Findings findings) {
    /** In an alphabet, this many letters open unrelated words, as war* does warm and ward. */
    private static final int LONGEST_SHORT_STEM = 3;

    private static final Pattern ALPHABETIC =
            Pattern.compile("[\\p{IsLatin}\\p{IsCyrillic}\\p{IsGreek}\\p{M}" + Tokenizer.WILDCARD + "]+");

    void repeats(List<ParsedEntry> entries) {
        Map<List<?>, List<ParsedEntry>> alike = new LinkedHashMap<>();
        entries.stream()
                .filter(entry -> !entry.isAlone())
                .forEach(entry -> alike.computeIfAbsent(
                                List.of(entry.identity(), entry.row().category()), key -> new ArrayList<>(1))
                        .add(entry));
        for (List<ParsedEntry> rows : alike.values()) {
            if (rows.size() == 1 || rows.get(0).key().isEmpty()) {
                continue;
            }
            List<String> weights = rows.stream()
                    .map(each -> CsvOutput.cell(each.row().weight()))
                    .distinct()
                    .toList();
            List<String> spellings =
                    rows.stream().map(ParsedEntry::text).distinct().toList();
            String times = "It stands " + rows.size() + " times in this category"
                    + (spellings.size() > 1 ? ", as " + Suggestion.list(spellings) : "");
            if (weights.size() > 1) {
                findings.add(
                        Finding.CONFLICT,
                        rows.get(0).row(),
                        times + ", with the weights " + Suggestion.list(weights).replace("\"", "")
                                + ". Their mean is used.",
                        "Keep one row, with the right weight.");
            } else {
                findings.add(Finding.DUPLICATE, rows.get(0).row(), times + ", and counts once.", "Keep one row.");
            }
        }
    }

    /** Reports foreign syntax and short stems. {@code wordsInCorpus} gives the words that a short stem fits. */
    void syntax(ParsedEntry entry, Function<Entry, List<String>> wordsInCorpus) {
        String text = entry.text();
        Optional<ForeignSyntax> foreign = ForeignSyntax.of(text);
        if (foreign.isPresent()) {
            findings.add(Finding.FOREIGN_SYNTAX, entry.row(), foreign.get().detail, foreign.get().remedy);
        } else if (entry.words() > 1 && Lists.items(text).size() > 1) {
            findings.add(
                    Finding.FOREIGN_SYNTAX,
                    entry.row(),
                    "It looks like a list, and matches only as a whole phrase.",
                    "Give each word a row of its own.");
        }
        if (isShortStem(entry)) {
            List<String> words = wordsInCorpus.apply(entry.row());
            findings.add(
                    Finding.SHORT_STEM,
                    entry.row(),
                    "With so few letters it may match unrelated words."
                            + (words.isEmpty() ? "" : " In the corpus it fits " + Suggestion.list(words) + "."),
                    "List the forms that you mean, or make the stem longer.");
        }
    }

    static boolean isShortStem(ParsedEntry entry) {
        return entry.key().indexOf(Tokenizer.WILDCARD) >= 0
                && entry.key().length() - entry.wildcards() <= LONGEST_SHORT_STEM
                && ALPHABETIC.matcher(entry.key()).matches();
    }
}
