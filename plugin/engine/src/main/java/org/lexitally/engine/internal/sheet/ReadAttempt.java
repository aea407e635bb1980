package org.lexitally.engine.internal.sheet;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.io.ReadingSettings;

/**
 * One try at reading a source with given settings. If it ends in an {@link Ambiguity}, the source is refused. Further tries
 * then take the likeliest answer to each ambiguity, so that the refusal shows the very dictionary that its advice gives.
 */
public final class ReadAttempt {
    public final Settings settings;

    private final Set<String> warnings = new LinkedHashSet<>();
    private String firstRows = "";

    private ReadAttempt(Settings settings) {
        this.settings = settings;
    }

    public static Dictionary readOrAsk(
            String name, Settings given, Function<ReadAttempt, Dictionary> reader, Consumer<String> warnings) {
        List<String> questions = new ArrayList<>();
        Map<Argument, Proposal> advice = new LinkedHashMap<>();
        while (true) {
            var attempt =
                    new ReadAttempt(ReadingSettings.advised(advice.values()).or(given));
            String outcome;
            try {
                Dictionary dictionary = reader.apply(attempt);
                if (advice.isEmpty()) {
                    attempt.warnings.forEach(warnings);
                    return dictionary;
                }
                outcome = "The likeliest reading has " + ReadSummary.of(dictionary);
            } catch (Ambiguity ambiguity) {
                questions.add(ambiguity.getMessage());
                int answered = advice.size();
                ambiguity.answer.forEach(setting -> advice.putIfAbsent(setting.argument(), setting));
                if (advice.size() > answered) {
                    continue;
                }
                throw new InputException(
                        name + ": " + String.join(" ", questions) + attempt.firstRows, ReadingSettings.LAYOUT);
            } catch (InputException mistake) {
                if (advice.isEmpty()) {
                    throw mistake;
                }
                outcome = "The likeliest reading stops at a fault. " + mistake.getMessage();
            }
            throw InputException.question(
                    name + " can be read in several ways. " + String.join(" ", questions) + attempt.firstRows + "\n"
                            + outcome,
                    List.copyOf(advice.values()));
        }
    }

    public void warn(String warning) {
        warnings.add(warning);
    }

    /** Keeps this sheet's first rows, for the message of a refusal. */
    void show(Sheet sheet) {
        firstRows = "\nIts first rows are split as:" + ReadSummary.of(sheet);
    }
}
