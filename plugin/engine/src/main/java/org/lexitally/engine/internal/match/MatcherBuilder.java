package org.lexitally.engine.internal.match;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Suggestion;
import org.lexitally.engine.internal.negation.Cue;
import org.lexitally.engine.internal.text.EntryReader;
import org.lexitally.engine.internal.text.Stemmer;
import org.lexitally.engine.internal.text.TextRules;
import org.lexitally.engine.text.Language;
import org.lexitally.engine.text.Profile;

/** Compiles the entries that serve one language. No score depends on their order. */
final class MatcherBuilder {
    private final CategorySlots categories;
    private final EntryReader reader;
    private final @Nullable StemReadings stems;
    private final boolean wildcardsWin;
    private final Patterns patterns = new Patterns();
    private final Map<String, Integer> scopes = new HashMap<>();
    private final PhraseTrie phrases = new PhraseTrie();

    /** For each node of the phrases, the first entry that ends there. */
    private @Nullable Rows[] firstAtNode = new Rows[64];

    /** The later ones, by their node and variant. */
    private final Map<String, Rows> othersAtNode = new HashMap<>();

    private final Queue<Rows> entries = new ArrayDeque<>();
    private final BitSet slots = new BitSet();
    private final BitSet declaredSlots = new BitSet();
    private final Set<String> conflicts = new TreeSet<>();
    private final Set<String> spanning = new TreeSet<>();
    private final Set<String> unknownCategories = new TreeSet<>();
    private final Set<String> invisible = new TreeSet<>();

    /** The last row with no lead, and its variant, which the next row usually has too. */
    private @Nullable Entry lastPlain;

    private String lastVariant = "";

    /** The rows of one entry, by their condition. */
    private static final class Rows {
        final CompiledEntry entry;
        final Entry first;
        List<Entry> always = List.of();
        Map<CompiledCondition, List<Entry>> conditional = Map.of();

        /** The other phrases that a text may have for it. */
        List<Phrase> otherReadings = List.of();

        /** Its tokens, if it is declared as a stem and the stemmer would cut it. */
        List<EntryReader.Piece> unstemmed = List.of();

        Rows(CompiledEntry entry, Entry first) {
            this.entry = entry;
            this.first = first;
        }

        void addReading(Phrase other) {
            if (otherReadings.stream().noneMatch(known -> known.key.equals(other.key))) {
                otherReadings =
                        Stream.concat(otherReadings.stream(), Stream.of(other)).toList();
            }
        }

        void add(Entry row, @Nullable CompiledCondition context) {
            entry.matchesWith(context == null || context.isNegated() ? 0 : context.wordCount());
            if (context == null && always.isEmpty()) {
                // Most entries have one row, and this list is half the size.
                always = List.of(row);
                return;
            }
            if (context == null) {
                always = always.size() == 1 ? new ArrayList<>(always) : always;
                always.add(row);
                return;
            }
            if (conditional.isEmpty()) {
                conditional = new TreeMap<>(Comparator.comparing(CompiledCondition::key));
            }
            conditional.computeIfAbsent(context, same -> new ArrayList<>()).add(row);
        }
    }

    private MatcherBuilder(CategorySlots categories, TextRules rules, @Nullable Language stemmedAs) {
        this.categories = categories;
        reader = new EntryReader(rules);
        stems = Stemmer.of(stemmedAs).map(StemReadings::new).orElse(null);
        wildcardsWin = rules.profile() == Profile.LIWC2015;
    }

    static Matcher compile(
            List<Entry> rows,
            CategorySlots categories,
            TextRules rules,
            @Nullable Language stemmedAs,
            List<Cue> cues,
            Consumer<String> warnings) {
        var builder = new MatcherBuilder(categories, rules, stemmedAs);
        for (Entry row : rows) {
            Cancel.check();
            builder.add(row);
        }
        Matcher matcher = builder.build(cues);
        builder.report(warnings);
        return matcher;
    }

    private void add(Entry row) {
        for (int slot : categories.lineage(row)) {
            declaredSlots.set(slot);
            if (row.match() != Match.ABSENT) {
                slots.set(slot);
            }
        }
        String text = row.text();
        if (text == null) {
            return;
        }
        CompiledCondition context = context(row);
        List<EntryReader.Piece> pieces = reader.read(text);
        var phrase = new Phrase(pieces, row.match(), patterns);
        Rows rows = rows(phrase, context, row);
        for (List<EntryReader.Piece> other : reader.otherReadings(text, pieces)) {
            rows.addReading(new Phrase(other, row.match(), patterns));
        }
        if (stems != null && row.match() == Match.STEM) {
            stems.add(row.dictionary(), pieces);
            rows.unstemmed = stems.changes(pieces) ? pieces : List.of();
        }
        rows.add(row, context);
    }

