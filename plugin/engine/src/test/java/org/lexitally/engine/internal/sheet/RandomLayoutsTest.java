package org.lexitally.engine.internal.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.apache.commons.lang3.StringUtils;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.dictionary.io.Rows;

/** Random dictionaries in every layout, some of whose words and categories are also names of columns. */
class RandomLayoutsTest {
    private static final List<String> CATEGORIES = List.of(
            "joy",
            "fear",
            "positive",
            "price",
            "feature",
            "work",
            "family",
            "topic",
            "health",
            "money",
            "language",
            "time");
    private static final List<String> WORDS = List.of(
            "term",
            "feature",
            "item",
            "pattern",
            "category",
            "label",
            "score",
            "total",
            "mean",
            "value",
            "key",
            "phrase",
            "note",
            "no",
            "english",
            "anger",
            "trust",
            "glad",
            "happ*",
            "battery",
            "screen",
            "cheap",
            "ice cream",
            "boss",
            "mother",
            "doctor",
            "loan*",
            "verb",
            "soon",
            "Berlin",
            "tax",
            "afraid",
            "late",
            "son",
            "pill",
            "cash",
            "desk");

    enum Layout {
        LONG,
        LONG_REVERSED,
        LONG_WEIGHTED,
        WIDE,
        LINES,
        LISTS,
        LABELLED,
        COLUMNS,
        HEADINGS,
        SCORES,
        LIST
    }

    private record Pair(String category, String word, int weight) {}

    @Property(seed = "15", tries = 4000)
    void eachIsReadRightlyOrRefused(@ForAll Layout layout, @ForAll Random random) {
        boolean capitals = random.nextBoolean();
        List<Pair> pairs = pairs(layout, capitals, random);
        String text = text(layout, pairs, random);
        // Nothing tells a first row such as "term,topic" from a header.
        Assume.that(!text.matches(
                "(?is)(?=[^\n]*(?:topic|language))[^\n]*(?:term|item|pattern|phrase|category|english).*"));
        List<String> read;
        try {
            read = Rows.of(Typed.read("a.txt", text));
        } catch (InputException refusal) {
            Statistics.collect("refused");
            return;
        }
        Statistics.collect("read");
        Statistics.coverage(share -> share.check("read").percentage((Double percent) -> percent > 50));
        assertThat(read)
                .as("%n%s", text)
                .containsExactlyInAnyOrderElementsOf(pairs.stream()
                        .map(pair -> pair.category() + ": " + pair.word()
                                + (pair.weight() == 1 ? "" : " " + (double) pair.weight()))
                        .toList());
    }

    private static List<Pair> pairs(Layout layout, boolean capitals, Random random) {
        List<String> words = shuffled(WORDS, random);
        List<String> names = layout == Layout.SCORES || layout == Layout.LIST
                ? List.of(layout == Layout.LIST ? "words" : "score")
                : shuffled(CATEGORIES, random).stream()
                        .limit(2 + random.nextInt(4))
                        .map(name -> capitals ? StringUtils.capitalize(name) : name)
                        .toList();
        boolean weighted = layout == Layout.SCORES || layout == Layout.LONG_WEIGHTED;
        List<Pair> pairs = new ArrayList<>();
        for (String name : names) {
            for (int left = (names.size() == 1 ? 3 : 1) + random.nextInt(6); left > 0; left--) {
                pairs.add(new Pair(name, words.get(pairs.size()), weighted ? pick(random, -3, -1, 2, 4) : 1));
            }
        }
        return shuffled(pairs, random);
    }

    private static String text(Layout layout, List<Pair> pairs, Random random) {
        String separator = pick(random, ",", ";", "\t");
        Map<String, List<String>> lists = pairs.stream()
                .collect(Collectors.groupingBy(
                        Pair::category, LinkedHashMap::new, Collectors.mapping(Pair::word, Collectors.toList())));
        String entry = pick(random, "word", "Term", "Adjective");
        String category = pick(random, "category", "Theme", "Trait");
        List<List<String>> rows = new ArrayList<>();
        List<String> header =
                switch (layout) {
                    case LONG -> List.of(entry, category);
                    case LONG_REVERSED, LISTS -> List.of(category, entry);
                    case LONG_WEIGHTED -> List.of(entry, category, "weight");
                    case SCORES -> List.of(entry, "score");
                    default -> List.of();
                };
        if (!header.isEmpty() && random.nextBoolean()) {
            rows.add(header);
        }
        switch (layout) {
            case LONG -> pairs.forEach(pair -> rows.add(List.of(pair.word(), pair.category())));
            case LONG_REVERSED -> pairs.forEach(pair -> rows.add(List.of(pair.category(), pair.word())));
            case LONG_WEIGHTED ->
                pairs.forEach(pair -> rows.add(List.of(pair.word(), pair.category(), "" + pair.weight())));
            case SCORES -> pairs.forEach(pair -> rows.add(List.of(pair.word(), "" + pair.weight())));
            case LIST -> pairs.forEach(pair -> rows.add(List.of(pair.word())));
            case LINES -> lists.forEach((name, words) -> rows.add(after(name, words.stream())));
            case LISTS -> lists.forEach((name, words) -> rows.add(List.of(name, '"' + String.join(", ", words) + '"')));
            case LABELLED -> lists.forEach((name, words) -> rows.add(List.of(name + ": " + String.join(", ", words))));
            case WIDE -> {
                List<String> marks = pick(random, List.of("X", ""), List.of("1", "0"), List.of("1", ""));
                rows.add(after(entry, lists.keySet().stream()));
                pairs.forEach(pair -> rows.add(after(
                        pair.word(),
                        lists.keySet().stream().map(name -> marks.get(name.equals(pair.category()) ? 0 : 1)))));
            }
            case COLUMNS -> {
                rows.add(List.copyOf(lists.keySet()));
                IntStream.range(0, 6)
                        .forEach(i -> rows.add(lists.values().stream()
                                .map(words -> i < words.size() ? words.get(i) : "")
                                .toList()));
            }
            case HEADINGS -> {
                String mark = pick(random, "[%s]", "%s:", "# %s", "\n%s");
                lists.forEach((name, words) ->
                        after(mark.formatted(name), words.stream()).forEach(line -> rows.add(List.of(line))));
            }
        }
        return rows.stream().map(row -> String.join(separator, row)).collect(Collectors.joining("\n"));
    }

    private static List<String> after(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toList();
    }

    private static <T> List<T> shuffled(List<T> items, Random random) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, random);
        return copy;
    }

    @SafeVarargs
    private static <T> T pick(Random random, T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
