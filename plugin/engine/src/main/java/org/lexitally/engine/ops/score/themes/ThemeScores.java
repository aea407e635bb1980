package org.lexitally.engine.ops.score.themes;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lexitally.engine.api.ColumnType;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Methods;
import org.lexitally.engine.api.Schema;
import org.lexitally.engine.api.ScoreInfo;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.api.TableWriter;
import org.lexitally.engine.internal.match.ScoreNames;
import org.lexitally.engine.internal.text.TextInput;

/** The columns that each text gains, and their cells. */
final class ThemeScores {
    private final Columns input;
    private final String textColumn;
    private final String prefix;

    ThemeScores(Columns input, TextInput texts, String prefix) {
        this.input = input;
        textColumn = input.get(texts.textColumn()).name();
        this.prefix = prefix;
    }

    Schema schema(int themes, Methods known, Consumer<String> warnings) {
        Methods methods = known.withText(textColumn);
        var names = new ScoreNames(prefix, input, textColumn);
        Columns scores = names.name(new Columns(IntStream.range(0, themes)
                .mapToObj(Themes::name)
                .map(name -> new ScoreInfo(ScoreInfo.Kind.CATEGORY, name, name, "", methods).column(ColumnType.NUMBER))
                .toList()));
        names.report(warnings);
        return Schema.copyOf(input).plus(names.withCountAndNote(scores, methods));
    }

    static void write(Table table, AnalysedTexts corpus, Themes themes, TableWriter writer) {
        double[] missing = new double[1 + themes.count];
        Arrays.fill(missing, Double.NaN);
        table.read(source -> {
            TableWriter.RowBuilder row = writer.row(source);
            corpus.read(source, words -> {
                        Vocabulary.Text text = themes.vocabulary.in(words);
                        row.number(text.length())
                                .numbers(themes.scores(text.present()))
                                .text(text.present().isEmpty() ? "None of the analysed words" : null);
                    })
                    .ifPresent(gap -> row.numbers(missing).text(gap.note));
            row.add();
        });
    }
}
