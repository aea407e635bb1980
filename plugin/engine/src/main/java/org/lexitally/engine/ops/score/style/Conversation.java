package org.lexitally.engine.ops.score.style;

import java.util.Collection;
import java.util.List;

/** The speakers of one group, in order of first appearance. Where all rows are one group, its name is empty. */
final class Conversation {
    final String name;
    final List<Speaker> speakers;
    final SpeakerCounts pooled;

    Conversation(String name, Collection<Speaker> speakers, int categories) {
        this.name = name;
        this.speakers = List.copyOf(speakers);
        pooled = new SpeakerCounts(categories);
        speakers.forEach(speaker -> pooled.add(1, speaker.counts));
    }

    /** The pooled words of all the others. */
    SpeakerCounts rest(Speaker speaker) {
        return pooled.without(speaker.counts);
    }
}
