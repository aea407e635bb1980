package org.lexitally.engine.ops.dictionary.names;

import org.jspecify.annotations.Nullable;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.text.Language;

/** One dictionary in one language. In a table of names, an empty dictionary or no language stands for any. */
record Source(String dictionary, @Nullable Language language) {
    static Source of(Entry entry) {
        return new Source(entry.dictionary(), entry.language());
    }

    @Override
    public String toString() {
        return language == null ? dictionary : dictionary.isEmpty() ? language.tag() : dictionary + ", " + language;
    }
}
