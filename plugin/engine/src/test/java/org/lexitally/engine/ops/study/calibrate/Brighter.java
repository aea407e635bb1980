package org.lexitally.engine.ops.study.calibrate;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.builtin.BuiltinDictionary;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.internal.csv.CsvTable;
import org.lexitally.engine.ops.score.categories.CategoryScorer;
import org.lexitally.engine.text.TextSettings;

/** The texts of BRIGHTER in the languages of the built-in dictionary, each with a score and people's mark of an emotion. */
final class Brighter {
    /** For each emotion, the nearest score of edition 2. Those for disgust and surprise are poor on purpose. */
    static final Map<String, String> SCORES = new TreeMap<>(Map.of(
            "anger", "anger",
            "disgust", "negative",
            "fear", "anxiety",
            "joy", "positive",
            "sadness", "sadness",
            "surprise", "Exclam"));

    private static final List<String> LANGUAGES = List.of("en", "de", "pt", "ro");

    private final Map<String, List<Text>> byEmotion = new HashMap<>();

    record Text(String id, String language, double score, double rating) {}

    Brighter() {
        LANGUAGES.forEach(this::read);
    }

    private void read(String language) {
        Path path = PublicData.file("ground-truth/brighter/" + language + ".csv.gz");
        Table file = CsvTable.open(
                new TextFile(path.toString(), () -> Files.newInputStream(path), StandardCharsets.UTF_8),
                columns -> true,
                CsvTable.ShortRows.ARE_REFUSED,
                warning -> {});
        MemoryTable scored = Run.of(CategoryScorer.OPERATION)
                .with(TextSettings.TEXTS, file)
                .with(DictionaryTable.INPUT, DictionaryTable.of(BuiltinDictionary.load(2, List.of(language))))
                .with(TextSettings.LANGUAGE, language)
                .execute()
                .table(CategoryScorer.SCORES);
        List<String> names = scored.columns().names();
        SCORES.forEach((emotion, category) -> {
            int rating = file.columns().names().indexOf(emotion);
            int score = names.indexOf(file.columns().names().contains(category) ? category + " (text)" : category);
            scored.rows().stream()
                    .filter(row -> rating >= 0 && !Double.isNaN(row.number(score)))
                    .map(row ->
                            new Text(row.text(0), language, row.number(score), Double.parseDouble(row.text(rating))))
                    .forEach(byEmotion.computeIfAbsent(emotion, key -> new ArrayList<>())::add);
        });
    }

    /** By language. English has no marks of disgust. */
    Map<String, List<Text>> texts(String emotion) {
        return byEmotion.get(emotion).stream()
                .collect(Collectors.groupingBy(Text::language, LinkedHashMap::new, Collectors.toList()));
    }
}
