package org.lexitally.engine.internal.match;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    private final Map<String, Rows> byKey;
    /** The same by the entry's text, for rows with no condition. So an entry is tokenized once for all its categories. */
    private final Map<String, Rows> byText;

    private final List<Rows> entries = new ArrayList<>();
    private final BitSet slots = new BitSet();
    private final BitSet declaredSlots = new BitSet();
    private final Set<String> conflicts = new TreeSet<>();
    private final Set<String> spanning = new TreeSet<>();
    private final Set<String> unknownCategories = new TreeSet<>();
    private final Set<String> invisible = new TreeSet<>();

    /** The rows of one entry, by their condition. */
    private static final class Rows {
        final String key;
        final Phrase phrase;
        final Entry first;
        final List<Entry> always = new ArrayList<>(2);
        Map<CompiledCondition, List<Entry>> conditional = Map.of();
        int neededContext = Integer.MAX_VALUE;

        /** The other phrases that a text may have for it. */
        List<Phrase> otherReadings = List.of();

        /** Its tokens, if it is declared as a stem and the stemmer would cut it. */
        List<EntryReader.Piece> unstemmed = List.of();

        Rows(String key, Phrase phrase, Entry first) {
            this.key = key;
            this.phrase = phrase;
            this.first = first;
        }

        void addReading(Phrase other) {
            if (otherReadings.stream().noneMatch(known -> known.key.equals(other.key))) {
                otherReadings =
                        Stream.concat(otherReadings.stream(), Stream.of(other)).toList();
            }
        }

        void add(Entry row, @Nullable CompiledCondition context) {
            neededContext = Math.min(neededContext, context == null || context.isNegated() ? 0 : context.wordCount());
            if (context == null) {
                always.add(row);
                return;
            }
            if (conditional.isEmpty()) {
                conditional = new TreeMap<>(Comparator.comparing(CompiledCondition::key));
            }
            conditional.computeIfAbsent(context, same -> new ArrayList<>()).add(row);
        }
    }

    private MatcherBuilder(CategorySlots categories, TextRules rules, @Nullable Language stemmedAs, int rows) {
        this.categories = categories;
        reader = new EntryReader(rules);
        stems = Stemmer.of(stemmedAs).map(StemReadings::new).orElse(null);
        wildcardsWin = rules.profile() == Profile.LIWC2015;
        byKey = new HashMap<>(rows);
        byText = new HashMap<>(rows);
    }

    static Matcher compile(
            List<Entry> rows,
            CategorySlots categories,
            TextRules rules,
            @Nullable Language stemmedAs,
            List<Cue> cues,
            Consumer<String> warnings) {
        var builder = new MatcherBuilder(categories, rules, stemmedAs, rows.size());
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
        Rows rows = context == null ? byText.get(text) : null;
        if (rows == null
                || rows.first.overlap() != row.overlap()
                || rows.first.match() != row.match()
                || !rows.first.dictionary().equals(row.dictionary())) {
            List<EntryReader.Piece> pieces = reader.read(text);
            rows = rows(new Phrase(pieces, row.match(), patterns), context, row);
            for (List<EntryReader.Piece> other : reader.otherReadings(text, pieces)) {
                rows.addReading(new Phrase(other, row.match(), patterns));
            }
            if (stems != null && row.match() == Match.STEM) {
                stems.add(row.dictionary(), pieces);
                rows.unstemmed = stems.changes(pieces) ? pieces : List.of();
            }
        }
        if (context == null) {
            byText.put(text, rows);
        }
        rows.add(row, context);
    }

    private Rows rows(Phrase phrase, @Nullable CompiledCondition context, Entry row) {
        String lead = context == null ? "" : context.lead();
        String key = String.join("\n", phrase.key, lead, row.overlap().name(), row.dictionary());
        var rows = new Rows(key, phrase, row);
        Rows earlier = byKey.putIfAbsent(key, rows);
        if (earlier != null) {
            return earlier;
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
        for (Rows rows : entries) {
            Cancel.check();
            addRules(rows, ruleBuilder, rules);
        }
        return new Matcher(
                patterns,
                rules,
                scopes.size(),
                slots,
                declaredSlots,
                cues.isEmpty() ? null : new CueTrie(cues, reader, patterns));
    }

    private void addRules(Rows rows, RuleBuilder ruleBuilder, List<Rule> rules) {
        if (rows.phrase.steps.length == 0) {
            invisible.add(String.valueOf(rows.first.text()));
            return;
        }
        if (rows.phrase.spansSentences) {
            spanning.add(String.valueOf(rows.first.text()));
        }
        int scope = CompiledEntry.NO_SCOPE;
        if (rows.first.overlap() == Overlap.DICTIONARY) {
            scopes.putIfAbsent(rows.first.dictionary(), scopes.size());
            scope = scopes.getOrDefault(rows.first.dictionary(), scope);
        }
        var entry = new CompiledEntry(rows.key, rows.phrase, scope, rows.neededContext, wildcardsWin);
        addRules(entry, rows, ruleBuilder, rules);
        if (stems != null && !rows.unstemmed.isEmpty()) {
            rows.addReading(new Phrase(rows.unstemmed, Match.WORD, patterns));
            if (!stems.isStemmed(rows.first.dictionary())) {
                rows.addReading(new Phrase(stems.stems(rows.unstemmed), Match.STEM, patterns));
            }
        }
        for (Phrase other : rows.otherReadings) {
            // Keys start with a space, so this one loses a tie with any entry that is spelt as the text is.
            var reading = new CompiledEntry("~" + rows.key + other.key, other, scope, rows.neededContext, wildcardsWin);
            addRules(reading, rows, ruleBuilder, rules);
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
