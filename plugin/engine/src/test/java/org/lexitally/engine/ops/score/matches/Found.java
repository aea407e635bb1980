package org.lexitally.engine.ops.score.matches;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.ops.Texts;
import org.lexitally.engine.ops.score.matches.MatchFinder.Match;

/** A run of Match Finder, as a test looks at it. Rows are named by their number, from 0. */
record Found(List<List<Match>> rows, MemoryTable words, String page, List<String> warnings) {

    static Found of(Dictionary dictionary, Table table) {
        return of(dictionary, table, Texts.COUNTS, 2);
    }

    static Found of(Dictionary dictionary, Table table, Scorer.Options options, int context) {
        var finder = new MatchFinder(table.columns(), dictionary, options, context);
        List<List<Match>> rows = new ArrayList<>();
        table.read(row -> {
            List<Match> matches = new ArrayList<>();
            finder.find(row, "<" + rows.size() + ">", matches::add);
            rows.add(matches);
        });
        List<String> warnings = new ArrayList<>();
        finder.report(warnings::add);
        return new Found(rows, finder.words(), MatchPage.around(finder.view()), warnings);
    }

    /** Each match as {@code category, entry: before [match] after}. */
    List<String> lines() {
        return rows.stream()
                .flatMap(List::stream)
                .map(match -> "%s, %s: %s [%s] %s"
                        .formatted(
                                match.category(),
                                match.entry(),
                                match.place().before(),
                                match.place().written(),
                                match.place().after())
                        .strip())
                .toList();
    }
}
