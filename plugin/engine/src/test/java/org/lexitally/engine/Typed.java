package org.lexitally.engine;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.dictionary.Origin;
import org.lexitally.engine.dictionary.io.DictionaryFile;
import org.lexitally.engine.file.TextFile;
import org.lexitally.engine.text.Language;

/** Files and dictionaries that a test types out. */
public final class Typed {
    private Typed() {}

    public static TextFile file(String name, String content) {
        return file(name, content.getBytes(StandardCharsets.UTF_8));
    }

    public static TextFile file(String name, byte[] content) {
        return new TextFile(name, () -> new ByteArrayInputStream(content), StandardCharsets.UTF_8);
    }

    public static Dictionary read(String name, String content) {
        return DictionaryFile.read(file(name, content), new Origin("", null), warning -> {});
    }

    public static Dictionary read(Path path) {
        var file =
                new TextFile(path.getFileName().toString(), () -> Files.newInputStream(path), StandardCharsets.UTF_8);
        return DictionaryFile.read(file, new Origin("", null), warning -> {});
    }

    /** A .dic file with the categories A, B and C as 1, 2 and 3. */
    public static Dictionary dic(String... lines) {
        return read("test.dic", "%\n1\tA\n2\tB\n3\tC\n%\n" + String.join("\n", lines));
    }

    /** A dictionary table, from rows of as many of these columns as they need, separated by {@code |}. */
    public static Dictionary table(String... rows) {
        return read(
                "test.csv",
                "Category|Entry|Weight|Language|Dictionary|Overlap|Match|Condition\n" + String.join("\n", rows));
    }

    /** One file in one language. */
    public static Dictionary dic(String name, Language language, String content) {
        return DictionaryFile.read(file(name + ".dic", content), new Origin(name, language), warning -> {});
    }

    public static Dictionary concatenated(Dictionary... parts) {
        List<Entry> entries = new ArrayList<>();
        Arrays.stream(parts).forEach(part -> entries.addAll(part.entries()));
        return new Dictionary(entries);
    }
}
