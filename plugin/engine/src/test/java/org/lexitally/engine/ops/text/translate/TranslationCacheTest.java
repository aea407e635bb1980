package org.lexitally.engine.ops.text.translate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranslationCacheTest extends WithLoopbackService {
    TranslationCacheTest() {
        super(Service.DEEPL);
    }

    private Path file() throws IOException {
        try (Stream<Path> files = Files.list(trial.cache)) {
            return files.findFirst().orElseThrow();
        }
    }

    @Test
    void onlyItsOwnerCanReadIt() throws IOException {
        assumeTrue(cache.getFileSystem().supportedFileAttributeViews().contains("posix"), "No POSIX permissions here");
        trial.spanish("uno");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(trial.cache)))
                .isEqualTo("rwx------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file())))
                .isEqualTo("rw-------");
    }

    @Test
    void anotherTargetOrServerDoesNotShareTranslations() throws IOException {
        trial.spanish("uno");
        trial.target = "de";
        trial.spanish("uno");
        assertThat(server.calls).hasSize(2);
        try (var other = new LoopbackService(Service.DEEPL)) {
            new Translations(other, trial.cache).spanish("uno");
            assertThat(other.calls).hasSize(1);
        }
    }

    @Test
    void aWriteThatIsCutShortAnywhereLosesOnlyItsLastText() throws IOException {
        trial.spanish("uno");
        int first = (int) Files.size(file());
        trial.spanish("doce");
        byte[] whole = Files.readAllBytes(file());
        for (int length = first; length < whole.length - 2; length++) {
            Files.write(file(), Arrays.copyOf(whole, length));
            server.calls.clear();
            assertThat(trial.spanish("uno", "doce")).containsExactly("[uno]", "[doce]");
            assertThat(server.received()).containsExactly("doce");
        }
    }

    @Test
    void aDamagedLineIsTranslatedAgain() throws IOException {
        trial.spanish("una frase larga");
        byte[] bytes = Files.readAllBytes(file());
        bytes[bytes.length - 8] = (byte) (bytes[bytes.length - 8] == 'A' ? 'B' : 'A');
        Files.write(file(), bytes);
        assertThat(trial.spanish("una frase larga")).containsExactly("[una frase larga]");
        assertThat(server.calls).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "\n\n"})
    void changedLineEndsLoseNothing(String end) throws IOException {
        trial.spanish("uno", "dos", "tres");
        Files.writeString(file(), "\ufeff" + Files.readString(file()).replace("\n", end) + end);
        assertThat(trial.spanish("uno", "dos", "tres", "seis")).containsExactly("[uno]", "[dos]", "[tres]", "[seis]");
        assertThat(server.received()).containsExactly("uno", "dos", "tres", "seis");
    }

    /** The file's name and line are made by other means, in the format of release 0.3.0. */
    @Test
    void aCacheOfAnEarlierReleaseIsUsed() throws IOException {
        Files.writeString(
                Files.createDirectories(trial.cache).resolve("264bb79ebd07f9b208bec880494ffb67.translations"),
                "\nowht2yP29H4c6EMF7rdM1Y47CPd0aGUgZG9nCmJsYWNr");
        var later = new Translations(Service.DEEPL, "http://127.0.0.1:1", trial.cache);
        later.cap = 0;
        assertThat(later.spanish("el perro\nnegro")).containsExactly("the dog\nblack");
    }

    @Test
    void twoRunsAtOnceLoseNothing() {
        String[] texts = Translations.numbered(2_000);
        var other = new Translations(server, trial.cache);
        other.atOnce = 4;
        trial.atOnce = 4;
        var half = CompletableFuture.supplyAsync(() -> other.spanish(Arrays.copyOf(texts, 1_000)));
        trial.spanish(Arrays.copyOfRange(texts, 1_000, 2_000));
        assertThat(half.join()).endsWith("[frase 999]");
        trial.cap = 0;
        assertThat(trial.spanish(texts))
                .isEqualTo(Stream.of(texts).map(text -> "[" + text + "]").toList());
    }

    @Test
    void clearingDeletesOnlyItsOwnFiles() throws IOException {
        var folder = new TranslationCache(trial.cache.toString());
        assertThat(folder.describe()).endsWith("is empty.");
        trial.spanish("uno");
        Path notes = Files.writeString(trial.cache.resolve("my.translations"), "mine");
        assertThat(folder.describe()).contains(trial.cache.toString(), "holds 1 kB");
        folder.clear();
        assertThat(folder.describe()).endsWith("is empty.");
        assertThat(notes).exists();
        trial.spanish("uno");
        assertThat(server.calls).hasSize(2);
    }

    @Test
    void nothingIsSentThatCouldNotBeKept() throws IOException {
        Files.writeString(trial.cache, "a file, not a folder");
        assertThatThrownBy(() -> trial.spanish("uno")).hasMessageContaining("cannot be used");
        assertThat(server.calls).isEmpty();
        assertThatThrownBy(() -> new TranslationCache("data/cache")).hasMessageContaining("not a full path");
    }
}
