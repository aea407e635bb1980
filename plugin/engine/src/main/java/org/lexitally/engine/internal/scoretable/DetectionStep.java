package org.lexitally.engine.internal.scoretable;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.lexitally.engine.api.Workers;
import org.lexitally.engine.internal.match.Batches;
import org.lexitally.engine.text.LanguageDetector;
import org.lexitally.engine.text.TextSettings;

/** Detects the texts' languages, before they are counted. Any language may be found, also one with no dictionary. */
final class DetectionStep {
    /** Detecting a language takes about as long as scoring so many characters. */
    private static final int WORK = 4_000;

    private final LanguageDetector detector = new LanguageDetector(List.of(), TextSettings.LANGUAGE);
    private final Map<Pool, PoolLanguage> byPool = new LinkedHashMap<>();
    private final boolean joinsRow;

    /** @param joinsRow whether the texts of a row that is in no group share their scores */
    DetectionStep(boolean joinsRow) {
        this.joinsRow = joinsRow;
    }

    /** Hands on each row's texts in order. Those of a group come one by one, and a short one may come later. */
    void run(Consumer<Consumer<List<Text>>> rows, Workers workers, Consumer<List<Text>> next) {
        Consumer<Text> single = text -> next.accept(List.of(text));
        Batches.<List<Text>, List<Text>>run(
                rows,
                texts -> texts.stream().mapToInt(text -> WORK + text.length()).sum(),
                workers,
                () -> this::detect,
                texts -> {
                    if (texts.get(0).pool == null) {
                        next.accept(texts);
                    } else {
                        texts.forEach(text -> byPool.computeIfAbsent(text.pool, pool -> new PoolLanguage(detector))
                                .add(text, single));
                    }
                });
        byPool.values().forEach(language -> language.finish(single));
        byPool.clear();
    }

    /** Detects the texts of a row that is in no group. */
    List<Text> detect(List<Text> texts) {
        for (Text text : texts) {
            Optional.ofNullable(text.content).flatMap(detector::detect).ifPresent(found -> {
                text.language = found.language().tag();
                text.confidence = found.confidence();
            });
        }
        if (joinsRow) {
            var language = new PoolLanguage(detector);
            texts.forEach(text -> language.add(text, settled -> {}));
            language.finish(settled -> {});
        }
        return texts;
    }
}
