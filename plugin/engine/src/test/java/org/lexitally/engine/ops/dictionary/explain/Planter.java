package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Match;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.text.Profile;

/** Plants faults in one language of a dictionary. It chooses by word counts and a seed, and never looks at an ICC. */
final class Planter {
    /** A frequent word stands this often in the corpus, and makes a tenth of its category's matches. */
    private static final int FREQUENT = 20;

    enum Kind {
        /** The language's articles are also listed in a category of pronouns. */
        ARTICLES,
        /** One of the language's 50 commonest words is also listed in a category that it is not in. */
        STRAY,
        /** An entry is cut to two or three letters and a star, which adds at least a quarter to the matches. */
        STEM,
        /** A frequent word is left out of the dictionary. */
        OMITTED,
        /** A frequent word is left out of one category, and stays in another. */
        HALF_OMITTED;

        boolean omits() {
            return this == OMITTED || this == HALF_OMITTED;
        }
    }

    /** The category is a column's name. */
    record Fault(Kind kind, String language, String category, List<Entry> removed, List<Entry> added) {
        Dictionary in(Dictionary sound) {
            return new Dictionary(
                    Stream.concat(sound.entries().stream().filter(row -> !removed.contains(row)), added.stream())
                            .toList());
        }

        /** Whether an edit takes out one of the wrong entries, or puts the missing one back. */
        boolean isListedIn(Explained result) {
            List<String> edits = Explained.lines(
                    kind.omits() ? result.additions() : result.removals(), "Variable", "Entry", "Language");
            return (kind.omits() ? removed : added)
                    .stream().anyMatch(row -> edits.contains(String.join("|", category, row.text(), language)));
        }
    }

    private record Place(String language, Category category) {}

    private final Dictionary dictionary;
    private final Map<Place, Map<Entry, Integer>> matches = new LinkedHashMap<>();
    private final Map<String, Map<String, Integer>> words = new HashMap<>();
    private String language = "";

    Planter(Table corpus, Dictionary dictionary) {
        this.dictionary = dictionary;
        var scorer = new Scorer(corpus.columns(), dictionary, Parallel.scoring(Profile.STANDARD, Selection.LEAVES));
        var lister = new MatchLister(scorer, new MatchLister.Listener() {
            @Override
            public void hit(MatchLister.Hit hit) {
                matches.computeIfAbsent(new Place(language, hit.entry().category()), place -> new LinkedHashMap<>())
                        .merge(hit.entry(), 1, Integer::sum);
            }

            @Override
            public void word(CharSequence folded, boolean matched) {
                words.computeIfAbsent(language, key -> new TreeMap<>()).merge(folded.toString(), 1, Integer::sum);
            }
        });
        corpus.read(row -> {
            language = row.text(1);
            scorer.list(row, lister);
        });
    }

    Fault plant(Kind kind, long seed) {
        var random = new SplittableRandom(seed);
        List<Place> places = List.copyOf(matches.keySet());
        while (true) {
            Place place = pick(places, random);
            Optional<Fault> fault =
                    switch (kind) {
                        case ARTICLES -> articles(place);
                        case STRAY -> stray(place, random);
                        case STEM -> stem(place, random);
                        case OMITTED, HALF_OMITTED -> omitted(kind, place, random);
                    };
            if (fault.isPresent()) {
                return fault.get();
            }
        }
    }

    private Optional<Fault> articles(Place place) {
        if (!place.category.names().contains("pronoun")) {
            return Optional.empty();
        }
        List<Entry> added = rows(place.language)
                .filter(row -> row.category().name().equals("article") && row.condition() == null)
                .map(row -> entry(place, row.text()))
                .toList();
        return fault(Kind.ARTICLES, place, List.of(), added);
    }