    private Rows rows(Phrase phrase, @Nullable CompiledCondition context, Entry row) {
        int node = phrases.add(phrase);
        String variant = variant(context == null ? "" : context.lead(), row);
        if (node >= firstAtNode.length) {
            firstAtNode = Arrays.copyOf(firstAtNode, 2 * node);
        }
        Rows first = firstAtNode[node];
        if (first == null) {
            Rows rows = newRows(phrase, node, variant, row);
            firstAtNode[node] = rows;
            return rows;
        }
        return first.entry.variant.equals(variant)
                ? first
                : othersAtNode.computeIfAbsent(node + variant, key -> newRows(phrase, node, variant, row));
    }

    private String variant(String lead, Entry row) {
        if (!lead.isEmpty()) {
            return String.join("\n", "", lead, row.overlap().name(), row.dictionary());
        }
        if (lastPlain == null
                || lastPlain.overlap() != row.overlap()
                || !lastPlain.dictionary().equals(row.dictionary())) {
            lastPlain = row;
            lastVariant = String.join("\n", "", "", row.overlap().name(), row.dictionary());
        }
        return lastVariant;
    }

    private Rows newRows(Phrase phrase, int node, String variant, Entry row) {
        String text = String.valueOf(row.text());
        int scope = row.overlap() == Overlap.DICTIONARY
                ? scopes.computeIfAbsent(row.dictionary(), name -> scopes.size())
                : CompiledEntry.NO_SCOPE;
        // Most entries are written as they are folded, and then one string serves for both.
        String key = phrase.key.equals(text) ? text : phrase.key;
        var rows = new Rows(new CompiledEntry(phrase, node, key, variant, scope, wildcardsWin), row);
        if (phrase.steps.length == 0) {
            invisible.add(text);
            return rows;
        }
        if (phrase.spansSentences) {
            spanning.add(text);
        }
        entries.add(rows);
        return rows;
    }

    private @Nullable CompiledCondition context(Entry row) {
        Condition condition = row.condition();
        if (condition == null) {
            return null;
        }
        var wanted = new BitSet();
        for (Category category : condition.categories()) {
            List<Integer> found = categories.slots(row, category);
            found.forEach(wanted::set);
            if (found.isEmpty()) {
                unknownCategories.add(category.toString());
            }
        }
        return new CompiledCondition(
                condition, new Phrase(reader.asText(condition.words()), Match.WORD, patterns), wanted);
    }

    private Matcher build(List<Cue> cues) {
        var ruleBuilder = new RuleBuilder(categories, conflicts);
        List<Rule> rules = new ArrayList<>(entries.size());
        // Each entry's rows are let go as its rules are made, so that both are never held in full.
        firstAtNode = new Rows[0];
        while (!entries.isEmpty()) {
            Cancel.check();
            addRules(entries.remove(), ruleBuilder, rules);
        }
        return new Matcher(
                patterns,
                phrases,
                rules,
                scopes.size(),
                slots,
                declaredSlots,
                cues.isEmpty() ? null : new CueTrie(cues, reader, patterns));
    }

    private void addRules(Rows rows, RuleBuilder ruleBuilder, List<Rule> rules) {
        addRules(rows.entry, rows, ruleBuilder, rules);
        if (stems != null && !rows.unstemmed.isEmpty()) {
            rows.addReading(new Phrase(rows.unstemmed, Match.WORD, patterns));
            if (!stems.isStemmed(rows.first.dictionary())) {
                rows.addReading(new Phrase(stems.stems(rows.unstemmed), Match.STEM, patterns));
            }
        }
        for (Phrase other : rows.otherReadings) {
            addRules(rows.entry.readAs(other, phrases.add(other), wildcardsWin), rows, ruleBuilder, rules);
        }
    }

    private static void addRules(CompiledEntry entry, Rows rows, RuleBuilder ruleBuilder, List<Rule> rules) {
        for (Map.Entry<CompiledCondition, List<Entry>> under : rows.conditional.entrySet()) {
            rules.add(ruleBuilder.rule(entry, under.getKey(), under.getValue()));
        }
        if (!rows.always.isEmpty()) {
            rules.add(ruleBuilder.rule(entry, null, rows.always));
        }
    }

    private void report(Consumer<String> warnings) {
        if (!conflicts.isEmpty()) {
            warnings.accept(Counted.of(conflicts.size(), "entry has", "entries have")
                    + " conflicting weights in one category, and their mean is used: " + Suggestion.list(conflicts)
                    + ".");
        }
        if (!spanning.isEmpty()) {
            warnings.accept(Counted.of(spanning.size(), "entry holds", "entries hold")
                    + " a sentence end, across which no phrase matches: " + Suggestion.list(spanning) + ".");
        }
        if (!unknownCategories.isEmpty()) {
            warnings.accept("Conditions name categories that the dictionary lacks, so no word is in them: "
                    + Suggestion.list(unknownCategories) + ".");
        }
        if (!invisible.isEmpty()) {
            warnings.accept(Counted.of(invisible.size(), "entry holds", "entries hold")
                    + " only invisible characters, and can never match.");
        }
    }
}
