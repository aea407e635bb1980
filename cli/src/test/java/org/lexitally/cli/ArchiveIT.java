package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The command line from its archive, away from the checkout. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
    private static final String NAME = "lexitally-" + System.getProperty("lexitally.version");

    @TempDir
    Path scratch;

    private Path unpack() throws IOException {
        Path folder = scratch.resolve("my programs");
        try (var archive = new ZipFile(System.getProperty("lexitally.root") + "/cli/target/" + NAME + ".zip")) {
            for (ZipEntry entry :
                    archive.stream().filter(each -> !each.isDirectory()).toList()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(archive.getInputStream(entry), file);
            }
        }
        return folder.resolve(NAME);
    }

    private String score(Path launcher) throws IOException, InterruptedException {
        Process process = new ProcessBuilder("sh", launcher.toString(), "score", "--dictionary", "mood.txt", "-")
                .directory(scratch.toFile())
                .redirectInput(scratch.resolve("texts.csv").toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }

    @Test
    void itScoresThroughALinkWhateverHasBecomeOfItsClassArchive() throws IOException, InterruptedException {
        Path home = unpack();
        Path bin = Files.createDirectory(scratch.resolve("bin"));
        Path relative = Files.createSymbolicLink(bin.resolve("tally"), bin.relativize(home.resolve("lexitally")));
        Path link = Files.createSymbolicLink(scratch.resolve("lexitally"), relative);
        Files.writeString(scratch.resolve("mood.txt"), "déçu\nsad\n");
        Files.writeString(scratch.resolve("texts.csv"), "text\ntrès déçu\n");

        String first = score(link);
        assertThat(first)
                .startsWith("text,WC,WPS,BigWords,Dic,mood,")
                .contains("\ntrès déçu,2,2,0,50,50,")
                .hasLineCount(2);
        Files.delete(home.resolve("classes.jsa"));
        Files.writeString(home.resolve("classes.jsa"), "from another Java");
        assertThat(score(link)).isEqualTo(first);
    }

    @Test
    void runningOutOfMemorySaysHowToGetMore() throws IOException, InterruptedException {
        Path words = Files.write(
                scratch.resolve("words.txt"),
                IntStream.range(0, 500_000).mapToObj(i -> "word" + i).toList());
        var command =
                new ProcessBuilder("sh", unpack().resolve("lexitally").toString(), "dictionary", words.toString());
        command.environment().put("JAVA_OPTS", "-Xmx64m");
        Process process = command.redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("ran out of memory", "JAVA_OPTS=-Xmx1g")
                .hasLineCount(1);
        assertThat(process.waitFor()).isEqualTo(2);
    }
}
