package org.lexitally.engine.internal.ratings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.internal.cells.Suggestion;

/** Which of a table's columns are scores. In KNIME their properties say so, and elsewhere they are found by name. */
public final class Scores {
    private static final Pattern NUMBERED = Pattern.compile("(.*) \\(#(\\d{1,3})\\)");

    private final Columns input;
    private final NavigableMap<Integer, ScoreInfo> infos = new TreeMap<>();
    private final Map<String, List<Integer>> byScore;
    private final NavigableMap<String, Integer> byName = new TreeMap<>();
    private final boolean marked;

    public Scores(Columns input) {
        this.input = input;
        for (int i = 0; i < input.size(); i++) {
            int column = i;
            byName.putIfAbsent(input.get(i).name(), i);
            ScoreInfo.of(input.get(i)).ifPresent(info -> infos.put(column, info));
        }
        marked = !infos.isEmpty();
        if (!marked) {
            infos.putAll(NamedScores.in(input));
        }
        byScore = infos.keySet().stream()
                .collect(Collectors.groupingBy(
                        column -> info(column).orElseThrow().name()));
    }

    public boolean isEmpty() {
        return infos.isEmpty();
    }

    /** Whether the scores were found by their properties, and not by name. */
    public boolean areMarked() {
        return marked;
    }

    Set<Integer> columns() {
        return infos.keySet();
    }

    public Optional<ScoreInfo> info(int column) {
        return Optional.ofNullable(infos.get(column));
    }

    /** For each score, those of the same run of a scorer, in a table whose scores were found by name. */
    public Map<Integer, NavigableMap<Integer, ScoreInfo>> runs() {
        Map<Integer, NavigableMap<Integer, ScoreInfo>> runs = new HashMap<>();
        infos.forEach((column, info) -> {
            NavigableMap<Integer, ScoreInfo> before = opensRun(column) ? null : runs.get(column - 1);
            NavigableMap<Integer, ScoreInfo> run = before == null ? new TreeMap<>() : before;
            run.put(column, info);
            runs.put(column, run);
        });
        return runs;
    }

    /** The columns of the scores that the scorer gave this name, whatever they are called now. */
    public List<Integer> called(String score) {
        return byScore.getOrDefault(score, List.of());
    }

    private boolean opensRun(int column) {
        return info(column)
                .filter(info -> info.name().equals("WC") || info.name().equals("Sentiment"))
                .isPresent();
    }

    /**
     * The columns that seem to have been scores. A reader makes strings of a column in which it meets a word such as NA,
     * and a node that computes a column anew drops its properties.
     */
    List<Integer> lost() {
        List<Integer> lost = new ArrayList<>();
        infos.forEach((column, info) -> {
            Map.Entry<Integer, ScoreInfo> before = infos.lowerEntry(column);
            if (marked
                    && before != null
                    && !opensRun(column)
                    && before.getValue().methods().equals(info.methods())) {
                IntStream.range(before.getKey() + 1, column).forEach(lost::add);
            }
            if (info.kind() != ScoreInfo.Kind.LABEL && !input.get(column).type().isNumeric()) {
                lost.add(column);
            }
        });
        return lost;
    }

    /** Like {@link #find}, and refuses a name that the table lacks. */
    public int require(String name, Collection<String> allNames, Argument option, Consumer<String> warnings) {
        return find(name, allNames, option, warnings).orElseGet(() -> input.require(name, option));
    }

    /**
     * The column that a user means by a name. If the table had a column "joy" before it was scored, the score is called
     * "joy (text)". Then "joy" means that score, unless {@code allNames} has "joy (text)" too.
     */
    public OptionalInt find(String name, Collection<String> allNames, Argument option, Consumer<String> warnings) {
        OptionalInt found = byName.containsKey(name) ? OptionalInt.of(byName.get(name)) : input.find(name);
        if (found.isEmpty()) {
            return numbered(name);
        }
        String own = input.get(found.getAsInt()).name();
        List<Integer> scores = infos.containsKey(found.getAsInt())
                ? List.of()
                : renamedFrom(own).stream()
                        .filter(score -> !allNames.contains(input.get(score).name()))
                        .toList();
        if (scores.isEmpty()) {
            return found;
        }
        List<String> names =
                scores.stream().map(score -> input.get(score).name()).toList();
        if (scores.size() > 1) {
            throw new InputException(
                    "The column \"" + own + "\" is no score, and the scores of that name are called "
                            + Suggestion.list(names) + ". Choose among those, or rename the column if you mean it.",
                    option);
        }
        warnings.accept("The column \"" + own + "\" is no score, so the score \"" + names.get(0) + "\" is used. To"
                + " use that column, rename it or give the scores a prefix.");
        return OptionalInt.of(scores.get(0));
    }

    /** Stored settings and standardizer tables can call the first score whose name was taken {@code joy (#1)}. */
    private OptionalInt numbered(String name) {
        Matcher parts = NUMBERED.matcher(name);
        return parts.matches()
                ? renamedFrom(parts.group(1)).stream()
                        .skip(Math.max(0, Integer.parseInt(parts.group(2)) - 1))
                        .mapToInt(column -> column)
                        .findFirst()
                : OptionalInt.empty();
    }

    /** Whether the name ends in that of a text column, which marks a renamed score that is in no run of scores. */
    private boolean endsInTextColumn(int column, int from) {
        String ending = input.get(column).name().substring(from).replaceFirst("\\)$", "");
        Integer texts = byName.get(ending);
        return input.get(column).type().isNumeric()
                && (texts == null
                        ? ending.equals("text")
                        : !input.get(texts).type().isNumeric());
    }

    private List<Integer> renamedFrom(String name) {
        String start = name + " (";
        return byName.subMap(start, start + Character.MAX_VALUE).entrySet().stream()
                .filter(column -> info(column.getValue())
                        .map(score -> name.endsWith(score.name()))
                        .orElseGet(() -> !marked && endsInTextColumn(column.getValue(), start.length())))
                .map(Map.Entry::getValue)
                .sorted()
                .toList();
    }
}
