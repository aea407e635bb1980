package org.lexitally.engine.ops.dictionary.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Row;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Selection;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.StopWords;

/** A text or a part of one, as the row that a {@link Lexicon}'s scorers read. */
record Text(@Nullable String content, String language) implements Row {
    static final Columns COLUMNS = Columns.of(Column.text("text"), Column.text("language"));

    /** The same options, for rows of this kind. */
    static Scorer.Options options(Scorer.Options given, Selection selection, StopWords stopWords) {
        TextInput.Options text = given.text();
        return new Scorer.Options(
                new TextInput.Options("text", "language", "", text.ignoreAccents(), text.social()),
                given.profile(),
                Unit.COUNT,
                selection,
                stopWords);
    }

    /** For each text, what {@code keep} takes from its scores. */
    static <R> List<R> score(Scorer scorer, List<Text> texts, Workers workers, Function<double[], R> keep) {
        List<R> results = new ArrayList<>();
        scorer.score(new Listed(COLUMNS, texts), workers, (row, scores) -> keep.apply(scores), results::add);
        return results;
    }

    @Override
    public @Nullable String text(int column) {
        return column == 0 ? content : language;
    }

    @Override
    public double number(int column) {
        return Double.NaN;
    }

    @Override
    public String place() {
        return "A text in " + language;
    }
}
