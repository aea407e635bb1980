package org.lexitally.engine.internal.negation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.lexitally.engine.internal.cells.Resources;
import org.lexitally.engine.text.Language;

/**
 * Reads the model-written lists beside this class. A line such as {@code [negator 0 5 1]} gives the role, Before, After
 * and Factor of the cues under it, which {@code |} separates. {@code {a/b}c} is short for {@code ac} and {@code bc}.
 */
public final class BuiltinCues {
    public static final List<String> CODES =
            List.of("en", "nl", "pt", "ro", "de", "fr", "es", "it", "pl", "ru", "zh", "ar");

    private static final Map<String, List<Cue>> LOADED = new ConcurrentHashMap<>();

    private BuiltinCues() {}

    public static List<Cue> of(String code) {
        return CODES.contains(code) ? LOADED.computeIfAbsent(code, BuiltinCues::load) : List.of();
    }

    private static List<Cue> load(String code) {
        List<Cue> cues = new ArrayList<>();
        String[] head = {};
        String list = Resources.text(BuiltinCues.class, code + ".txt");
        for (String line : list.lines().toList()) {
            if (line.startsWith("[")) {
                head = (line.substring(1, line.length() - 1) + " 0 0 1").split(" ", -1);
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                for (String text : Stream.of(line.split("\\|"))
                        .flatMap(BuiltinCues::spellings)
                        .toList()) {
                    cues.add(new Cue(
                            text,
                            CueRole.valueOf(head[0].toUpperCase(Locale.ROOT)),
                            new Language(code),
                            Integer.parseInt(head[1]),
                            Integer.parseInt(head[2]),
                            Double.parseDouble(head[3])));
                }
            }
        }
        return List.copyOf(cues);
    }

    private static Stream<String> spellings(String text) {
        int open = text.indexOf('{');
        if (open < 0) {
            return Stream.of(text.strip());
        }
        int close = text.indexOf('}');
        return Stream.of(text.substring(open + 1, close).split("/", -1))
                .flatMap(choice -> spellings(text.substring(0, open) + choice + text.substring(close + 1)));
    }
}
