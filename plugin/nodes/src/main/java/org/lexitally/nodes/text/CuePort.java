package org.lexitally.nodes.text;

import org.lexitally.nodes.bridge.Description;

/** The optional input with a user's negators and other cues. */
public final class CuePort {
    public static final String LANGUAGES =
            "There are model-written cues for English, Dutch, Portuguese, Romanian, German, French and Spanish. A table at the Cues port replaces them, or adds a language.";

    private CuePort() {}

    public static Description.Port port() {
        return Description.port(
                "Cues",
                "Optional. Negators and other cues, in a column named Cue, and maybe with Role, Language, Before, After and"
                        + " Factor. They replace the built-in cues of their languages. To edit those, start from the"
                        + " second output of Sentiment Scorer.");
    }
}
