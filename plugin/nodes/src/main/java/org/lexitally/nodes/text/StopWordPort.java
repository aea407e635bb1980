package org.lexitally.nodes.text;

import org.lexitally.nodes.bridge.Description;

/** The optional input with a user's stop words, and the words that dialogs have for the built-in ones. */
public final class StopWordPort {
    public static final String DROP_BUILT_IN = "Drop the built-in stop words";

    public static final String LISTS =
            "There are lists for 36 languages, but not for Chinese or Japanese. The English one is Snowball's, with 174 words such as <i>I</i>, <i>the</i> and <i>not</i>. The words of a table at the Stop words port are dropped either way.";

    private StopWordPort() {}

    public static Description.Port port() {
        return Description.port(
                "Stop words",
                "Optional. Words to drop, in a column named Word or in the only string column. With a Language column, each is dropped only in its language.");
    }
}
