package org.lexitally.engine.ops.dictionary.explain;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.MemoryTable;
import org.lexitally.engine.api.Table;
import org.lexitally.engine.dictionary.Dictionary;
import org.lexitally.engine.dictionary.Entry;
import org.lexitally.engine.internal.match.MatchLister;
import org.lexitally.engine.internal.match.Scorer;
import org.lexitally.engine.internal.match.Selection;
import org.lexitally.engine.internal.text.TextInput;
import org.lexitally.engine.scoring.Unit;
import org.lexitally.engine.text.Profile;

/** Parallel corpora with the columns document, language and text. */
public final class Parallel {
    static final Columns COLUMNS = Columns.of(Column.text("document"), Column.text("language"), Column.text("text"));

    private static final Map<String, String> FILES = Map.of(
            "en",
            "src.eng",
            "nl",
            "ref.nld",
            "pt",
            "ref.por-BR",
            "ro",
            "ref.ron",
            "de",
            "ref.deu",
            "fr",
            "ref.fra",
            "pl",
            "ref.pol",
            "zh",
            "ref.zho-CN");

    private Parallel() {}

    /** The 123 news documents of NTREX-128 (Federmann, Kocmi and Xin 2022). */
    public static MemoryTable ntrex(List<String> languages) {
        List<String> ids = lines("corpora/ntrex/DOCUMENT_IDS.tsv");
        var table = new MemoryTable(COLUMNS);
        for (String language : languages) {
            List<String> lines = lines("corpora/ntrex/newstest2019-" + FILES.get(language) + ".txt.gz");
            Map<String, String> documents = new LinkedHashMap<>();
            for (int line = 0; line < ids.size(); line++) {
                documents.merge(ids.get(line), lines.get(line), (text, next) -> text + " " + next);
            }
            documents.forEach((id, text) -> table.add(id, language, text));
        }
        return table;
    }

    /** The 170 documents of WMT24++ (Deutsch et al. 2025): speech, social posts, literature and news. */
    static MemoryTable wmt24(List<String> languages) {
        Map<List<String>, String> documents = new LinkedHashMap<>();
        String csv = String.join("\n", lines("corpora/wmt24pp/segments.csv.gz"));
        try (CsvReader<NamedCsvRecord> segments = CsvReader.builder().ofNamedCsvRecord(csv)) {
            segments.stream()
                    .filter(segment -> languages.contains(segment.getField("language")))
                    .forEach(segment -> documents.merge(
                            List.of(segment.getField("document"), segment.getField("language")),
                            segment.getField("text"),
                            (text, next) -> text + " " + next));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var table = new MemoryTable(COLUMNS);
        documents.forEach((key, text) -> table.add(key.get(0), key.get(1), text));
        return table;
    }

    static List<String> documents(MemoryTable texts) {
        return texts.rows().stream().map(row -> row.text(0)).distinct().toList();
    }

    static MemoryTable only(MemoryTable texts, Predicate<String> document) {
        var table = new MemoryTable(COLUMNS);
        texts.rows().stream()
                .filter(row -> document.test(row.text(0)))
                .forEach(row -> table.add(row.text(0), row.text(1), row.text(2)));
        return table;
    }

    public static List<String> lines(String name) {
        try (InputStream file = Files.newInputStream(PublicData.file(name));
                InputStream bytes = name.endsWith(".gz") ? new GZIPInputStream(file) : file) {
            return new String(bytes.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rows that fit somewhere in the texts. They give the same scores as the whole, and compile sooner. */
    static Dictionary fitting(Dictionary whole, Table texts) {
        Set<Entry> found = Collections.newSetFromMap(new IdentityHashMap<>());
        var scorer = new Scorer(COLUMNS, whole, scoring(Profile.STANDARD, Selection.ALL));
        var lister = new MatchLister(scorer, new MatchLister.Listener() {
            @Override
            public void hit(MatchLister.Hit hit) {
                // Losers count too.
            }

            @Override
            public void occurrence(int start, int end, List<Entry> rows) {
                found.addAll(rows);
            }
        });
        texts.read(row -> scorer.list(row, lister));
        return new Dictionary(whole.entries().stream().filter(found::contains).toList());
    }

    static Scorer.Options scoring(Profile profile, Selection selection) {
        return new Scorer.Options(
                new TextInput.Options("text", "language", "", false), profile, Unit.PERCENT, selection);
    }
}
