package org.lexitally.engine.ops.score.matches;

import java.util.List;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.ops.Texts;

/** A run of Match Finder, as a test looks at it. */
record Found(MemoryTable table, MemoryTable words, String page, List<String> warnings) {
    record Match(
            String source,
            String category,
            String entry,
            String before,
            String written,
            String after,
            double weight,
            int start,
            int end) {}

    static Found of(Dictionary dictionary, Table table) {
        return of(dictionary, table, Settings.DEFAULTS, 2);
    }

    static Found of(Dictionary dictionary, Table table, Settings settings, int context) {
        Run.Result result = Texts.run(MatchFinder.OPERATION, table, dictionary)
                .with(settings)
                .with(MatchFinder.CONTEXT, context)
                .execute();
        return new Found(
                result.table(MatchFinder.MATCHES),
                result.table(MatchFinder.WORDS),
                result.text(MatchFinder.PAGE),
                result.warnings());
    }

    List<Match> matches() {
        return table.rows().stream()
                .map(row -> new Match(
                        row.text(0),
                        row.text(1),
                        row.text(2),
                        row.text(3),
                        row.text(4),
                        row.text(5),
                        row.number(6),
                        (int) row.number(7),
                        (int) row.number(8)))
                .toList();
    }

    /** Each match as {@code category, entry: before [match] after}. */
    List<String> lines() {
        return matches().stream()
                .map(match -> "%s, %s: %s [%s] %s"
                        .formatted(match.category, match.entry, match.before, match.written, match.after)
                        .strip())
                .toList();
    }
}
