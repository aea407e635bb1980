package org.lexitally.engine.internal.page;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The data that a page's script reads. */
public final class PageData {
    private PageData() {}

    /** Takes records, maps, lists and arrays. A number that is not finite becomes a string. */
    public static String json(Object data) {
        try {
            return JSON.std.asString(data);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * An element that holds JSON, which a browser does not run. It has no {@code <} that could end it, and no half of a
     * character, which UTF-8 cannot hold.
     */
    public static String element(String kind, String json) {
        return "<script type=\"application/json\" class=\"" + kind + "\">"
                + json.replace("<", "\\u003c").replaceAll("\\p{Cs}", "\ufffd") + "</script>\n";
    }
}
