package org.lexitally.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.lexitally.engine.internal.csv.CsvOutput;

/** The news documents of NTREX-128 (Federmann, Kocmi and Xin 2022) in four languages, from the public test data. */
final class Ntrex {
    private static final List<String> LANGUAGES = List.of("en", "nl", "pt", "ro");
    private static final List<String> FILES = List.of("src.eng", "ref.nld", "ref.por-BR", "ref.ron");

    private Ntrex() {}

    /** Writes one row for each document and language. The calling test is skipped where the data are absent. */
    static void write(Path csv) throws IOException {
        Path folder = Path.of(System.getProperty("lexitally.data"), "corpora", "ntrex")
                .normalize();
        assumeTrue(Files.isDirectory(folder), "No public test data in " + folder);
        List<String> ids = Files.readAllLines(folder.resolve("DOCUMENT_IDS.tsv"));
        Map<String, Map<String, String>> documents = new LinkedHashMap<>();
        for (String language : LANGUAGES) {
            Path file = folder.resolve("newstest2019-" + FILES.get(LANGUAGES.indexOf(language)) + ".txt.gz");
            try (InputStream bytes = new GZIPInputStream(Files.newInputStream(file))) {
                List<String> lines = new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .toList();
                for (int line = 0; line < ids.size(); line++) {
                    documents
                            .computeIfAbsent(ids.get(line), id -> new LinkedHashMap<>())
                            .merge(language, lines.get(line), (text, next) -> text + " " + next);
                }
            }
        }
        assertThat(documents).hasSize(123);
        Files.createDirectories(csv.getParent());
        try (OutputStream out = Files.newOutputStream(csv)) {
            var rows = new CsvOutput(out);
            rows.row(new String[] {"document", "language", "text"});
            documents.forEach(
                    (id, texts) -> texts.forEach((language, text) -> rows.row(new String[] {id, language, text})));
            rows.flush();
        }
    }
}
