package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** Changes the settings in a scratch copy of a workflow, as a user would in a dialog. */
record SavedSettings(Path workflow) {

    /** In the first node of this name. */
    SavedSettings set(String node, String key, Object value) throws IOException {
        Path file;
        try (Stream<Path> folders = Files.list(workflow)) {
            file = folders.filter(folder -> folder.getFileName().toString().startsWith(node + " (#"))
                    .findFirst()
                    .orElseThrow()
                    .resolve("settings.xml");
        }
        String entry = "(<entry key=\"" + key + "\" type=\"\\w+\" value=\")[^\"]*";
        String saved = Files.readString(file);
        assertThat(saved).containsPattern(entry);
        Files.writeString(file, saved.replaceFirst(entry, "$1" + Matcher.quoteReplacement(value.toString())));
        return this;
    }
}
