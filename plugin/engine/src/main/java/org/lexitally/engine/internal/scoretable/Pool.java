package org.lexitally.engine.internal.scoretable;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.scoring.TableSettings;

/** The added counts of the texts that share one set of scores. */
final class Pool {
    /** Null while no text could be scored. */
    double @Nullable [] counts;

    /** How many texts were scored. */
    long texts;

    private List<String> languages = List.of();

    /** It takes over the text's array of counts. */
    Pool add(Text text) {
        if (text.counts != null) {
            add(text.counts, 1);
            addLanguage(text.language);
        }
        return this;
    }

    void add(Pool other) {
        if (other.counts != null) {
            add(other.counts, other.texts);
            other.languages.forEach(this::addLanguage);
        }
    }

    private void add(double[] more, long moreTexts) {
        texts += moreTexts;
        if (counts == null) {
            counts = more;
            return;
        }
        for (int i = 0; i < more.length; i++) {
            counts[i] += more[i];
        }
        if (counts[Measure.WORDS] > Integer.MAX_VALUE) {
            throw new InputException(
                    "A group has more words than a column of whole numbers can hold. Pool by smaller groups.",
                    TableSettings.BY);
        }
    }

    void addLanguage(String language) {
        if (!language.isEmpty() && !languages.contains(language)) {
            languages = languages.isEmpty()
                    ? List.of(language)
                    : Stream.concat(languages.stream(), Stream.of(language))
                            .sorted()
                            .toList();
        }
    }

    /** As {@code en} or {@code en, nl}, or null where there is none. */
    @Nullable
    String languages() {
        return languages.isEmpty() ? null : String.join(", ", languages);
    }
}