    private Optional<Fault> stray(Place place, SplittableRandom random) {
        Map<String, Integer> counts = words.get(place.language);
        String word = pick(
                counts.keySet().stream()
                        .sorted(Comparator.comparing(counts::get).reversed())
                        .limit(50)
                        .toList(),
                random);
        boolean listed =
                rows(place.language).anyMatch(row -> row.category().equals(place.category) && word.equals(row.text()));
        return listed || !adds(counts.get(word), place)
                ? Optional.empty()
                : fault(Kind.STRAY, place, List.of(), List.of(entry(place, word)));
    }

    private Optional<Fault> stem(Place place, SplittableRandom random) {
        Entry entry = pick(List.copyOf(matches.get(place).keySet()), random);
        if (!entry.text().matches("\\p{Ll}{4,}\\*?")) {
            return Optional.empty();
        }
        String stem = entry.text().substring(0, 2 + random.nextInt(2));
        List<Entry> added = List.of(entry(place, stem + "*"));
        Optional<Fault> fault = fault(Kind.STEM, place, List.of(entry), added);
        var texts = new MemoryTable(Parallel.COLUMNS);
        List<Integer> counts = new ArrayList<>();
        words.get(place.language).forEach((word, count) -> {
            if (word.startsWith(stem)) {
                texts.add("", place.language, word);
                counts.add(count);
            }
        });
        return adds(
                        count(fault.get().in(dictionary), place, texts, counts)
                                - count(dictionary, place, texts, counts),
                        place)
                ? fault
                : Optional.empty();
    }

    /** The category's matches among words that stand so often. */
    private static int count(Dictionary whole, Place place, MemoryTable words, List<Integer> counts) {
        String start = words.rows().isEmpty() ? "" : words.rows().get(0).text(2).substring(0, 2);
        var near = new Dictionary(whole.entries().stream()
                .filter(row -> row.language().tag().equals(place.language))
                .filter(row -> row.text().startsWith(start)
                        || row.text().startsWith("*")
                        || row.category().equals(place.category))
                .toList());
        var scorer = new Scorer(
                words.columns(),
                near,
                Parallel.scoring(Profile.STANDARD, Selection.of(List.of(place.category.toString()))));
        var lister = new MatchLister(scorer, hit -> {});
        int column = scorer.categoryColumns().get(0).column();
        return IntStream.range(0, counts.size())
                .filter(i -> scorer.list(words.rows().get(i), lister)[column] > 0)
                .map(counts::get)
                .sum();
    }

    private Optional<Fault> omitted(Kind kind, Place place, SplittableRandom random) {
        List<String> frequent = matches.get(place).entrySet().stream()
                .filter(found -> found.getValue() >= FREQUENT && 10 * found.getValue() >= total(place))
                .map(found -> found.getKey().text())
                .filter(text -> text.matches("\\p{Ll}+"))
                .toList();
        if (frequent.isEmpty()) {
            return Optional.empty();
        }
        String word = pick(frequent, random);
        List<Entry> all =
                rows(place.language).filter(row -> word.equals(row.text())).toList();
        if (kind == Kind.OMITTED) {
            return fault(kind, place, all, List.of());
        }
        List<Entry> here = all.stream()
                .filter(row -> row.category().equals(place.category))
                .toList();
        return here.size() == all.size() ? Optional.empty() : fault(kind, place, here, List.of());
    }

    private boolean adds(int count, Place place) {
        return count >= FREQUENT && 4 * count >= total(place);
    }

    private int total(Place place) {
        return matches.get(place).values().stream().mapToInt(Integer::intValue).sum();
    }

    private Stream<Entry> rows(String tag) {
        return dictionary.entries().stream().filter(row -> row.language().tag().equals(tag));
    }

    private Entry entry(Place place, String text) {
        Entry beside = matches.get(place).keySet().iterator().next();
        return new Entry(
                place.category, text, beside.language(), 1, beside.dictionary(), Match.WORD, beside.overlap(), null);
    }

    private static Optional<Fault> fault(Kind kind, Place place, List<Entry> removed, List<Entry> added) {
        return Optional.of(new Fault(kind, place.language, place.category.name(), removed, added));
    }

    private static <T> T pick(List<T> from, SplittableRandom random) {
        return from.get(random.nextInt(from.size()));
    }
}
