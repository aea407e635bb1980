package org.lexitally.engine.scoring;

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
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Condition;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.table.Counted;
import org.lexitally.engine.table.Suggestion;
import org.lexitally.engine.text.TextRules;
import org.lexitally.engine.text.Tokenizer;

/** Compiles the entries that serve one language. Nothing in the result depends on their order. */
final class MatcherBuilder {
    private final Layout layout;
    private final Tokenizer tokenizer;
    private final Patterns patterns = new Patterns();
    private final Map<String, Phrase> phrases = new HashMap<>();
    private final Map<String, Integer> scopes = new HashMap<>();
    private final Map<String, Candidate> candidates = new HashMap<>();
    private final BitSet slots = new BitSet();
    private final Credits credits;
    private final Set<String> conflicts = new TreeSet<>();
    private final Set<String> invisible = new TreeSet<>();

    /** The rows of one entry, by their condition. */
    private static final class Candidate implements Comparable<Candidate> {
        final String key;
        final Phrase phrase;
        final int scope;
        final List<Entry> always = new ArrayList<>(2);
        final Map<Context, List<Entry>> conditional = new TreeMap<>(Comparator.comparing(Context::key));
        /** How many words of context the entry needs in order to match at all. */
        int neededContext = Integer.MAX_VALUE;

        Candidate(String key, Phrase phrase, int scope) {
            this.key = key;
            this.phrase = phrase;
            this.scope = scope;
        }

        void add(Entry row, @Nullable Context context) {
            neededContext = Math.min(neededContext, context == null || context.isNegated() ? 0 : context.words());
            (context == null ? always : conditional.computeIfAbsent(context, c -> new ArrayList<>())).add(row);
        }

        /** The order of precedence: most words, most context, exact, most fixed characters, alphabetical. */
        @Override
        public int compareTo(Candidate other) {
            int order = other.phrase.words - phrase.words;
            order = order != 0 ? order : other.neededContext - neededContext;
            order = order != 0 ? order : Boolean.compare(other.phrase.exact, phrase.exact);
            order = order != 0 ? order : other.phrase.fixedCharacters - phrase.fixedCharacters;
            return order != 0 ? order : key.compareTo(other.key);
        }
    }

    private MatcherBuilder(Layout layout, TextRules rules) {
        this.layout = layout;
        tokenizer = new Tokenizer(rules);
        credits = new Credits(layout, conflicts);
    }

    static Matcher compile(List<Entry> entries, Layout layout, TextRules rules, Consumer<String> warnings) {
        var builder = new MatcherBuilder(layout, rules);
        entries.forEach(builder::add);
        Matcher matcher = builder.build();
        builder.report(warnings);
        return matcher;
    }

    private void add(Entry row) {
        for (int slot : layout.lineage(row)) {
            slots.set(slot);
        }
        String text = row.text();
        if (text == null) {
            return;
        }
        Phrase phrase = phrase(text);
        if (phrase.steps.length == 0) {
            invisible.add(text);
            return;
        }
        Context context = context(row);
        int scope = row.overlap() == Overlap.DICTIONARY
                ? scopes.computeIfAbsent(row.dictionary(), name -> scopes.size())
                : Rule.NO_SCOPE;
        String key = String.join(
                "\n",
                phrase.key,
                context == null ? "" : context.lead(),
                row.overlap().name(),
                row.dictionary());
        candidates.computeIfAbsent(key, k -> new Candidate(k, phrase, scope)).add(row, context);
    }

    private Phrase phrase(String text) {
        return phrases.computeIfAbsent(text, entry -> new Phrase(tokenizer.entry(entry), patterns));
    }

    private @Nullable Context context(Entry row) {
        Condition condition = row.condition();
        if (condition == null) {
            return null;
        }
        var wanted = new BitSet();
        condition.categories().forEach(category -> layout.slot(row, category).ifPresent(wanted::set));
        return new Context(condition, phrase(condition.words()), wanted);
    }

    private Matcher build() {
        List<Candidate> ranked = new ArrayList<>(candidates.values());
        ranked.sort(null);
        List<Rule> rules = new ArrayList<>();
        List<Phrase> phraseOfRule = new ArrayList<>();
        for (Candidate candidate : ranked) {
            int entry = rules.size();
            int tokens = candidate.phrase.steps.length;
            candidate.conditional.forEach(
                    (context, rows) -> rules.add(credits.rule(entry, tokens, candidate.scope, context, rows)));
            if (!candidate.always.isEmpty()) {
                rules.add(credits.rule(entry, tokens, candidate.scope, null, candidate.always));
            }
            while (phraseOfRule.size() < rules.size()) {
                phraseOfRule.add(candidate.phrase);
            }
        }
        return new Matcher(patterns, rules, phraseOfRule, scopes.size(), slots);
    }

    private void report(Consumer<String> warnings) {
        if (!conflicts.isEmpty()) {
            warnings.accept(Counted.of(conflicts.size(), "entry has", "entries have")
                    + " conflicting weights in one category, and their mean is used: " + Suggestion.list(conflicts)
                    + ".");
        }
        if (!invisible.isEmpty()) {
            warnings.accept(Counted.of(invisible.size(), "entry holds", "entries hold")
                    + " only invisible characters, and can never match.");
        }
    }
}
