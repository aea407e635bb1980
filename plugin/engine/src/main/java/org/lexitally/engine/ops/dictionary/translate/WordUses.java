package org.lexitally.engine.ops.dictionary.translate;

import java.util.LinkedHashMap;
import java.util.Map;
import org.lexitally.engine.dictionary.Entry;

/** How often a word of the new language occurs in the corpus, and which source entries it translates there. */
final class WordUses {
    /** In the order in which the corpus has them. */
    final Map<Entry, Link> links = new LinkedHashMap<>();

    int count;

    /**
     * The uses of the word that translate one source entry.
     *
     * @param uses the sum of their probabilities
     * @param best the highest of those, which this token of this text has
     */
    record Link(double uses, double best, CorpusSide.Text text, int token) {
        Link plus(Link other) {
            Link surer = other.best > best ? other : this;
            return new Link(uses + other.uses, surer.best, surer.text, surer.token);
        }
    }

    /** Pools another form of the word with this one. */
    void add(WordUses other) {
        count += other.count;
        other.links.forEach((entry, link) -> links.merge(entry, link, Link::plus));
    }
}
