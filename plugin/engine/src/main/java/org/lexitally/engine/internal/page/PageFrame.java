package org.lexitally.engine.internal.page;

import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.lexitally.engine.internal.cells.Resources;

/** Puts the style and the scripts around a page's body, when the page is shown or written to a file. */
public final class PageFrame {
    private static final String DOCTYPE = "<!DOCTYPE html>";

    /** The build copies it from the library's jar. */
    private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js";

    /** The policy lets only our own script run, and lets that ask only the page's own server for data. */
    private static final String PAGE = """
            %s
            <html lang="en">
            <meta charset="utf-8">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; connect-src 'self'; style-src 'unsafe-inline'; script-src 'sha256-%s'">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <style>
            %s</style>
            <body>
            %s<noscript><p>The plots and texts of this page need JavaScript.</p></noscript>
            <script>%s</script>
            </html>
            """;

    private PageFrame() {}

    /** Up to release 0.5, a workflow stored the whole page, which needs no frame. */
    public static String around(String body) {
        return body.startsWith(DOCTYPE) ? body : around(body, "marks.js", "tables.js", "panels.js", "report.js");
    }

    /** With these scripts, which follow D3 and {@code controls.js}. */
    public static String around(String body, String... scripts) {
        // A browser reads each line end as a line feed before it checks the hash.
        String script = Stream.concat(Stream.of(D3, "controls.js"), Stream.of(scripts))
                .flatMap(name -> Resources.text(PageFrame.class, name).lines())
                .collect(Collectors.joining("\n"));
        return PAGE.formatted(DOCTYPE, hash(script), Resources.text(PageFrame.class, "page.css"), body, script);
    }

    private static String hash(String script) {
        return Base64.getEncoder().encodeToString(DigestUtils.sha256(script));
    }
}
