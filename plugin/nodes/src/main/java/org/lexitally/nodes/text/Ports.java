package org.lexitally.nodes.text;

import org.lexitally.nodes.bridge.Description.Port;

/** The inputs that several nodes share, and what their dialogs say of the built-in stop words and cues. */
public final class Ports {
    public static final Port TEXTS = new Port("Texts", "The table that you would give to Category Scorer.");
    public static final Port DICTIONARY =
            new Port("Dictionary", "The dictionary that you would give to Category Scorer.");
    public static final Port STOP_WORDS = new Port(
            "Stop words",
            "Optional. Words to drop, in a column named Word or in the only string column. With a Language column, each is dropped only in its language.");
    public static final Port CUES = new Port(
            "Cues",
            "Optional. Words that change a match near them, such as not and very. They stand in a column named Cue, and maybe with Role, Language, Before, After and"
                    + " Factor. They replace the built-in cues of their languages. To edit those, start from the"
                    + " output Cues of Sentiment Scorer.");

    public static final String DROP_STOP_WORDS = "Drop the built-in stop words";
    public static final String STOP_LISTS =
            "There are lists for 36 languages, but not for Chinese or Japanese. The English one is Snowball's, with 174 words such as <i>I</i>, <i>the</i> and <i>not</i>. The words of a table at the Stop words port are dropped either way. If the node lacks that port, add it with the + at its left.";
    public static final String CUE_LANGUAGES =
            "Model-written lists of such words, the cues, are built in for English, Dutch, Portuguese, Romanian, German, French, Spanish, Italian, Polish, Russian, Chinese and Arabic. A table at the Cues port, which the + at the node's left adds, replaces them, or adds a language.";

    private Ports() {}
}
