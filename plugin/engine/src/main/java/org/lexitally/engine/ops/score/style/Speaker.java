package org.lexitally.engine.ops.score.style;

import java.util.ArrayList;
import java.util.List;
import org.lexitally.engine.internal.text.Folding;

/** One speaker of one conversation. Another conversation's speaker of the same name is another object. */
final class Speaker {
    final String name;

    /** The name as it is compared across conversations, whose transcripts may differ in case. */
    final String caselessName;

    final SpeakerCounts counts;

    /** The rows that have words. They are kept only for matching from turn to turn. */
    final List<Utterance> utterances = new ArrayList<>();

    /** @param place the row's position in the table */
    @SuppressWarnings("ArrayRecordComponent")
    record Utterance(long place, double words, double[] counts) {}

    Speaker(String name, int categories) {
        this.name = name;
        caselessName = Folding.caseless(name);
        counts = new SpeakerCounts(categories);
    }

    /** Takes in the rows of another spelling of the name. */
    Speaker unite(Speaker other) {
        counts.add(1, other.counts);
        utterances.addAll(other.utterances);
        return this;
    }
}
