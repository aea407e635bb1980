package org.lexitally.engine.ops.dictionary.translate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Overlap;
import org.lexitally.engine.ops.dictionary.translate.InflectionRule.Pattern;
import org.lexitally.engine.ops.dictionary.translate.NewEntry.Reason;

/**
 * Decides which words become entries of which category. A word's confidence is the share of its uses that translate an
 * entry of the category. The forms of a word are judged together, and get one entry unless they differ in sense.
 */
final class EntrySelection {
    /** Counted with the uses of every word, so that one link is less sure than ten. */
    private static final double DOUBT = 1;

    /** From so many uses on, the corpus can speak against a word. */
    private static final int TELLING_USES = 4;

    /** A source entry with this many uses behind a new entry counts as translated. */
    private static final double LIKELY = 0.5;

    private final Map<String, WordUses> usages;
    private final CorpusSide target;
    private final double least;
    private final boolean inflects;

    /** The corpus's words, by the entry that catches all forms of each. */
    private final Map<Pattern, List<String>> families = new LinkedHashMap<>();

    private final Map<Place, NewEntry> selected = new LinkedHashMap<>();
    private final List<NewEntry> copied = new ArrayList<>();
    private final Set<Entry> translated = new HashSet<>();

    private record Place(Category category, Pattern pattern) {}

    /** The source entries that pool their links. In a weighted category, those of opposite signs do not. */
    private record Sense(Category category, double sign) {
        static Sense of(Entry entry) {
            return new Sense(entry.category(), Math.signum(entry.weight()));
        }
    }

    /** Selects the entries that the corpus gives. */
    EntrySelection(Map<String, WordUses> usages, CorpusSide target, double least, boolean inflects) {
        this.usages = usages;
        this.target = target;
        this.least = least;
        this.inflects = inflects;
        usages.keySet().stream()
                .filter(word -> word.codePoints().anyMatch(Character::isLetter))
                .sorted(Comparator.comparingInt(word -> -usage(word).count))
                .forEach(word -> families.computeIfAbsent(family(word), pattern -> new ArrayList<>())
                        .add(word));
        families.forEach(this::select);
    }

    private Pattern family(String word) {
        return (inflects ? target.inflections.of(word) : Optional.<Pattern>empty()).orElse(Pattern.exact(word));
    }

    private WordUses usage(String word) {
        return usages.getOrDefault(word, new WordUses());
    }

    private WordUses pooled(List<String> words) {
        var pooled = new WordUses();
        words.forEach(word -> pooled.add(usage(word)));
        return pooled;
    }

    private void select(Pattern family, List<String> words) {
        Cancel.check();
        WordUses pooled = pooled(words);
        for (Sense sense :
                pooled.links.keySet().stream().map(Sense::of).distinct().toList()) {
            if (confidence(pooled, sense) >= least
                    && words.stream().noneMatch(word -> speaksAgainst(usage(word), sense))) {
                addAligned(family, words, sense);
            } else {
                words.stream()
                        .filter(word -> confidence(usage(word), sense) >= least)
                        .forEach(word -> addAligned(Pattern.exact(word), List.of(word), sense));
            }
        }
    }

    private static double confidence(WordUses usage, Sense sense) {
        double uses = usage.links.entrySet().stream()
                .filter(link -> Sense.of(link.getKey()).equals(sense))
                .mapToDouble(link -> link.getValue().uses())
                .sum();
        return uses / (usage.count + DOUBT);
    }

    private boolean speaksAgainst(WordUses usage, Sense sense) {
        return usage.count >= TELLING_USES && confidence(usage, sense) < least / 2;
    }

    private void addAligned(Pattern pattern, List<String> words, Sense sense) {
        WordUses usage = pooled(words);
        List<Map.Entry<Entry, WordUses.Link>> links = usage.links.entrySet().stream()
                .filter(link -> Sense.of(link.getKey()).equals(sense))
                .sorted(Comparator.comparingDouble(link -> -link.getValue().uses()))
                .toList();
        Map.Entry<Entry, WordUses.Link> main = links.get(0);
        links.stream()
                .filter(link -> link.getValue().uses()
                        >= Math.min(LIKELY, main.getValue().uses()))
                .forEach(link -> translated.add(link.getKey()));
        var entry = new NewEntry(
                row(main.getKey(), pattern),
                main.getKey(),
                confidence(usage, sense),
                usage.count,
                words,
                main.getValue(),
                Reason.ALIGNED);
        selected.merge(
                new Place(sense.category, pattern),
                entry,
                (one, other) -> other.confidence() > one.confidence() ? other : one);
    }

    /** Each new entry was judged by itself, so it competes only within its category and needs no context. */
    private Entry row(Entry source, Pattern pattern) {
        return new Entry(
                source.category(),
                pattern.text(),
                target.language,
                source.weight(),
                source.dictionary(),
                pattern.match(),
                Overlap.CATEGORY,
                null);
    }

    /** Adds an entry that is the same in every language, such as an emoji. */
    void copy(Entry source) {
        copied.add(new NewEntry(source.in(target.language), source, 1, null, List.of(), null, Reason.COPIED));
        translated.add(source);
    }

    /** Adds a translation of a source entry, unless the category has that word already or the corpus speaks against it. */
    void offer(Entry source, String translation) {
        List<String> words = target.words(translation);
        if (words.size() > 1) {
            addTranslated(source, Pattern.exact(target.withoutOuterMarks(translation)), null);
        } else if (words.size() == 1) {
            offerWord(source, words.get(0));
        }
    }

    private void offerWord(Entry source, String word) {
        Sense sense = Sense.of(source);
        Pattern exact = Pattern.exact(word);
        Pattern family = family(word);
        List<String> forms = families.getOrDefault(family, List.of());
        NewEntry wider = selected.get(new Place(sense.category, family));
        if (selected.containsKey(new Place(sense.category, exact))
                || (wider != null && wider.entry().weight() == source.weight())) {
            translated.add(source);
        } else if (wider == null
                && !speaksAgainst(pooled(forms), sense)
                && forms.stream().noneMatch(form -> speaksAgainst(usage(form), sense))) {
            addTranslated(source, family, forms);
        } else if (!speaksAgainst(usage(word), sense)) {
            addTranslated(source, exact, usages.containsKey(word) ? List.of(word) : List.of());
        }
    }

    /** The words are those of the corpus that it catches. They are null for a phrase, which is not looked up. */
    private void addTranslated(Entry source, Pattern pattern, @Nullable List<String> words) {
        List<String> catches = words == null ? List.of() : words;
        WordUses usage = pooled(catches);
        var entry = new NewEntry(
                row(source, pattern),
                source,
                usage.count == 0 ? Double.NaN : confidence(usage, Sense.of(source)),
                words == null ? null : usage.count,
                catches,
                usage.links.get(source),
                Reason.TRANSLATED);
        selected.putIfAbsent(new Place(source.category(), pattern), entry);
        translated.add(source);
    }

    /** Whether some new entry stands for this source entry, even if it names another as its main source. */
    boolean hasTranslated(Entry source) {
        return translated.contains(source);
    }

    List<NewEntry> entries() {
        return Stream.concat(selected.values().stream(), copied.stream()).toList();
    }
}
