package org.lexitally.benchmarks;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.lexitally.engine.api.Table;

/** Texts as archives of posts have them: in JSON Lines, among keys that take more room than the text. */
final class PostArchives {
    /** As in {@code zstd --long=31}. */
    private static final int WINDOW_BITS = 31;

    private PostArchives() {}

    /** The plain file, and the same as .gz and .zst. The table has ids and texts. */
    static List<Path> write(Table texts, Path folder) throws IOException {
        Path plain = folder.resolve("posts.jsonl");
        var random = new Random(10);
        try (var lines = new PrintWriter(plain.toFile(), StandardCharsets.UTF_8)) {
            texts.read(row -> lines.format(
                    Locale.ROOT,
                    "{\"all_awardings\":[],\"author\":\"user%d\",\"author_flair_text\":null,"
                            + "\"can_gild\":true,\"collapsed\":false,\"controversiality\":0,\"created_utc\":%d,\"edited\":false,"
                            + "\"gildings\":{},\"id\":\"%s\",\"link_id\":\"t3_%x\",\"parent_id\":\"t1_%x\",\"score\":%d,"
                            + "\"stickied\":false,\"subreddit\":\"news\",\"text\":\"%s\"}\n",
                    random.nextInt(100_000),
                    1_577_836_800 + random.nextInt(2_600_000),
                    row.text(0),
                    random.nextInt(),
                    random.nextInt(),
                    random.nextInt(100),
                    row.trimmed(1).replace("\\", "\\\\").replace("\"", "\\\"").replace("\t", "\\t")));
        }
        Path gzip = folder.resolve("posts.jsonl.gz");
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(gzip))) {
            Files.copy(plain, packed);
        }
        Path zstd = folder.resolve("posts.zst");
        try (OutputStream packed = new ZstdOutputStream(Files.newOutputStream(zstd)).setWindowLog(WINDOW_BITS)) {
            Files.copy(plain, packed);
        }
        return List.of(plain, gzip, zstd);
    }
}
