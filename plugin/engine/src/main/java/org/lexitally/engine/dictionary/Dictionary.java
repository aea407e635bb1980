package org.lexitally.engine.dictionary;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lexitally.engine.api.Cancel;

/** The rows of a dictionary table. The order in which categories first appear is the order of their columns. */
public record Dictionary(List<Entry> entries) {

    /** Nearly every weight is 1, and formatting it each time is slow. */
    private static final String ONE = Double.toHexString(1);

    public Dictionary {
        entries = List.copyOf(entries);
    }

    /**
     * A SHA-256 of the content, for a paper's methods section. The order of the rows and the names of the files do
     * not change it, but which entries form one dictionary does.
     */
    public String hash() {
        return sha256(entries.stream()
                .collect(Collectors.groupingBy(entry -> Arrays.asList(entry.dictionary(), entry.language())))
                .values()
                .stream()
                .map(part -> sha256(part.stream().map(Dictionary::content))));
    }

    private static String content(Entry entry) {
        Cancel.check();
        return String.join(
                "\t",
                entry.category().toString(),
                Objects.toString(entry.text(), ""),
                Objects.toString(entry.language(), ""),
                entry.weight() == 1 ? ONE : Double.toHexString(entry.weight()),
                entry.match() == Match.WORD ? entry.overlap().toString() : entry.overlap() + " " + entry.match(),
                Objects.toString(entry.condition(), ""));
    }

    private static String sha256(Stream<String> lines) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            lines.sorted().forEachOrdered(line -> digest.update((line + "\n").getBytes(StandardCharsets.UTF_8)));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
