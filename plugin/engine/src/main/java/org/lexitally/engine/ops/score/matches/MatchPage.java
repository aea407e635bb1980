package org.lexitally.engine.ops.score.matches;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Context;
import org.lexitally.engine.api.Guess;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.internal.cells.Counted;
import org.lexitally.engine.internal.cells.Resources;
import org.lexitally.engine.internal.match.GrammarNames;
import org.lexitally.engine.internal.match.MatchLister.Hit;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Scorer.CategoryColumn;
import org.lexitally.engine.internal.page.PageData;
import org.lexitally.engine.internal.page.PageFrame;

/**
 * Match Finder's view, which {@code matches.js} shows. The texts go into batches as they stream by. A served page asks
 * for those one at a time, so a corpus of any size can be searched. A page in a file holds the first of them.
 */
final class MatchPage {
    private static final int BATCH_CHARACTERS = 500_000;
    private static final int FILE_CHARACTERS = 40 * BATCH_CHARACTERS;
    private static final int MOST_ID_COLUMNS = 3;

    private final Context context;
    private final Scorer scorer;
    private final Columns input;
    private final int[] idColumns;
    private final long[] matchesByColumn;
    private final List<Hit> hits = new ArrayList<>();
    private final List<Integer> batchSizes = new ArrayList<>();
    private final StringBuilder inFile = new StringBuilder();
    private TextBatch batch = new TextBatch();
    private boolean anyNegated;
    private long texts;
    private long matchedTexts;

    /**
     * What the script starts from.
     *
     * @param idNames the columns whose cells follow each text's RowID
     * @param batches the number of texts in each
     */
    private record Overview(String summary, List<String> idNames, List<Listed> categories, List<Integer> batches) {}

    /** A category that has matches. */
    private record Listed(int column, String name, long matches, boolean content) {}

    MatchPage(Context context, Scorer scorer, Columns input) {
        this.context = context;
        this.scorer = scorer;
        this.input = input;
        List<String> named = List.of("File", Guess.target(input).orElse("File"));
        idColumns = IntStream.range(0, input.size())
                .filter(column -> Guess.isId(input.get(column))
                        || named.contains(input.get(column).name()))
                .limit(MOST_ID_COLUMNS)
                .toArray();
        matchesByColumn = new long[scorer.columns().size()];
    }

    /** The whole page, around the {@link #body} that a workflow stores. Up to release 0.5, that began with its style. */
    static String around(String body) {
        return body.startsWith("<style>")
                ? Resources.text(MatchPage.class, "earlier.html").replace("<!-- body -->", body)
                : PageFrame.around(body, "excerpts.js", "matches.js");
    }

    /** Takes the hits of a text, before the text itself. */
    void add(Hit hit) {
        matchesByColumn[hit.column()]++;
        anyNegated |= hit.negator() != null;
        hits.add(hit);
    }

    void add(Row row, String language, String text, double[] scores) {
        texts++;
        matchedTexts += hits.isEmpty() ? 0 : 1;
        if (inFile.length() < FILE_CHARACTERS) {
            List<String> ids = new ArrayList<>(List.of(row.id()));
            for (int column : idColumns) {
                ids.add(row.trimmed(column));
            }
            batch.add(ids, language, text, scores, scorer.categoryColumns(), hits);
            if (batch.characters() > BATCH_CHARACTERS) {
                endBatch();
            }
        }
        hits.clear();
    }

    private void endBatch() {
        keep("texts", batch.texts());
        keep("matches", batch.matches());
        batchSizes.add(batch.size());
        batch = new TextBatch();
    }

    private void keep(String part, String json) {
        if (context.servesPages()) {
            context.attach(part + "-" + batchSizes.size() + ".json", json);
        } else {
            inFile.append(PageData.element(part, json));
        }
    }

    String body() {
        if (batch.size() > 0) {
            endBatch();
        }
        long held = batchSizes.stream().mapToLong(Integer::longValue).sum();
        String summary = Counted.of(matchedTexts, "text has", "texts have") + " a match, of "
                + Counted.of(texts, "text")
                + ". Scores are percentages of a text's words."
                + (anyNegated ? " Negated matches are struck through, and left out of the scores." : "")
                + (held < texts
                        ? " This file holds the first " + Counted.of(held, "text") + ". The view in KNIME has them all."
                        : "");
        var overview = new Overview(
                summary,
                IntStream.of(idColumns)
                        .mapToObj(column -> input.get(column).name())
                        .toList(),
                scorer.categoryColumns().stream()
                        .filter(category -> matchesByColumn[category.column()] > 0)
                        .map(this::listed)
                        .toList(),
                batchSizes);
        return "<title>Matches</title>\n" + PageData.element("overview", PageData.json(overview)) + inFile;
    }

    private Listed listed(CategoryColumn category) {
        String path = ScoreInfo.of(scorer.columns().get(category.column()))
                .orElseThrow()
                .path();
        boolean content = Category.parse(path).names().stream().noneMatch(GrammarNames::has);
        return new Listed(category.column(), category.name(), matchesByColumn[category.column()], content);
    }
}
