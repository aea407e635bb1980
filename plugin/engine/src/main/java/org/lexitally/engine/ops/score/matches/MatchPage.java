package org.lexitally.engine.ops.score.matches;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.lexitally.engine.internal.cells.Resources;
import org.lexitally.engine.internal.match.MatchLister.Hit;

/** The HTML of Match Finder's view. Style rules do its filtering, so it has no script, and its policy forbids one. */
final class MatchPage {
    /** Degrees of hue from one category to the next. With this angle, no colour repeats. */
    private static final double GOLDEN_ANGLE = 137.508;

    private final String[] names;
    private final StringBuilder passages = new StringBuilder();

    /** The names are those of the categories, by their column among the scorer's. */
    MatchPage(String[] names) {
        this.names = names;
    }

    /** The whole page, around the {@link #body} that a workflow stores. */
    static String around(String body) {
        return Resources.text(MatchPage.class, "matches.html").replace("<!-- body -->", body);
    }

    int size() {
        return passages.length();
    }

    /** Adds a stretch of a text, with hits that are in the order of their starts. */
    void add(String name, String language, String text, int from, int to, Collection<Hit> hits) {
        passages.append("<article class=\"")
                .append(classes(hits))
                .append("\"><h2><bdi>")
                .append(escape(name))
                .append("</bdi>");
        if (!language.isEmpty()) {
            passages.append(" · <bdi>").append(escape(language)).append("</bdi>");
        }
        if (to - from < text.length()) {
            passages.append(String.format(Locale.ROOT, " · characters %,d to %,d of %,d", from, to, text.length()));
        }
        passages.append("</h2><p lang=\"")
                .append(escape(language))
                .append("\" dir=\"")
                .append(direction(text.substring(from, to)))
                .append("\">")
                .append(from > 0 ? "… " : "");
        mark(text, from, to, new ArrayDeque<>(hits));
        passages.append(to < text.length() ? " …" : "").append("</p></article>\n");
    }

    /** Matches can overlap, so each stretch between two of their ends is marked with all that cover it. */
    private void mark(String text, int from, int to, Deque<Hit> coming) {
        List<Hit> covering = new ArrayList<>();
        int at = from;
        while (at < to) {
            int place = at;
            while (!coming.isEmpty() && coming.getFirst().start() <= place) {
                covering.add(coming.removeFirst());
            }
            covering.removeIf(hit -> hit.end() <= place);
            int end = coming.isEmpty() ? to : Math.min(to, coming.getFirst().start());
            for (Hit hit : covering) {
                end = Math.min(end, hit.end());
            }
            String stretch = escape(text.substring(at, end));
            passages.append(
                    covering.isEmpty()
                            ? stretch
                            : "<mark class=\"" + classes(covering) + (isNegated(covering) ? " negated" : "")
                                    + "\" title=\"" + escape(tip(covering)) + "\">" + stretch + "</mark>");
            at = end;
        }
    }

    private static boolean isNegated(List<Hit> hits) {
        return hits.stream().anyMatch(hit -> hit.negator() != null);
    }

    private static String classes(Collection<Hit> hits) {
        return hits.stream().map(hit -> "c" + hit.column()).distinct().collect(Collectors.joining(" "));
    }

    /** A line for each entry, with its categories. */
    private String tip(List<Hit> hits) {
        return hits.stream()
                .sorted(Comparator.comparingInt(Hit::column))
                .collect(Collectors.groupingBy(
                        hit -> hit.entry().text() + (hit.negator() == null ? "" : ", negated by " + hit.negator()),
                        LinkedHashMap::new,
                        Collectors.mapping(hit -> names[hit.column()], Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(entry -> entry.getKey() + ": " + entry.getValue())
                .collect(Collectors.joining("\n"));
    }

    /** The writing direction of most of the letters. A browser goes by the first letter, and an Arabic post may open with a Latin user name. */
    private static String direction(String text) {
        int balance = text.codePoints()
                .filter(UCharacter::isLetter)
                .map(c -> UScript.isRightToLeft(UScript.getScript(c)) ? 1 : -1)
                .sum();
        return balance > 0 ? "rtl" : "ltr";
    }

    /** The legend and the passages. A later style rule wins, and a category comes after its ancestors, so a word has its most specific one's colour. */
    String body(String summary, long[] counts) {
        var rules = new StringBuilder();
        var boxes = new StringBuilder();
        var legend = new StringBuilder();
        int listed = 0;
        for (int column = 0; column < counts.length; column++) {
            if (counts[column] > 0) {
                String id = "c" + column;
                String colour = "hsl(" + Math.round(45 + GOLDEN_ANGLE * listed) % 360 + " 85% "
                        + (82 - 6 * (listed++ / 8 % 2)) + "%)";
                rules.append("""
                        .ID{--colour:COLOUR}
                        #ID:checked~main article.ID{display:block}
                        #ID:checked~main mark.ID{background:COLOUR}
                        #ID:checked~nav .ID{--tick:"✓";opacity:1}
                        #ID:focus-visible~nav .ID{outline:auto}
                        """.replace("ID", id).replace("COLOUR", colour));
                boxes.append("<input type=\"checkbox\" id=\"" + id + "\">");
                legend.append(String.format(
                        Locale.ROOT,
                        "<label for=\"%1$s\" class=\"%1$s\"><bdi>%2$s</bdi><span>%3$,d</span></label>\n",
                        id,
                        escape(names[column]),
                        counts[column]));
            }
        }
        String hint =
                listed == 0 ? "" : " Tick categories to see only those. Point at a match for its entry and categories.";
        return "<style>\n" + rules + "</style>\n" + boxes + "\n<header>" + escape(summary) + hint + "</header>\n<nav>\n"
                + legend + "</nav>\n<main>\n" + passages + "</main>";
    }

    private static String escape(String text) {
        return StringEscapeUtils.escapeXml11(text);
    }
}
