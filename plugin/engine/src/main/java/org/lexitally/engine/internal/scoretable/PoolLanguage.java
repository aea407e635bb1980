package org.lexitally.engine.internal.scoretable;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.lexitally.engine.text.LanguageDetector;

/**
 * Gives the short texts of one pool their language. A turn such as "yes" shows none, and leaving such turns out would
 * bias the pool's scores. So it takes the language in which the pool has most text so far, or waits for the first.
 */
final class PoolLanguage {
    /** From so many characters on, a text that shows no language is not merely short, and takes none from others. */
    private static final int SHORT = 100;

    /** A short text keeps a language of its own from this confidence on. */
    private static final double SURE = 0.99;

    /** So many waiting texts are detected as one, which limits the memory that a pool needs. */
    private static final int MOST_WAITING = 50;

    private final LanguageDetector detector;
    private final Map<String, Long> characters = new HashMap<>(2);
    private final List<Text> waiting = new ArrayList<>();
    private String main = "";

    PoolLanguage(LanguageDetector detector) {
        this.detector = detector;
    }

    /** Takes the pool's next text, after its detection, and hands on those whose language is now settled. */
    void add(Text text, Consumer<Text> settled) {
        if (text.content != null && text.length() < SHORT && text.confidence < SURE) {
            waiting.add(text);
        } else {
            count(text.language, text.length());
            settled.accept(text);
        }
        if (!main.isEmpty() || waiting.size() >= MOST_WAITING) {
            finish(settled);
        }
    }

    private void count(String language, long length) {
        if (!language.isEmpty() && characters.merge(language, length, Long::sum) > characters.getOrDefault(main, 0L)) {
            main = language;
        }
    }

    /** Hands on the waiting texts. Where even all together show no language, each keeps what was detected in it. */
    void finish(Consumer<Text> settled) {
        if (main.isEmpty() && waiting.size() > 1) {
            String joined = waiting.stream().map(text -> text.content).collect(Collectors.joining(" "));
            detector.detect(joined).ifPresent(found -> count(found.language().tag(), joined.length()));
        }
        for (Text text : waiting) {
            text.language = main.isEmpty() ? text.language : main;
            settled.accept(text);
        }
        waiting.clear();
    }
}
