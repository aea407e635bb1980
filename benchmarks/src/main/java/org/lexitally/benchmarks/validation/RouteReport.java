package org.lexitally.benchmarks.validation;

import static org.lexitally.benchmarks.validation.Markdown.figure;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.dictionary.Category;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.scoring.Unit;

/** Two routes from a foreign sentence to scores: translating it, and scoring it in its own language. */
record RouteReport(Evidence evidence) {
    void print() {
        Dictionary dictionary = BuiltinDictionary.load();
        List<String> categories = dictionary.outline().stream()
                .flatMap(row -> row.category().lineage().stream())
                .distinct()
                .map(Category::name)
                .toList();
        Markdown.header(
                "From",
                "Sentences",
                "Translated, percent",
                "Original, percent",
                "Translated, count",
                "Original, count");
        for (String language : List.of("ar", "de", "fr", "ru", "zh")) {
            Evidence.Translations texts = evidence.translations(language);
            List<String> cells = new ArrayList<>(
                    List.of(language, String.valueOf(texts.original().texts().size())));
            for (Unit unit : List.of(Unit.PERCENT, Unit.COUNT)) {
                Measures reference = Measures.score(texts.reference(), dictionary, unit);
                for (Evidence.Texts route : List.of(texts.machine(), texts.original())) {
                    Measures scores = Measures.score(route, dictionary, unit);
                    double mean = categories.stream()
                            .mapToDouble(name -> Measures.pearson(reference.get(name), scores.get(name)))
                            .filter(Double::isFinite)
                            .average()
                            .orElseThrow();
                    cells.add(figure(mean, 2));
                }
            }
            Markdown.row(cells);
        }
    }
}
